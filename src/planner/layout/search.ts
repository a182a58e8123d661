// Tries many designs and keeps the best: every candidate in one style, the leaders in every style, and then the
// tiles around the best, for as long as that improves it.
import { neighbours, type Tile, TILE_COUNT } from '../../grid/tile';
import type { Job } from '../../runtime/cpu/jobs';
import { candidateAnchors, suitsStorage } from './anchors';
import { design, type Style } from './design';
import { type Grounds, groundsOf } from './draft';
import { figuresOf } from './figures';
import { type Plan, type PlannerInput, tilesOf } from './plan';
import { scoreOf } from './score';
import { withTunnel } from './tunnels';

/** The scores of the designs tried so far. A search that is given them again goes on from where it stopped. */
export interface TrialScores {
  get(trial: number): number | undefined;
  set(trial: number, score: number): unknown;
}

const STYLES: readonly Style[] = [
  { tightness: 0.3, takesController: false, enclosingRange: 8 },
  { tightness: 0.3, takesController: true, enclosingRange: 8 },
  { tightness: 0.05, takesController: false, enclosingRange: 50 },
  { tightness: 0.05, takesController: true, enclosingRange: 50 },
  { tightness: 1.5, takesController: false, enclosingRange: 2 },
  { tightness: 1.5, takesController: false, enclosingRange: 50 },
];

/** Each leader is designed in every style, so only the best few candidates go on. */
const LEADERS = 4;
/** Each climb costs up to eight designs, and moves the storage by one tile. */
const MAX_CLIMBS = 3;

/** The score of a design that did not fit. */
const FAILED = 1e9;

/** Scores are kept in Memory, so they are rounded to whole tenths. */
const SCORE_SCALE = 10;

/** A trial is one anchor in one style, as one number. */
const trialOf = (anchor: Tile, style: number): number => style * TILE_COUNT + anchor;
const anchorOf = (trial: number): Tile => trial % TILE_COUNT;
const styleOf = (trial: number): number => Math.floor(trial / TILE_COUNT);

function trialScoreOf(grounds: Grounds, plan: Plan | undefined): number {
  if (!plan) return FAILED;
  return Math.round(scoreOf(figuresOf(grounds, plan.placements)) * SCORE_SCALE);
}

/** Designs and scores the trials that have no score yet, and returns all of them, the best first. */
function* ranked(grounds: Grounds, trials: readonly number[], trialScores: TrialScores): Job<number[]> {
  for (const trial of trials) {
    if (trialScores.get(trial) !== undefined) continue;
    const plan = yield* design(grounds, anchorOf(trial), STYLES[styleOf(trial)], false);
    trialScores.set(trial, trialScoreOf(grounds, plan));
    yield;
  }
  return [...trials].sort((a, b) => (trialScores.get(a) ?? FAILED) - (trialScores.get(b) ?? FAILED));
}

/** Moves the storage to better tiles beside it, unless it stands already or is pinned. */
function* climb(grounds: Grounds, start: number, trialScores: TrialScores): Job<number> {
  const isFixed = tilesOf(grounds.standing, STRUCTURE_STORAGE).length > 0 || grounds.pinned !== undefined;
  if (isFixed) return start;
  const style = styleOf(start);
  let best = start;
  for (let climbs = 0; climbs < MAX_CLIMBS; climbs++) {
    const around = neighbours(anchorOf(best)).filter(tile => suitsStorage(grounds, tile));
    const trials = [best, ...around.map(tile => trialOf(tile, style))];
    [best] = yield* ranked(grounds, trials, trialScores);
  }
  return best;
}

const inEveryStyle = (trial: number): number[] => STYLES.map((_style, style) => trialOf(anchorOf(trial), style));

function* search(input: PlannerInput, trialScores: TrialScores): Job<Plan | undefined> {
  const grounds = groundsOf(input);
  const candidates = candidateAnchors(grounds).map(anchor => trialOf(anchor, 0));
  if (candidates.length === 0) return undefined;
  const ranking = yield* ranked(grounds, candidates, trialScores);
  const leaders = ranking.slice(0, LEADERS);
  const [bestLeader] = yield* ranked(grounds, leaders.flatMap(inEveryStyle), trialScores);
  const best = yield* climb(grounds, bestLeader, trialScores);
  const plan = yield* design(grounds, anchorOf(best), STYLES[styleOf(best)], true);
  if (!plan) return undefined;
  return yield* withTunnel(grounds, plan);
}

/**
 * The best plan for a room, or none if not even a storage fits. A pin or a layout with which no base fits is ignored.
 * Pure, except that it writes to `trialScores`.
 */
export function* layOut(
  input: PlannerInput,
  trialScores: TrialScores = new Map<number, number>(),
): Job<Plan | undefined> {
  const plan = yield* search(input, trialScores);
  if (plan) return plan;
  if (input.pinned !== undefined) return yield* layOut({ ...input, pinned: undefined }, trialScores);
  if (!input.wished) return undefined;
  // The scores so far were made with the layout, and do not hold without it.
  return yield* layOut({ ...input, wished: undefined });
}

/** For use outside the game: a plan takes far more CPU than one tick has. */
export function layOutAtOnce(input: PlannerInput): Plan | undefined {
  const job = layOut(input);
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}
