// What grown colonies have left over in peace, and what that costs in CPU.
import _ from 'lodash';
import { printTable } from '../command-line/format';
import { stampFortresses } from '../stamp/fortress';
import { finishAllSites, spreadAges } from '../stamp/staffing';
import { Books, difference } from '../world/books';
import type { Modules } from '../world/modules';
import { World } from '../world/world';
import { reportErrors } from './errors';

interface Empire {
  rooms: string[];
  cpu: number;
}

/** One colony with CPU to spare, and five on a free account's. */
const EMPIRES: Empire[] = [
  { rooms: ['W8N7'], cpu: 100 },
  { rooms: ['W8N3', 'W7N9', 'W2N8', 'W2N3', 'W5N1'], cpu: 20 },
];

/** Ticks of hurried spawning, of settling down while sites are finished for nothing, and of measuring. */
const TICKS = { staffing: 400, settling: 1500, measured: 1500 };

/** The storage is a little above Picket's reserve, and the wall halfway to its goal in peace. */
const BASE = { energy: 250_000, hits: 2_500_000, ticks: TICKS.staffing };

const mineralsIn = (world: World): number => _.sum(world.find({ type: 'mineral' }), 'mineralAmount');

async function play(modules: Modules, { rooms, cpu }: Empire): Promise<{ row: string[]; errors: number }> {
  const world = await World.open({ realClock: true });
  const player = world.join('Picket', modules, { cpu, gcl: rooms.length });
  const homes = rooms.map(name => player.settle(name, { spawnName: name }));
  console.error(`Staffing ${rooms.join(', ')}`);
  await stampFortresses(world, homes, 8, BASE);
  spreadAges(world, player);
  for (let tick = 0; tick < TICKS.settling; tick++) {
    await world.step();
    finishAllSites(world, homes);
  }

  console.error('Measuring');
  const books = new Books(world, player);
  const [before, unmined] = [books.read(), mineralsIn(world)];
  await world.run(TICKS.measured);
  const { harvested, creeps, surplus, logic, intents } = difference(before, books.read());
  const minerals = Math.max(0, unmined - mineralsIn(world));
  const rates = [harvested, creeps, surplus, minerals, logic, intents].map(total => total / TICKS.measured);
  const errors = reportErrors(player.record);
  const figures = [...rates, surplus / intents].map(figure => figure.toFixed(1));
  const memory = (player.rawMemory.length / 1000).toFixed(0);
  return { row: [`${rooms.length} on ${cpu} CPU`, ...figures, memory, String(errors)], errors };
}

/** Returns whether no tick had an error. */
export async function benchEmpire(modules: Modules): Promise<boolean> {
  const results = [];
  for (const empire of EMPIRES) results.push(await play(modules, empire));
  const rates = ['Harvested', 'Creeps', 'Surplus', 'Minerals', 'Logic', 'Intents', 'Surplus / intents'];
  printTable([['Colonies', ...rates, 'Memory, KB', 'Errors'], ...results.map(({ row }) => row)]);
  return results.every(({ errors }) => errors === 0);
}
