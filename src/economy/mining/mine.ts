// A source that a colony could work, and a colony's choice of them.
import type { Worth } from '../../mission/mission';
import type { Limit } from '../../rules/income-limit';
import type { Candidate } from '../../rules/remotes';
import type { SourceRoute } from './source-route';

export interface Mine extends SourceRoute, Candidate {
  /** A core, keepers or another's reservation keep miners from the source. */
  isTaken: boolean;
  /** The mine is taken, or raiders are on its path, so no creep sets out for it. */
  isClosed: boolean;
  /** For a remote that may be paused to save CPU: what it nets, and the creeps that it takes. */
  worth?: Worth;
}

export interface MiningPlan {
  /** The mines at home, the nearest first, and then the remotes, the best first. */
  mines: Mine[];
  /** Home, and the rooms that the mines' paths cross. */
  rooms: string[];
  /** Whether haulers can count on roads. */
  isPaved: boolean;
  /** The rooms that are near enough to be remotes, with the number of exits to each. */
  around: Map<string, number>;
  /** The body parts that the spawns could keep alive beyond those that the mines take. */
  spareParts: number;
  limit: Limit;
}
