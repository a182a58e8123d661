import { printTable } from '../command-line/format';
import { raiseFortresses } from '../world/fortress';
import type { Modules } from '../world/modules';
import { World } from '../world/world';
import { reportErrors } from './errors';

/** Rooms around the edge of the stock world, with one free room between each and the next. */
const ROOMS = ['W7N3', 'W8N5', 'W8N7', 'W7N9', 'W4N8', 'W2N8', 'W2N5', 'W2N3', 'W4N2', 'W9N1'];

/** The CPU limit for each colony: what an account with unlocked CPU gets at GCL 1. */
const CPU_EACH = 30;

/**
 * Ticks to build, to scout and spawn for the remotes, and to measure. They are few, because ten colonies play only
 * about two ticks a second.
 */
const TICKS = { building: 300, staffing: 400, measured: 300 };

/** More hits than the bot treats as urgent to repair at any RCL, so that the colonies behave as in peacetime. */
const BARRIER_HITS = 10_000_000;

/**
 * The limits for ten colonies: CPU for each, characters of Memory, and logic CPU for each relative to a single colony.
 */
const GOAL = { cpu: 6, memory: 600_000, logicRatio: 1.2 };

interface Figures {
  colonies: number;
  logic: number;
  intents: number;
  creeps: number;
  memory: number;
  errors: number;
}

async function play(modules: Modules, rooms: readonly string[]): Promise<Figures> {
  const world = await World.open({ realClock: true });
  const colonies = rooms.length;
  const player = world.join('Picket', modules, { cpu: CPU_EACH * colonies, gcl: colonies });
  console.error(`Building ${colonies} of them`);
  await raiseFortresses(
    world,
    rooms.map(name => player.settle(name)),
    8,
    TICKS.building,
    BARRIER_HITS,
  );
  await world.run(TICKS.staffing);
  console.error('Measuring');
  await world.run(TICKS.measured);
  const samples = player.record.cpu.slice(-TICKS.measured);
  const each = (key: 'logic' | 'intents'): number =>
    samples.reduce((sum, sample) => sum + sample[key], 0) / samples.length / colonies;
  const creeps = player.find({ type: 'creep' }).length / colonies;
  const errors = reportErrors(player.record);
  return { colonies, logic: each('logic'), intents: each('intents'), creeps, memory: player.rawMemory.length, errors };
}

/** Plays one grown colony and then ten. Returns whether the goals were met. */
export async function benchEmpire(modules: Modules): Promise<boolean> {
  const lone = await play(modules, ROOMS.slice(0, 1));
  const many = await play(modules, ROOMS);
  printTable([
    ['Colonies', 'CPU each', 'Logic', 'Intents', 'Creeps each', 'Memory, KB', 'Errors'],
    ...[lone, many].map(({ colonies, logic, intents, creeps, memory, errors }) => [
      String(colonies),
      ...[logic + intents, logic, intents].map(cpu => cpu.toFixed(2)),
      ...[creeps, memory / 1000, errors].map(value => value.toFixed(0)),
    ]),
  ]);
  const isCheap = many.logic + many.intents <= GOAL.cpu;
  const logicScales = many.logic <= GOAL.logicRatio * lone.logic;
  const isSmall = many.memory < GOAL.memory;
  const hasNoErrors = lone.errors + many.errors === 0;
  return isCheap && logicScales && isSmall && hasNoErrors;
}
