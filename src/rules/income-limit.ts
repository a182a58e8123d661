// The most that a colony's spawns, sources and distances allow. The ledger shows each loss against it.
import { type Account, accountFor, type Candidate, chooseRemotes, type Means, spillageAt } from './remotes';

/** The sources are worked in peace, the best first, until the spawns' time is used up. The last is worked in part. */
export function limitFor(home: readonly Candidate[], remotes: readonly Candidate[], means: Means): Limit {
  const byMerit = chooseRemotes(
    remotes.map(remote => ({ ...remote, burden: undefined, isForced: false })),
    { ...means, parts: Infinity },
  );
  const accounts = [...home.map((source): [Candidate, Account] => [source, accountFor(source, means)]), ...byMerit];
  const limit = { harvested: 0, spawning: 0, decay: 0 };
  let partsLeft = means.parts;
  for (const [source, { net, parts }] of accounts) {
    const share = Math.max(0, Math.min(1, partsLeft / parts));
    partsLeft -= parts;
    limit.harvested += share * source.rate;
    limit.decay += share * spillageAt(source);
    limit.spawning += share * (source.rate - spillageAt(source) - net);
  }
  return limit;
}

/** In energy a tick: the most that could be harvested, and the least that this would cost in creeps and decay. */
export type Limit = Record<'harvested' | 'spawning' | 'decay', number>;
