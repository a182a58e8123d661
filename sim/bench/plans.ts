import '../plan/constants';
import path from 'node:path';
import { SingleBar } from 'cli-progress';
import { describeMissing } from '../../src/planner/figures';
import { writePicture } from '../plan/picture';
import { lotOf, settled, type Site } from '../plan/site';
import { stockSites } from '../plan/stock';
import { type Survey, survey } from '../plan/survey';
import { formatCount } from '../play/summary';
import { World } from '../world/world';
import { faultsOf } from './audit';
import { generateSite } from './generator';
import { refusals } from './legality';
import { printTable } from './table';

export interface PlansOptions {
  generated: number;
  seed: number;
  stock: boolean;
  fresh?: boolean;
  pictures?: string;
}

type Result = Survey & { milliseconds: number; faults: string[] };

const WORST_SHOWN = 10;

/** What the planner is held to: the share of plans that lack nothing, and the medians. */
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

function examine(world: World, site: Site): Result | undefined {
  const lot = lotOf(site);
  const start = performance.now();
  const result = survey(site.name, lot);
  const milliseconds = performance.now() - start;
  if (!result) return undefined;
  const faults = [...refusals(world.engine, site, result.plan), ...faultsOf(lot, result.plan)];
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
  for (const [isMet, text] of verdicts) console.log(`${isMet ? 'ok    ' : 'FAILED'}  ${text}`);
  return verdicts.every(([isMet]) => isMet);
}

export async function benchPlans({ generated, seed, stock, fresh, pictures }: PlansOptions): Promise<boolean> {
  const world = await World.open();
  const stockRooms = stock ? await stockSites() : [];
  const rooms = stockRooms.length + generated;
  if (rooms === 0) throw new Error('That leaves no room to plan.');

  const bar = new SingleBar({ format: 'Planning {bar} {value} of {total} rooms', clearOnComplete: true });
  bar.start(rooms, 0);
  const groups: Record<string, Result[]> = { Stock: [], Generated: [] };
  const remarks: string[] = [];
  for (let i = 0; i < rooms; i++) {
    const site = stockRooms.at(i) ?? (await generateSite(world, seed + i - stockRooms.length));
    const result = examine(world, fresh ? site : settled(site));
    if (result) groups[i < stockRooms.length ? 'Stock' : 'Generated'].push(result);
    const missing = result ? describeMissing(result.figures) : 'a base';
    const lines = [...(result?.faults ?? []), ...(missing ? [`no room for ${missing}`] : [])];
    remarks.push(...lines.map(line => `${site.name}: ${line}`));
    bar.increment();
  }
  bar.stop();

  const results = Object.values(groups).flat();
  const worst = results.toSorted((a, b) => b.score - a.score).slice(0, WORST_SHOWN);
  printFigures('Medians', [...Object.entries(groups), ['All', results]]);
  printFigures(
    'The worst',
    worst.map(result => [result.name, [result]]),
  );
  if (remarks.length > 0) console.log(`${remarks.join('\n')}\n`);
  if (pictures !== undefined) {
    for (const result of new Set([...worst, ...results.filter(({ faults }) => faults.length > 0)]))
      await writePicture(path.join(pictures, `${result.name}.svg`), result, ['plan']);
  }
  return judge(results, rooms);
}
