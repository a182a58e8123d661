import _ from 'lodash';
import { Progress } from '../command-line/progress';
import { INTERRUPTED, listenForInterrupt } from '../util/interrupt';
import { runInWorkers } from '../workers/pool';
import type { Build } from './builds';
import { type Pairing, printComparison } from './report';
import { STAGE_NAMES, type StageName, STAGES } from './stages';
import type { Game, Outcome } from './worker';

export interface CompareOptions {
  stage?: StageName[];
  /** Pairs in each stage, in place of its own number. */
  games?: number;
  ticks?: number;
  seed: number;
  /** A saved world to play on from, in place of the stages. */
  world?: string;
}

/** Each seed of the command line has this many worlds to itself in each stage. */
export const MOST_GAMES = 1000;

/** The worlds that every build plays. The slowest come first, so that the cores finish together. */
function worldsFor({
  stage: chosen = STAGE_NAMES,
  games,
  ticks,
  seed,
  world,
}: CompareOptions): Omit<Game, 'modules'>[] {
  if (world !== undefined)
    return _.range(games ?? STAGES.saved.games).map(index => ({
      stage: 'saved',
      world,
      ticks,
      seed: seed * MOST_GAMES + index,
    }));
  const stages = STAGE_NAMES.filter(stage => chosen.includes(stage)).reverse();
  return stages.flatMap(stage => {
    const first = (seed * STAGE_NAMES.length + STAGE_NAMES.indexOf(stage)) * MOST_GAMES;
    return _.range(games ?? STAGES[stage].games).map(index => ({ stage, ticks, seed: first + index }));
  });
}

/** Plays every build in the same worlds, and prints each of the `others` against the first. Ctrl-C prints what there is. */
export async function compare(first: Build, others: readonly Build[], options: CompareOptions): Promise<void> {
  const rows = worldsFor(options).map(world => [first, ...others].map(({ modules }): Game => ({ ...world, modules })));
  const outcomes = new Map<Game, Outcome>();
  const progress = new Progress(rows.flat().length);
  const interrupt = listenForInterrupt();
  await runInWorkers<Game, Outcome>({
    file: new URL('worker.ts', import.meta.url),
    jobs: rows.flat().values(),
    interrupt,
    onResult(outcome, game) {
      outcomes.set(game, outcome);
      progress.update(outcomes.size, () => STAGES[game.stage].title);
    },
  }).finally(() => progress.stop());
  if (interrupt.aborted) process.exitCode = INTERRUPTED;
  others.forEach(({ label }, index) => {
    const pairings: Pairing[] = [];
    for (const games of rows) {
      const a = outcomes.get(games[0]);
      const b = outcomes.get(games[index + 1]);
      if (a && b) pairings.push({ stage: games[0].stage, a, b });
    }
    if (pairings.length > 0) printComparison(first.label, label, pairings);
  });
}
