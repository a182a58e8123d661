// Which remote sources to work. Pure: spawn time is the budget, and net energy for each part is the measure.
import { costOf, type Parts, sizeOf } from './body';
import { maxBy } from '../util/lists';
import { haulerBody, KEEPER_KILLER, minerBody, reserverBody, upgraderBody, withMoveFor } from './worker-bodies';

export interface Candidate {
  room: string;
  /** Energy a tick. */
  rate: number;
  /** Ticks there, and there and back. */
  distance: number;
  trip: number;
  needsReserver: boolean;
  needsKeeperKiller?: boolean;
  /**
   * Any pile loses energy each tick, which is a quarter of what a small miner harvests. So small miners hold their
   * energy until they can hand it to a hauler, and each mine gets one more hauler so that one is always there.
   */
  isHandedOver: boolean;
  /** The miner keeps a container under it, in a remote. */
  hasContainer?: boolean;
  burden?: Burden;
  /** The player wants the source worked, whether or not it pays. */
  isForced?: boolean;
}

/** What hostiles take from a source. */
export interface Burden {
  /** The share of the time in which the source can be worked. */
  openShare: number;
  /** What guards and lost creeps cost in a creep's lifetime, in energy and in body parts. */
  energy: number;
  parts: number;
  /** The source is being worked, so leaving it would waste its creeps, roads and reservation. */
  isWorked: boolean;
}

export interface Means {
  /** What a body may cost. */
  energy: number;
  isPaved: boolean;
  /** Ticks from the spawn to the controller. */
  controllerWalk: number;
  /** Body parts that the spawns can keep alive. */
  parts: number;
}

/** What a source gives, and the parts and creeps that are alive on average to mine, haul and spend it. */
export interface Account {
  net: number;
  parts: number;
  creeps: number;
}

/** Refilling, waiting and detours make trips this much longer than the bare walk. */
export const TRIP_SLACK = 1.03;

/** A pile loses at least one energy a tick, and a remote's container takes half of that. Handing over misses a third. */
export function spillageAt({ isHandedOver, hasContainer }: Candidate): number {
  if (isHandedOver) return 0.3;
  return hasContainer ? 0.5 : 1;
}

/** With less than this share of a source left over, one dead hauler eats the profit. */
const LEAST_NET = 0.18;

export const pays = ({ rate }: Candidate, { net }: Account): boolean => net >= LEAST_NET * rate;

/** More than any source's net energy for each part. */
const FORCED_MERIT = 1000;

/** A rival who finds that we give way follows us to the next remote, so one that is worked is held at some loss. */
const HOLDING_BONUS = 1.5;

export function accountFor(candidate: Candidate, { energy, isPaved, controllerWalk }: Means): Account {
  const { rate, distance, trip, needsReserver, isHandedOver, hasContainer, burden } = candidate;
  const flow = (rate - spillageAt(candidate)) * (burden?.openShare ?? 1);
  const account = { net: flow - (burden?.energy ?? 0) / CREEP_LIFE_TIME, parts: burden?.parts ?? 0, creeps: 0 };
  const employ = (body: Parts, count: number): void => {
    account.net -= (count * costOf(body)) / CREEP_LIFE_TIME;
    account.parts += count * sizeOf(body);
    account.creeps += count;
  };
  const relief = (life: number): number => CREEP_LIFE_TIME / Math.max(1, life - distance);
  const work = Math.ceil(rate / HARVEST_POWER) + Number(!!hasContainer);
  const miner = withMoveFor(distance, minerBody(energy, work, Number(isHandedOver || !!hasContainer)));
  employ(miner, Math.ceil(rate / HARVEST_POWER / (miner.work ?? 1)) * relief(CREEP_LIFE_TIME));
  const hauler = haulerBody(energy, isPaved);
  employ(hauler, (flow * trip * TRIP_SLACK) / ((hauler.carry ?? 1) * CARRY_CAPACITY) + Number(isHandedOver));
  if (needsReserver) {
    const reserver = reserverBody(energy);
    const count = relief(CREEP_CLAIM_LIFE_TIME) / (reserver.claim ?? 1);
    employ(reserver, count);
    account.creeps -= count * (1 - CREEP_CLAIM_LIFE_TIME / CREEP_LIFE_TIME);
  }
  if (candidate.needsKeeperKiller) employ(KEEPER_KILLER, relief(CREEP_LIFE_TIME));
  const upgrader = upgraderBody(energy, controllerWalk);
  employ(upgrader, Math.max(0, account.net) / (upgrader.work ?? 1));
  return account;
}

/** An account with a share of what its room's reserver or keeper killer adds to it. */
function blend(free: Account, alone: Account, share: number): Account {
  const mix = (key: keyof Account): number => free[key] + (alone[key] - free[key]) * share;
  return { net: mix('net'), parts: mix('parts'), creeps: mix('creeps') };
}

/** A worked source's merit is raised by this factor, which never makes it better than it would be in peace. */
function holdingBonusOf(candidate: Candidate, means: Means): number {
  if (!candidate.burden?.isWorked) return 1;
  const [now, inPeace] = [candidate, { ...candidate, burden: undefined }].map(source => accountFor(source, means));
  return now.net > 0 ? Math.min(HOLDING_BONUS, inPeace.net / inPeace.parts / (now.net / now.parts)) : HOLDING_BONUS;
}

/** The best remotes first, as many as the means allow. One reserver or keeper killer serves all sources in its room. */
export function chooseRemotes<T extends Candidate>(candidates: readonly T[], means: Means): [T, Account][] {
  const chosen: T[] = [];
  let { parts } = means;
  const accounts = candidates.map(candidate => ({
    reserving: accountFor(candidate, means),
    free: accountFor({ ...candidate, needsReserver: false, needsKeeperKiller: false }, means),
  }));
  const accountOf = (candidate: T, share: number): Account => {
    const { reserving, free } = accounts[candidates.indexOf(candidate)];
    const alone = chosen.some(({ room }) => room === candidate.room) ? free : reserving;
    return blend(free, alone, share);
  };
  const merit = (candidate: T): number => {
    const account = accountOf(candidate, 1 / candidates.filter(({ room }) => room === candidate.room).length);
    if (chosen.includes(candidate) || !(candidate.isForced || pays(candidate, account))) return -Infinity;
    return (account.net / account.parts) * holdingBonusOf(candidate, means) + (candidate.isForced ? FORCED_MERIT : 0);
  };
  for (let best = maxBy(candidates, merit); best; best = maxBy(candidates, merit)) {
    const account = accountOf(best, 1);
    // The last remote is taken if half of it fits: a mine that is short of haulers
    // still pays, and an idle spawn does not.
    if (account.parts / 2 > parts && !best.isForced) break;
    parts -= account.parts;
    chosen.push(best);
  }
  return chosen.map(candidate => {
    const { reserving, free } = accounts[candidates.indexOf(candidate)];
    return [candidate, blend(free, reserving, 1 / chosen.filter(({ room }) => room === candidate.room).length)];
  });
}

/** The share of loads that go to the controller rather than to the spawn. */
export const UPGRADE_SHARE = 0.6;

/** Three rooms away, the haulers eat most of what a source gives. */
export const REMOTE_DEPTH = 2;
