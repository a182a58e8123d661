import '../../util/game-constants';
import path from 'node:path';
import { SingleBar } from 'cli-progress';
import { describeMissing } from '../../../src/planner/layout/figures';
import { printTable, formatCount } from '../../command-line/format';
import { writePicture } from '../../plan/picture';
import { plannerInputOf, withFirstSpawn, type RoomData } from '../../plan/room-data';
import { type ScoredPlan, planAndScore } from '../../plan/score';
import { readStockRooms } from '../../plan/stock';
import { World } from '../../world/world';
import { printGoal } from '../goal';
import { faultsOf } from './audit';
import { generateRoomData } from './generator';
import { placementErrors } from './legality';

export interface PlansOptions {
  generated: number;
  seed: number;
  stock: boolean;
  fresh?: boolean;
  pictures?: string;
}

type Result = ScoredPlan & { milliseconds: number; faults: string[] };

const WORST_SHOWN = 10;

/** The planner's goals: the share of plans that are complete, and limits for the medians. */
const GOALS = { complete: 0.95, perimeter: 40, weakestTowerDamage: 2250, meanExtensionSteps: 5 };

const COLUMNS: [title: string, value: (result: Result) => number, digits: number][] = [
  ['Score', ({ score }) => score, 1],
  ['Perimeter', ({ figures }) => figures.perimeter, 0],
  ['Barriers', ({ figures }) => figures.barriers, 0],
  ['Tower damage', ({ figures }) => figures.weakestTowerDamage, 0],
  ['Extension steps', ({ figures }) => figures.meanExtensionSteps, 2],
  ['Own ramparts', ({ figures }) => figures.covered, 0],
  ['ms', ({ milliseconds }) => milliseconds, 0],
];

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function printFigures(title: string, groups: [name: string, results: Result[]][]): void {
  const row = ([name, results]: (typeof groups)[number]): string[] => [
    name,
    ...COLUMNS.map(([, value, digits]) => median(results.map(value)).toFixed(digits)),
  ];
  printTable([[title, ...COLUMNS.map(([heading]) => heading)], ...groups.filter(([, all]) => all.length > 0).map(row)]);
  console.log();
}

function examine(world: World, roomData: RoomData): Result | undefined {
  const input = plannerInputOf(roomData);
  const start = performance.now();
  const result = planAndScore(roomData.name, input);
  const milliseconds = performance.now() - start;
  if (!result) return undefined;
  const faults = [...placementErrors(world.engine, roomData, result.plan), ...faultsOf(input, result.plan)];
  return { ...result, milliseconds, faults };
}

/** Prints each goal beside what was reached, and tells whether all are met. */
function judge(results: readonly Result[], rooms: number): boolean {
  const sound = results.filter(({ faults }) => faults.length === 0).length;
  const complete = results.filter(({ figures }) => !describeMissing(figures)).length;
  const [perimeter, damage, steps] = (['perimeter', 'weakestTowerDamage', 'meanExtensionSteps'] as const).map(figure =>
    median(results.map(({ figures }) => figures[figure])),
  );
  const verdicts: [boolean, string][] = [
    [sound === rooms, `${sound} of ${rooms} plans are legal and sealed, with nothing exposed or unreachable`],
    [complete >= GOALS.complete * rooms, `${complete} of ${rooms} are complete (at least ${GOALS.complete * 100}%)`],
    [perimeter <= GOALS.perimeter, `median perimeter ${perimeter} (at most ${GOALS.perimeter})`],
    [
      damage >= GOALS.weakestTowerDamage,
      `median tower damage ${formatCount(damage)} (at least ${formatCount(GOALS.weakestTowerDamage)})`,
    ],
    [
      steps <= GOALS.meanExtensionSteps,
      `median extension steps ${steps.toFixed(2)} (at most ${GOALS.meanExtensionSteps})`,
    ],
  ];
  for (const [isMet, text] of verdicts) printGoal(isMet, text);
  return verdicts.every(([isMet]) => isMet);
}

/** A plan's faults, and what did not fit in its room. */
function remarksOn(result: Result | undefined): string[] {
  if (!result) return ['no room for a base'];
  const missing = describeMissing(result.figures);
  if (!missing) return result.faults;
  return [...result.faults, `no room for ${missing}`];
}

export async function benchPlans({ generated, seed, stock, fresh, pictures }: PlansOptions): Promise<boolean> {
  const world = await World.open({ realClock: true });
  const stockData: RoomData[] = [];
  if (stock) stockData.push(...(await readStockRooms()));
  const rooms = stockData.length + generated;
  if (rooms === 0) throw new Error('That leaves no room to plan.');

  const bar = new SingleBar({ format: 'Planning {bar} {value} of {total} rooms', clearOnComplete: true });
  bar.start(rooms, 0);
  const groups: Record<string, Result[]> = { Stock: [], Generated: [] };
  const remarks: string[] = [];
  for (let i = 0; i < rooms; i++) {
    let roomData = stockData.at(i) ?? (await generateRoomData(world, seed + i - stockData.length));
    if (!fresh) roomData = withFirstSpawn(roomData);
    const result = examine(world, roomData);
    const group = i < stockData.length ? 'Stock' : 'Generated';
    if (result) groups[group].push(result);
    for (const remark of remarksOn(result)) remarks.push(`${roomData.name}: ${remark}`);
    bar.increment();
  }
  bar.stop();

  const results = Object.values(groups).flat();
  const worst = results.toSorted((a, b) => b.score - a.score).slice(0, WORST_SHOWN);
  const start = fresh ? ', with no first spawn' : '';
  printFigures(`Medians${start}`, [...Object.entries(groups), ['All', results]]);
  printFigures(
    `The worst${start}`,
    worst.map(result => [result.name, [result]]),
  );
  if (remarks.length > 0) console.log(`${remarks.join('\n')}\n`);
  if (pictures !== undefined) {
    for (const result of new Set([...worst, ...results.filter(({ faults }) => faults.length > 0)]))
      await writePicture(path.join(pictures, `${result.name}.svg`), result, ['plan']);
  }
  return judge(results, rooms);
}
