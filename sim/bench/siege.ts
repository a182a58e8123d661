import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { printTable } from '../command-line/format';
import type { RoomObject } from '../engine/objects';
import { BARRIERS, raiseFortresses } from '../world/fortress';
import { checkRoom } from '../world/free-rooms';
import type { Modules } from '../world/modules';
import { World } from '../world/world';
import { reportErrors } from './errors';
import { sendWave } from './waves';

export interface SiegeOptions {
  rooms: string[];
  waves: string[];
  /** Whether the terminal holds boosts. */
  boosts?: boolean;
}

interface Outcome {
  /** Ticks until the attack was over, or Infinity if the attackers outlived the run. */
  ticks: number;
  structuresLost: number;
  partsLost: number;
  shots: number;
  cpu: number;
  errors: number;
}

/** Enough CPU that the limit does not decide the outcome. */
const CPU = 100;
/** Enough ticks for the bot to place every construction site of an RCL 8 base. */
const BUILDING_TICKS = 1500;
/** Low enough that an unopposed dismantler breaks through well within its life. */
const BARRIER_HITS = 1_000_000;

/** Where the attackers enter, as a fraction of the list of the room's exit tiles. */
const ENTRIES = [0.1, 0.5, 0.9];

/** Ticks before the attack, in which the bot recovers from its global reset. */
const SETTLING_TICKS = 20;
/** Just under a creep's life, so that attackers who die of old age do not count as beaten. */
const LONGEST_SIEGE = 1450;

/** One creep of the largest size. */
const MOST_PARTS_LOST = 50;

const BOOSTS = { XUH2O: 6000, XKHO2: 6000, XLHO2: 6000, XGHO2: 6000, XZHO2: 6000, XLH2O: 6000 };

const VITAL = {
  type: { $in: ['spawn', 'extension', 'tower', 'storage', 'terminal', 'lab', 'factory', 'nuker', 'powerSpawn'] },
};

const hasShot = ({ actionLog }: RoomObject): boolean => !!(actionLog as { attack?: unknown } | undefined)?.attack;

/** A nuke comes through no exit, so it is sent only once. */
function entriesFor(wave: string): number[] {
  if (wave === 'nuke') return ENTRIES.slice(0, 1);
  return ENTRIES;
}

async function besiege(modules: Modules, file: string, name: string, wave: string, entry: number): Promise<Outcome> {
  const world = await World.open({ file, raids: false, realClock: true });
  const { record } = world.join('Picket', modules, { cpu: CPU });
  const room = world.room(name);
  await world.run(SETTLING_TICKS);
  const vital = room.find(VITAL);
  const user = sendWave(world, room, wave, entry);
  const isOver = (): boolean => world.find({ $or: [{ type: 'creep', user }, { type: 'nuke' }] }).length === 0;

  let ticks = 0;
  let shots = 0;
  while (!isOver() && ticks < LONGEST_SIEGE) {
    await world.step();
    ticks++;
    shots += room.find({ type: 'tower' }).filter(hasShot).length;
  }
  const samples = record.cpu.slice(SETTLING_TICKS);
  return {
    ticks: isOver() ? ticks : Infinity,
    structuresLost: vital.filter(structure => !world.refresh(structure)).length,
    partsLost: record.counters.creepsLost ?? 0,
    shots,
    cpu: samples.reduce((sum, { logic, intents }) => sum + logic + intents, 0) / samples.length,
    errors: reportErrors(record),
  };
}

async function saveFortress(modules: Modules, name: string, file: string, resources: object): Promise<void> {
  const world = await World.open({ raids: false, realClock: true });
  checkRoom(world, name);
  console.error(`Building a base in ${name}`);
  const room = world.join('Picket', modules, { cpu: CPU }).settle(name);
  await raiseFortresses(world, [room], 8, BUILDING_TICKS, BARRIER_HITS);
  if (room.find(BARRIERS).length === 0) console.error(`The base in ${name} has no wall`);
  for (const terminal of room.find({ type: 'terminal' }))
    world.update(terminal, { store: { ...terminal.store, ...resources } });
  world.save(file);
}

function rowOf(wave: string, outcomes: readonly Outcome[]): string[] {
  const sorted = (key: keyof Outcome): number[] => outcomes.map(outcome => outcome[key]).sort((a, b) => a - b);
  const cell = (value: number): string => value.toFixed(0).replace('Infinity', 'never');
  const worst = (key: keyof Outcome): string => cell(sorted(key)[outcomes.length - 1]);
  const median = (key: keyof Outcome): string => cell(sorted(key)[Math.floor(outcomes.length / 2)]);
  return [
    wave,
    median('ticks'),
    worst('ticks'),
    worst('structuresLost'),
    worst('partsLost'),
    worst('shots'),
    median('cpu'),
    worst('errors'),
  ];
}

/** Without boosts, a base need only outlast attackers who heal one another. */
export function faultsIn(outcomes: readonly Outcome[], hasBoosts = false): string[] {
  const most = (key: keyof Outcome): number => Math.max(...outcomes.map(outcome => outcome[key]));
  const faults: string[] = [];
  if (most('errors') > 0) faults.push('the bot had errors');
  if (most('structuresLost') > 0) faults.push('structures were lost');
  if (most('partsLost') > MOST_PARTS_LOST) faults.push(`more than ${MOST_PARTS_LOST} parts were lost`);
  if (hasBoosts && most('ticks') === Infinity) faults.push('the attackers outlived the run');
  return faults;
}

/** Sends each wave at a finished base in each room, from three sides. Returns whether every base held. */
export async function benchSieges(modules: Modules, { rooms, waves, boosts }: SiegeOptions): Promise<boolean> {
  const folder = mkdtempSync(path.join(tmpdir(), 'picket-'));
  const outcomes = new Map(waves.map(wave => [wave, [] as Outcome[]]));
  try {
    for (const room of rooms) {
      const file = path.join(folder, `${room}.world`);
      await saveFortress(modules, room, file, boosts ? BOOSTS : {});
      for (const wave of waves) {
        for (const entry of entriesFor(wave)) {
          const outcome = await besiege(modules, file, room, wave, entry);
          console.error(`${room}, ${wave} at ${entry}: ${JSON.stringify(outcome)}`);
          outcomes.get(wave)?.push(outcome);
        }
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const heads = [
    boosts ? 'Wave, against boosts' : 'Wave',
    'Median ticks',
    'Most ticks',
    'Structures lost',
    'Parts lost',
    'Tower shots',
    'Median CPU',
    'Errors',
  ];
  printTable([heads, ...[...outcomes].map(([wave, list]) => rowOf(wave, list))]);
  const faults = [...outcomes].flatMap(([wave, list]) => faultsIn(list, boosts).map(fault => `${wave}: ${fault}`));
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}
