import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import { World } from '../world/world';
import { Progress } from './progress';
import { formatCount, summarize } from './summary';

export interface PlayOptions {
  room: string;
  ticks: number;
  cpu: number;
  log?: boolean;
}

/** Plays a bot from one spawn and prints how it does. Returns whether it ran without an error. */
export async function play(modules: Modules, { room: name, ticks, cpu, log }: PlayOptions): Promise<boolean> {
  const world = await World.open();
  checkRoom(world, name);
  const player = world.join('Picket', modules, { cpu });
  const room = player.settle(name);
  console.log(`Playing ${formatCount(ticks)} ticks in ${name} on the official engine, with ${cpu} CPU a tick`);

  const progress = new Progress(ticks);
  let { level } = room;
  try {
    for (let tick = 1; tick <= ticks; tick++) {
      const logged = player.record.log.length;
      await world.step();
      if (log) for (const { text } of player.record.log.slice(logged)) progress.say(`[${tick}] ${text}`);
      if (room.level > level) progress.say(`RCL ${room.level} at tick ${formatCount(tick)}`);
      level = room.level;
      progress.update(tick, () => standing(player, level));
    }
  } finally {
    progress.stop();
  }
  const isClean = player.record.errors.length === 0;
  console.log(`\n${summarize(player, room, { cpu, firstTick: world.time - ticks })}`);
  // Another bot has no ledger, and a script that is cut short gives no answer.
  const ledger = await player.console(`global.bot && bot.ledger ? bot.ledger() : '-'`).catch(() => '-');
  if (ledger !== '-') console.log(`\n${ledger}`);
  return isClean;
}

export function checkRoom(world: World, name: string): void {
  const rooms = world.find({ type: 'controller' }).map(({ room }) => room);
  if (rooms.includes(name)) return;
  throw new Error(`The world has no room ${name} with a controller. Choose from: ${rooms.sort().join(' ')}`);
}

function standing(player: Player, level: number): string {
  const points = formatCount(player.record.counters.energyControl);
  return `RCL ${level}, ${player.find({ type: 'creep' }).length} creeps, ${points} control points`;
}
