// The scenario in which the bot settles a second shard.
import path from 'node:path';
import { openRegion } from '../shard/region';
import { type OtherShard, Shards } from '../shards/shards';
import { stampFortresses } from '../stamp/fortress';
import type { Scenario, ScenarioContext } from './scenario';

const [HOME, OTHER] = ['shard1', 'shard2'];
const GCL = 2;

/** The official shards' ticks take from 2.5 to 5 seconds. */
const PACE = 0.75;

const RESET_PERIOD = 300;
const REPORT_PERIOD = 50;

function replayBeside(replay: string, shard: string): string {
  const { dir, name, ext } = path.parse(replay);
  return path.join(dir, `${name}-${shard}${ext}`);
}

async function describeColony(shard: OtherShard): Promise<string | undefined> {
  const [controller] = await shard.call('find', { type: 'controller' });
  if (!controller) return undefined;
  const spawns = await shard.call('find', { type: 'spawn' });
  return `${OTHER}/${controller.room} has RCL ${controller.level}, and ${spawns.length > 0 ? 'a' : 'no'} spawn`;
}

async function settle({ world, player, say }: ScenarioContext, shards: Shards): Promise<void> {
  const other = shards.others.get(OTHER)!;
  const type = async (command: string): Promise<void> =>
    say(`> ${command}\n${await player.console(`global.bot && bot.cpu ? ${command} : 'This bot has no bot.cpu'`)}`);
  const half = Math.floor(player.cpuLimit / 2);
  await type(`bot.claim('${OTHER}/${await other.call('goodRoom')}')`);
  await type(`bot.cpu({ ${HOME}: ${player.cpuLimit - half}, ${OTHER}: ${half} })`);
  let told: string | undefined;
  for (;;) {
    await shards.step();
    if (world.time % RESET_PERIOD === 0) await shards.resetGlobals();
    if (world.time % REPORT_PERIOD !== 0) continue;
    const news = await describeColony(other);
    if (news && news !== told) say(news);
    told = news;
  }
}

export const SHARDS: Scenario = {
  description: 'A colony at RCL 6 settles a second shard, which ticks more slowly, with global resets on both',
  ticks: 5000,
  gcl: GCL,
  async open({ seed = 1, realClock }) {
    const { world, homes } = await openRegion(seed, 1, realClock);
    return { world, home: homes[0] };
  },
  async run(context): Promise<void> {
    const { world, player, room, modules, replay, say } = context;
    // The bot would use its spare level on this shard.
    player.type(`global.bot && bot.set && bot.set('expand', false)`, { hidden: true });
    await stampFortresses(world, [room], 6);
    const shares = { [HOME]: player.cpuLimit, [OTHER]: 0 };
    const replayOf = (shard: string): string => replayBeside(replay, shard);
    const shards = new Shards(world, player, { modules, gcl: GCL, shares, pace: PACE, replayOf });
    try {
      await shards.open();
      say(`The replay of ${OTHER} will be in ${replayOf(OTHER)}`);
      await settle(context, shards);
    } finally {
      await shards.close();
    }
  },
};
