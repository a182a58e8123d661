// A source that a colony could work, and a colony's choice of them.
import type { Limit } from '../../rules/income-limit';
import type { Candidate } from '../../rules/mine-account';
import type { Account } from '../../rules/prices';
import type { SourceRoute } from './source-route';

export interface Mine extends SourceRoute, Candidate {
  /** A core, keepers or another's reservation keep miners from the source. */
  isTaken: boolean;
  /** The mine is taken, or raiders are on its path, so no creep sets out for it. */
  isClosed: boolean;
  /** Whether its haulers have two CARRY for each MOVE. */
  hasRoadBody: boolean;
  /** What a remote gives and uses. */
  account?: Account;
  /** The mine is no longer chosen, and is worked only until its miner dies. */
  isEnding?: true;
}

export interface MiningPlan {
  /** The mines at home, the nearest first, and then the remotes, the best first. */
  mines: Mine[];
  /** Home, and the rooms that the mines' paths cross. */
  rooms: string[];
  /** The remotes that the spawns would have time for, but whose CPU is too dear. */
  outbid: Mine[];
  /** What a body part would earn in the best remote that the spawns have no time for. */
  partPrice: number;
  /** The rooms that are near enough to be remotes, with the number of exits to each. */
  around: Map<string, number>;
  /** The body parts that the spawns could keep alive beyond those that the mines take. */
  spareParts: number;
  limit: Limit;
}
