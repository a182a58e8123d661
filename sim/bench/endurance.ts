// The long run: from one spawn, with a rival nearby, raids, and global resets.
import { printTable } from '../command-line/format';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import { World } from '../world/world';
import { StallWatch } from './stall-watch';

const ACCOUNT = { cpu: 100, gcl: 3 };
const HOME = 'W7N3';

/** The rival's room, two rooms from home. The rival has a free account. */
const RIVAL_HOME = 'W7N1';

/** Ticks between global resets. They are frequent, so that state kept only on the heap is lost many times. */
const RESET_PERIOD = 1000;
const ROW_PERIOD = 5000;

/** Memory has levelled off if the last third of the run adds no more than this to it. */
const MEMORY_GROWTH = 1.25;

const HEADINGS = ['Tick', 'Levels', 'Creeps', 'Points', 'CPU', 'Lowest bucket', 'Memory, KB', 'Errors'];

/** One row of the table. Its CPU and bucket figures cover the last `ticks` ticks. */
function rowFor(player: Player, tick: number, ticks: number): string[] {
  const { cpu, counters, errors } = player.record;
  const samples = cpu.slice(-ticks);
  return [
    tick,
    player
      .find({ type: 'controller' })
      .map(({ level }) => level)
      .sort()
      .reverse()
      .join(' '),
    player.find({ type: 'creep' }).length,
    counters.energyControl,
    (samples.reduce((sum, { logic, intents }) => sum + logic + intents, 0) / samples.length).toFixed(1),
    Math.min(...samples.map(({ bucket }) => bucket)),
    Math.round(player.rawMemory.length / 1000),
    errors.length,
  ].map(String);
}

/** Returns whether nothing was stuck, starved or thrown, Memory levelled off, and the bucket held. */
export async function benchEndurance(modules: Modules, ticks: number): Promise<boolean> {
  const world = await World.open({ realClock: true });
  const players = [world.join('Picket', modules, ACCOUNT), world.join('Rival', modules)];
  const [player, rival] = players;
  player.settle(HOME);
  rival.settle(RIVAL_HOME);
  const stallWatch = new StallWatch(world, player);
  const [rows, sizes] = [[HEADINGS], [] as number[]];
  for (let tick = 1; tick <= ticks; tick++) {
    await world.step();
    if (tick % RESET_PERIOD === 0 || tick === ticks) {
      players.forEach(each => each.resetGlobal());
      sizes.push(player.rawMemory.length);
      console.error(`Tick ${tick}`);
    }
    if (tick % ROW_PERIOD === 0 || tick === ticks) rows.push(rowFor(player, tick, ROW_PERIOD));
  }
  printTable(rows);
  const { cpu, errors } = player.record;
  const early = Math.max(...sizes.slice(0, Math.ceil((sizes.length * 2) / 3)));
  const faults = [
    ...stallWatch.stuck.values(),
    ...stallWatch.starved.values(),
    ...errors.map(({ tick, text }) => `Tick ${tick}: ${text}`),
    ...(sizes.some(size => size > early * MEMORY_GROWTH) ? ['Memory is still growing'] : []),
    ...(cpu.some(({ bucket }) => bucket <= 0) ? ['The bucket was empty'] : []),
  ];
  console.log(faults.join('\n') || 'No creep was stuck, and no colony starved.');
  return faults.length === 0;
}
