// What a set of paired games says about one figure.
import jStat from 'jstat';

/** One figure from two games that differ only in the build. */
export type Pair = [a: number, b: number];

export interface Change {
  /** B against A, as a share of A. */
  share: number;
  /** The true share is within this of it, 19 times in 20. */
  margin: number;
  /** Every pair has the same figure. */
  isEqual: boolean;
}

export type Verdict = 'better' | 'worse' | 'equal' | 'cannot tell';

const CONFIDENCE = 0.95;

/** Each difference is a share of its own stage's mean, so that a game of a small colony counts as one of an empire. */
function sharesIn(pairs: readonly Pair[]): number[] {
  const [meanA, meanB] = [0, 1].map(side => Math.abs(jStat.mean(pairs.map(pair => pair[side]))));
  const mean = meanA > 0 ? meanA : meanB;
  return pairs.map(([a, b]) => {
    if (a === b) return 0;
    return (b - a) / mean;
  });
}

/**
 * Now and then a tiny difference tips a game into another plan, and one such pair would drown all the others. So this
 * share of the pairs at each end is left out of the mean.
 */
const TRIMMED = 0.16;

/** Over the pairs of all these stages: a trimmed mean, with Tukey and McLaughlin's interval. */
export function changeIn(stages: readonly (readonly Pair[])[]): Change {
  const shares = stages.flatMap(sharesIn).sort((a, b) => a - b);
  const isEqual = shares.every(share => share === 0);
  const cut = Math.floor(TRIMMED * shares.length);
  const kept = shares.slice(cut, shares.length - cut);
  if (kept.length < 2) return { share: jStat.mean(kept), margin: Infinity, isEqual };
  const clamped = shares.map(share => Math.min(kept[kept.length - 1], Math.max(kept[0], share)));
  const error = (jStat.stdev(clamped, true) * Math.sqrt(shares.length)) / kept.length;
  return {
    share: jStat.mean(kept),
    margin: error * jStat.studentt.inv((1 + CONFIDENCE) / 2, kept.length - 1),
    isEqual,
  };
}

export function verdictOn({ share, margin, isEqual }: Change, isMoreBetter: boolean): Verdict {
  if (isEqual) return 'equal';
  if (Math.abs(share) <= margin) return 'cannot tell';
  const isMore = share > 0;
  return isMore === isMoreBetter ? 'better' : 'worse';
}
