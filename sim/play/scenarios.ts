// The scenarios of `npm start -- --scenario`. Each begins with one spawn in a room.
import { sendWave } from '../bench/waves';
import { addStronghold } from '../npc/stronghold';
import { openShard } from '../shard/shard';
import { BARRIER_HITS, buildBase, BUILDING_TICKS } from '../sparring/base';
import type { Match } from '../sparring/match';
import { MATCHES } from '../sparring/matches';
import { raiseFortresses } from '../world/fortress';
import { roomNextDoor } from '../world/free-rooms';
import { World } from '../world/world';
import type { Scenario, ScenarioContext, ScenarioWorld } from './scenario';
import { SHARDS } from './shards';

export const STOCK_HOME = 'W7N3';

/** With no seed, scripts are timed by the real clock. */
export async function openScenarioWorld(scenario: string, seed?: number): Promise<ScenarioWorld> {
  const options = { seed, realClock: seed === undefined };
  return SCENARIOS[scenario].open?.(options) ?? { world: await World.open(options), home: STOCK_HOME };
}

function fortify({ world, room, say }: ScenarioContext, level: number): Promise<void> {
  say(`For ${BUILDING_TICKS} ticks at RCL ${level}, sites are finished at once and energy is free`);
  return buildBase(world, room, level);
}

const siege = (wave: string, attackers: string, ticks: number): Scenario => ({
  description: `A base at RCL 8 with no safe mode, against ${attackers}`,
  ticks: BUILDING_TICKS + ticks,
  async run(context): Promise<void> {
    await fortify(context, 8);
    sendWave(context.world, context.room, wave, 0.5);
    context.say(`The attack begins: ${attackers}`);
  },
});

const sparring = (match: Match): Scenario => ({
  description: match.description,
  ticks: BUILDING_TICKS + match.ticks + 1,
  gcl: match.gcl,
  async run(context): Promise<void> {
    await fortify(context, match.rcl);
    const { hasHeld, figures } = await match.play(context);
    context.say(`The bot has ${hasHeld ? 'held' : 'lost'}: ${figures}`);
  },
});

export const SCENARIOS: Record<string, Scenario> = {
  grow: { description: 'From one spawn, with no help', ticks: 3000 },
  fortress: {
    description: 'The whole RCL 8 base, built at once',
    ticks: BUILDING_TICKS + 100,
    run: context => fortify(context, 8),
  },
  siege: siege('duo', 'a boosted dismantler and its healer', 400),
  gunners: siege('gunners', 'four boosted gunners', 500),
  invaders: siege('invaders', 'boosted NPC invaders', 300),
  nuke: siege('nuke', 'a nuke that lands in 600 ticks', 800),
  recovery: {
    description: 'A colony at RCL 3 loses every creep, and all its energy',
    ticks: 2000,
    async run(context): Promise<void> {
      const { world, player, room, say } = context;
      await fortify(context, 3);
      for (const creep of player.find({ type: 'creep', spawning: false })) world.remove(creep);
      for (const object of room.find().filter(({ store }) => store)) world.update(object, { store: { energy: 0 } });
      say('Every creep is dead');
    },
  },
  expand: {
    description: 'A colony at RCL 6, with GCL 3, takes a second room',
    ticks: 5000,
    gcl: 3,
    run: context => fortify(context, 6),
  },
  shard: {
    description: 'A colony at RCL 6, with GCL 3, in a world of 32×32 rooms like the shard',
    ticks: 5000,
    gcl: 3,
    open: openShard,
    run: context => fortify(context, 6),
  },
  shards: SHARDS,
  stronghold: {
    description: 'A colony at RCL 8 finds a level 1 stronghold next door',
    ticks: 2500,
    async run(context): Promise<void> {
      await fortify(context, 8);
      const core = await addStronghold(context.world, roomNextDoor(context.world, context.room), 1);
      context.say(`A stronghold is deployed in ${core.room}`);
    },
  },
  war: {
    description: 'A colony at RCL 8 is told to attack the same bot at RCL 5 next door',
    ticks: 3000,
    async run(context): Promise<void> {
      const { world, player, room, modules, say } = context;
      const target = world.join('Defender', modules).settle(roomNextDoor(world, room).name);
      await raiseFortresses(world, [target], 5, BUILDING_TICKS / 2, BARRIER_HITS / 10);
      await fortify(context, 8);
      await raiseFortresses(world, [target], 5, 1, BARRIER_HITS / 10);
      for (const storage of target.find({ type: 'storage' })) world.update(storage, { store: { energy: 0 } });
      say(
        await player.console(`global.bot && bot.attack ? bot.attack('${target.name}') : 'This bot has no bot.attack'`),
      );
    },
  },
  ...Object.fromEntries(Object.entries(MATCHES).map(([name, match]) => [name, sparring(match)])),
};
