// Tries many designs and keeps the best: every candidate in one style, the leaders in every style, and then the
// tiles round the best, for as long as that improves it.
import { TILE_COUNT, type Tile, neighbours } from '../../grid/tile';
import type { Job } from '../../runtime/jobs';
import { figuresOf } from '../figures';
import { type Lot, type Plan, tilesOf } from '../plan';
import { type Style, design } from './design';
import { type Grounds, groundsOf } from './draft';
import { candidateHearts, suitsStorage } from './hearts';
import { scoreOf } from './score';

/** The scores of the designs tried so far. A search that is given them again goes on from where it stopped. */
export interface Notebook {
  get(trial: number): number | undefined;
  set(trial: number, score: number): unknown;
}

const STYLES: readonly Style[] = [
  { tightness: 0.3, takesController: false, embrace: 8 },
  { tightness: 0.3, takesController: true, embrace: 8 },
  { tightness: 0.05, takesController: false, embrace: 50 },
  { tightness: 0.05, takesController: true, embrace: 50 },
  { tightness: 1.5, takesController: false, embrace: 2 },
  { tightness: 1.5, takesController: false, embrace: 50 },
];

const LEADERS = 4;
const MAX_CLIMBS = 3;
const FAILED = 1e9;

const trialOf = (heart: Tile, style: number): number => style * TILE_COUNT + heart;
const heartOf = (trial: number): Tile => trial % TILE_COUNT;
const styleOf = (trial: number): number => Math.floor(trial / TILE_COUNT);

function* ranked(grounds: Grounds, trials: readonly number[], notebook: Notebook): Job<number[]> {
  for (const trial of trials) {
    if (notebook.get(trial) !== undefined) continue;
    const plan = yield* design(grounds, heartOf(trial), STYLES[styleOf(trial)], false);
    notebook.set(trial, plan ? Math.round(scoreOf(figuresOf(grounds, plan.placements)) * 10) : FAILED);
    yield;
  }
  return [...trials].sort((a, b) => (notebook.get(a) ?? FAILED) - (notebook.get(b) ?? FAILED));
}

/** The best plan for a room, or none if not even a storage fits. Pure, but for the notebook. */
export function* layOut(lot: Lot, notebook: Notebook = new Map<number, number>()): Job<Plan | undefined> {
  const grounds = groundsOf(lot);
  const first = yield* ranked(
    grounds,
    candidateHearts(grounds).map(heart => trialOf(heart, 0)),
    notebook,
  );
  if (first.length === 0) return undefined;
  const styled = first
    .slice(0, LEADERS)
    .flatMap(trial => STYLES.map((_style, style) => trialOf(heartOf(trial), style)));
  let [best] = yield* ranked(grounds, styled, notebook);

  const isFixed = tilesOf(lot.standing, STRUCTURE_STORAGE).length > 0;
  for (let climbs = 0; climbs < MAX_CLIMBS && !isFixed; climbs++) {
    const style = styleOf(best);
    const around = neighbours(heartOf(best)).filter(tile => suitsStorage(grounds, tile));
    [best] = yield* ranked(grounds, [best, ...around.map(tile => trialOf(tile, style))], notebook);
  }
  return yield* design(grounds, heartOf(best), STYLES[styleOf(best)], true);
}
