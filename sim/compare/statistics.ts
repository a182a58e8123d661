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
  return pairs.map(([a, b]) => (a === b ? 0 : (b - a) / (meanA || meanB)));
}

/** By Student's t, over the pairs of all these stages. */
export function changeIn(stages: readonly (readonly Pair[])[]): Change {
  const shares = stages.flatMap(sharesIn);
  const count = shares.length;
  const width = count < 2 ? Infinity : jStat.studentt.inv((1 + CONFIDENCE) / 2, count - 1);
  const margin = count < 2 ? Infinity : (width * jStat.stdev(shares, true)) / Math.sqrt(count);
  return { share: jStat.mean(shares), margin, isEqual: shares.every(share => share === 0) };
}

export function verdictOn({ share, margin, isEqual }: Change, isMoreBetter: boolean): Verdict {
  if (isEqual) return 'equal';
  if (Math.abs(share) <= margin) return 'cannot tell';
  return share > 0 === isMoreBetter ? 'better' : 'worse';
}
