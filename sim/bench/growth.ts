import { writeFileSync } from 'node:fs';
import { printTable, formatCount } from '../command-line/format';
import { checkRoom } from '../world/free-rooms';
import { ledgerOf } from '../world/ledger';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import { World } from '../world/world';
import { reportErrors } from './errors';
import { plotLines } from './plot';

export interface GrowthRun {
  room: string;
  cpu: number;
  ticks: number;
  /** The run ends early when the room reaches this RCL. */
  level?: number;
  /** The ticks by which these RCLs have to be reached. */
  deadlines?: Record<number, number>;
}

interface Result extends GrowthRun {
  tickOfLevel: Record<number, number | undefined>;
  /** The same for the second colony, whose RCL 1 is its claim. */
  secondTickOfLevel: Record<number, number | undefined>;
  /** The CPU of intents for each control point, up to RCL 5 or the end. */
  earlyIntents: number;
  /** Control points against ticks. */
  curve: [tick: number, points: number][];
  logic: number;
  intents: number;
  lowestBucket: number;
  memory: number;
  errors: number;
  /** Each loss against the limit. Another bot has none. */
  ledger?: string;
}

/**
 * A good room with CPU to spare and on a free account, a fair room, and a poor one. Each deadline is a tenth above what
 * Picket takes, because raids differ between runs.
 */
const STANDARD_RUNS: readonly GrowthRun[] = [
  { room: 'W7N3', cpu: 100, ticks: 40_000, deadlines: { 3: 2400, 4: 6500, 5: 15_700 } },
  { room: 'W7N3', cpu: 20, ticks: 20_000, level: 5, deadlines: { 3: 2450, 4: 6550, 5: 15_800 } },
  { room: 'W8N3', cpu: 100, ticks: 10_000, deadlines: { 3: 2600, 4: 7200 } },
  { room: 'W2N8', cpu: 100, ticks: 10_000, deadlines: { 3: 3000, 4: 8700 } },
];

/** For a room that has no standard run. Any room that is worth settling meets these. */
const LOOSE_DEADLINES = { 3: 4500, 4: 13_000 };

const SAMPLE_PERIOD = 100;
const REPORT_PERIOD = 1000;
const LEVELS = [3, 4, 5, 6];

/** Bots are compared by their intents up to this RCL. */
const EARLY_RCL = 5;

const titleOf = ({ room, cpu }: GrowthRun): string => `${room}, ${cpu} CPU`;

/** The standard runs with the user's settings, or only one run if the user names a room. */
export function runsFor(given: Partial<GrowthRun>): GrowthRun[] {
  if (!given.room) return STANDARD_RUNS.map(setup => ({ ...setup, ...given }));
  const deadlines = STANDARD_RUNS.find(({ room }) => room === given.room)?.deadlines ?? LOOSE_DEADLINES;
  return [{ ...STANDARD_RUNS[0], deadlines, ...given }];
}

/** The highest RCL of the player's other colonies, if there are any. */
function secondLevelOf(player: Player, home: string): number | undefined {
  const others = player.find({ type: 'controller', room: { $ne: home } });
  if (others.length === 0) return undefined;
  return Math.max(...others.map(other => Number(other.level)));
}

async function run(modules: Modules, setup: GrowthRun): Promise<Result> {
  const world = await World.open({ realClock: true });
  checkRoom(world, setup.room);
  const player = world.join('Picket', modules, { cpu: setup.cpu });
  const room = player.settle(setup.room);
  const { counters, cpu } = player.record;
  const tickOfLevel: Result['tickOfLevel'] = {};
  const secondTickOfLevel: Result['tickOfLevel'] = {};
  let earlyPoints = 0;
  const curve: Result['curve'] = [[0, 0]];
  let isOver = false;
  for (let tick = 1; !isOver; tick++) {
    await world.step();
    const { level } = room;
    tickOfLevel[level] ??= tick;
    if (!tickOfLevel[EARLY_RCL]) earlyPoints = counters.energyControl;
    if (tick % SAMPLE_PERIOD === 0) {
      const secondLevel = secondLevelOf(player, room.name);
      if (secondLevel !== undefined) secondTickOfLevel[secondLevel] ??= tick;
    }
    isOver = tick === setup.ticks || level === setup.level;
    if (isOver || tick % SAMPLE_PERIOD === 0) curve.push([tick, counters.energyControl]);
    if (tick % REPORT_PERIOD === 0) console.error(`${titleOf(setup)}: RCL ${level} at tick ${formatCount(tick)}`);
  }
  return {
    ...setup,
    tickOfLevel,
    secondTickOfLevel,
    earlyIntents: cpu.slice(0, tickOfLevel[EARLY_RCL]).reduce((sum, { intents }) => sum + intents, 0) / earlyPoints,
    curve,
    logic: cpu.reduce((sum, { logic }) => sum + logic, 0),
    intents: cpu.reduce((sum, { intents }) => sum + intents, 0),
    lowestBucket: cpu.reduce((least, { bucket }) => Math.min(least, bucket), Infinity),
    memory: player.rawMemory.length,
    errors: reportErrors(player.record),
    ledger: await ledgerOf(player),
  };
}

function countOrDash(count: number | undefined): string {
  if (!count || !Number.isFinite(count)) return '-';
  return formatCount(count);
}

function columnOf(result: Result): Record<string, string> {
  const { tickOfLevel, secondTickOfLevel, curve, logic, intents } = result;
  const [ticks, points] = curve[curve.length - 1];
  const secondClaim = Math.min(...(Object.values(secondTickOfLevel) as number[]));
  return {
    '': titleOf(result),
    ...Object.fromEntries(LEVELS.map(level => [`Tick of RCL ${level}`, countOrDash(tickOfLevel[level])])),
    'Second colony, claim to RCL 4': countOrDash((secondTickOfLevel[4] ?? NaN) - secondClaim),
    Ticks: formatCount(ticks),
    'Control points': formatCount(points),
    'CPU for 1,000 of them': countOrDash((1000 * (logic + intents)) / points),
    [`Intents for 1,000, up to RCL ${EARLY_RCL}`]: countOrDash(1000 * result.earlyIntents),
    'CPU a tick': ((logic + intents) / ticks).toFixed(1),
    'Logic / intents': (logic / intents).toFixed(2),
    'Lowest bucket': formatCount(result.lowestBucket),
    'Memory, KB': formatCount(result.memory / 1000),
    Errors: formatCount(result.errors),
  };
}

/** The deadlines that a run was long enough to meet, and missed. */
export function missedDeadlines(result: Pick<Result, 'deadlines' | 'ticks' | 'tickOfLevel'>): string[] {
  const due = Object.entries(result.deadlines ?? {}).filter(([, tick]) => tick <= result.ticks);
  const missed = due.filter(([level, tick]) => (result.tickOfLevel[Number(level)] ?? Infinity) > tick);
  return missed.map(([level, tick]) => `RCL ${level} was not reached by tick ${formatCount(tick)}`);
}

/** Plays each run from one spawn, and prints the figures. Returns whether all met their deadlines without an error. */
export async function benchGrowth(modules: Modules, setups: readonly GrowthRun[], plot?: string): Promise<boolean> {
  const results: Result[] = [];
  for (const setup of setups) results.push(await run(modules, setup));
  for (const result of results) if (result.ledger) console.log(`${titleOf(result)}\n${result.ledger}\n`);
  const columns = results.map(columnOf);
  printTable(Object.keys(columns[0]).map(label => [label, ...columns.map(column => column[label])]));
  const lines = results.map(result => ({ name: titleOf(result), points: result.curve }));
  if (plot) writeFileSync(plot, plotLines(lines, { x: 'Ticks', y: 'Control points' }));
  const faults = results.flatMap(result => missedDeadlines(result).map(fault => `${titleOf(result)}: ${fault}`));
  for (const fault of faults) console.error(fault);
  return faults.length === 0 && results.every(({ errors }) => errors === 0);
}
