import _ from 'lodash';
import { printTable } from '../command-line/format';
import { printableLines } from '../util/printable';
import type { Totals } from '../world/books';
import { type StageName, STAGES } from './stages';
import { type Change, changeIn, type Pair, verdictOn } from './statistics';
import type { Outcome } from './worker';

/** The same world, played by each build. */
export interface Pairing {
  stage: StageName;
  a: Outcome;
  b: Outcome;
}

const MEASURES: [name: keyof Totals, title: string, isMoreBetter: boolean][] = [
  ['points', 'Control points', true],
  ['surplus', 'Surplus', true],
  ['intents', 'Intents', false],
  ['logic', 'Counted logic', false],
];

const LEDGER: [name: keyof Totals, title: string][] = [
  ['harvested', 'Harvested'],
  ['creeps', 'Creeps'],
  ['repairs', 'Roads and containers'],
  ['decayed', 'Decayed'],
  ['inRemotes', 'Piled up in remotes'],
  ['otherLosses', 'Towers, links, other'],
  ['surplus', 'Surplus'],
  ['points', '  control points'],
  ['building', '  building'],
  ['barriers', '  barriers'],
  ['stored', '  stored'],
];

function signed(value: number): string {
  if (value < 0) return value.toFixed(1);
  return `+${value.toFixed(1)}`;
}

function describeChange({ share, margin }: Change): string {
  const change = `${signed(100 * share)}%`;
  if (!Number.isFinite(margin)) return change;
  return `${change} ± ${(100 * margin).toFixed(1)}`;
}

const pairsOf = (pairings: readonly Pairing[], name: keyof Totals): Pair[] =>
  pairings.map(({ a, b }) => [a.rates[name], b.rates[name]]);

function verdictRow(title: string, stages: readonly Pairing[][]): string[] {
  const cells = MEASURES.map(([name, , isMoreBetter]) => {
    const change = changeIn(stages.map(pairings => pairsOf(pairings, name)));
    if (change.isEqual) return 'equal';
    return `${describeChange(change)} ${verdictOn(change, isMoreBetter)}`;
  });
  return [title, String(stages.flat().length), ...cells];
}

function ledgerCell(pairs: readonly Pair[]): string {
  const [a, b] = [0, 1].map(side => _.sum(pairs, pair => pair[side]) / pairs.length);
  const { share, margin } = changeIn([pairs]);
  const star = Math.abs(share) > margin ? '*' : ' ';
  return `${a.toFixed(1)} ${signed(b - a).padStart(6)}${star}`;
}

function printErrors(label: string, outcomes: readonly Outcome[]): void {
  const failed = outcomes.filter(({ errors }) => errors.length > 0);
  if (failed.length === 0) return;
  console.log(`${label} had errors in ${failed.length} games, such as: ${printableLines(failed[0].errors[0])}`);
}

export function printComparison(labelA: string, labelB: string, pairings: readonly Pairing[]): void {
  const byStage = Object.keys(STAGES).map(name => pairings.filter(({ stage }) => stage === name));
  const stages = byStage.filter(list => list.length);
  const titles = stages.map(([{ stage }]) => STAGES[stage].title);
  console.log(`\nB (${labelB}) against A (${labelA}), with 95% confidence`);
  const verdicts = stages.map((list, index) => verdictRow(titles[index], [list]));
  if (stages.length > 1) verdicts.push(verdictRow('All', stages));
  printTable([['', 'Pairs', ...MEASURES.map(([, title]) => title)], ...verdicts]);
  console.log('\nEnergy a tick in A, and the change in B. A star marks a change that is beyond chance.');
  printTable([
    ['', ...titles],
    ...LEDGER.map(([name, title]) => [title, ...stages.map(list => ledgerCell(pairsOf(list, name)))]),
  ]);
  printErrors('A', _.map(pairings, 'a'));
  printErrors('B', _.map(pairings, 'b'));
}
