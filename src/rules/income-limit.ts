// The most that a colony's spawns, sources and distances allow. The ledger shows each loss against it.
import { type Candidate, type Means, spillageAt } from './mine-account';
import { PLENTY_OF_ALL } from './prices';
import { appraiseSources, chooseRemotes } from './remotes';

/** The sources are worked in peace, the best first, until the spawns' time is used up. The last is worked in part. */
export function limitFor(home: readonly Candidate[], remotes: readonly Candidate[], means: Means): Limit {
  const inPeace = remotes.map(remote => ({ ...remote, burden: undefined, isForced: false, isWorked: false }));
  const unlimited = { ...means, parts: Infinity, prices: PLENTY_OF_ALL };
  const limit = { harvested: 0, spawning: 0, decay: 0 };
  let partsLeft = means.parts;
  for (const { source, account } of [
    ...appraiseSources(home, unlimited),
    ...chooseRemotes(inPeace, unlimited).chosen,
  ]) {
    const share = Math.max(0, Math.min(1, partsLeft / account.parts));
    partsLeft -= account.parts;
    limit.harvested += share * source.rate;
    limit.decay += share * spillageAt(source);
    limit.spawning += share * (source.rate - spillageAt(source) - account.net);
  }
  return limit;
}

/** In energy a tick: the most that could be harvested, and the least that this would cost in creeps and decay. */
export type Limit = Record<'harvested' | 'spawning' | 'decay', number>;
