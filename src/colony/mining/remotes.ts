// Which remote sources to work. Pure: spawn time and CPU are the budgets, and net energy for each part is the measure.
import { type Parts, costOf, sizeOf } from '../../rules/body';
import { maxBy } from '../../util/lists';
import { WARDEN, haulerBody, minerBody, reserverBody, upgraderBody } from './bodies';

export interface Candidate {
  room: string;
  /** Energy a tick. */
  rate: number;
  /** Ticks there, and there and back. */
  distance: number;
  trip: number;
  needsReserver: boolean;
  needsWarden?: boolean;
  /**
   * Any pile loses energy each tick, which is a quarter of what a small miner digs. So small miners hold their energy
   * until they can hand it to a hauler, and one more hauler is kept for each mine so that one is always there.
   */
  isHandedOver: boolean;
}

export interface Means {
  /** What a body may cost. */
  energy: number;
  isPaved: boolean;
  /** Ticks from the spawn to the controller. */
  depotWalk: number;
  /** Body parts that the spawns can keep alive, and creeps that the CPU can run. */
  parts: number;
  creeps: number;
}

/** What a source gives, and the parts and creeps that are alive on average to mine, haul and spend it. */
export interface Account {
  net: number;
  parts: number;
  creeps: number;
}

/** Refilling, waiting and detours make trips this much longer than the bare walk. */
export const TRIP_SLACK = 1.03;

/** A pile loses at least one energy a tick, and a container a little less. Handing over misses about a third. */
export const spillageAt = ({ isHandedOver }: Candidate): number => (isHandedOver ? 0.3 : 1);

/** With less than this share of a source left over, one dead hauler eats the profit. */
const LEAST_NET = 0.18;

export function accountFor(candidate: Candidate, { energy, isPaved, depotWalk }: Means): Account {
  const { rate, distance, trip, needsReserver, isHandedOver } = candidate;
  const flow = rate - spillageAt(candidate);
  const account = { net: flow, parts: 0, creeps: 0 };
  const employ = (body: Parts, count: number): void => {
    account.net -= (count * costOf(body)) / CREEP_LIFE_TIME;
    account.parts += count * sizeOf(body);
    account.creeps += count;
  };
  const relief = (life: number): number => CREEP_LIFE_TIME / Math.max(1, life - distance);
  const miner = minerBody(energy, Math.ceil(rate / HARVEST_POWER), Number(isHandedOver));
  employ(miner, Math.ceil(rate / HARVEST_POWER / (miner.work ?? 1)) * relief(CREEP_LIFE_TIME));
  const hauler = haulerBody(energy, isPaved);
  employ(hauler, (flow * trip * TRIP_SLACK) / ((hauler.carry ?? 1) * CARRY_CAPACITY) + Number(isHandedOver));
  if (needsReserver) {
    const reserver = reserverBody(energy);
    const count = relief(CREEP_CLAIM_LIFE_TIME) / (reserver.claim ?? 1);
    employ(reserver, count);
    account.creeps -= count * (1 - CREEP_CLAIM_LIFE_TIME / CREEP_LIFE_TIME);
  }
  if (candidate.needsWarden) employ(WARDEN, relief(CREEP_LIFE_TIME));
  const upgrader = upgraderBody(energy, depotWalk);
  employ(upgrader, Math.max(0, account.net) / (upgrader.work ?? 1));
  return account;
}

/** The best first, as many as the means allow. One reserver or warden serves all the sources of its room. */
export function chooseRemotes<T extends Candidate>(
  candidates: readonly T[],
  means: Means,
): { chosen: T[]; isCpuBound: boolean } {
  const chosen: T[] = [];
  let { parts, creeps } = means;
  const accounts = candidates.map(candidate => ({
    reserving: accountFor(candidate, means),
    free: accountFor({ ...candidate, needsReserver: false, needsWarden: false }, means),
  }));
  const accountOf = (candidate: T, share: number): Account => {
    const { reserving, free } = accounts[candidates.indexOf(candidate)];
    const alone = chosen.some(({ room }) => room === candidate.room) ? free : reserving;
    const blend = (key: keyof Account): number => free[key] + (alone[key] - free[key]) * share;
    return { net: blend('net'), parts: blend('parts'), creeps: blend('creeps') };
  };
  const merit = (candidate: T): number => {
    const { net, parts: needed } = accountOf(
      candidate,
      1 / candidates.filter(({ room }) => room === candidate.room).length,
    );
    return chosen.includes(candidate) || net < LEAST_NET * candidate.rate ? -Infinity : net / needed;
  };
  for (let best = maxBy(candidates, merit); best; best = maxBy(candidates, merit)) {
    const account = accountOf(best, 1);
    // The last one is taken if half of it fits: a mine that is short of haulers still pays, and an idle spawn does not.
    if (account.parts / 2 > parts) break;
    if (account.creeps > creeps) return { chosen, isCpuBound: true };
    parts -= account.parts;
    creeps -= account.creeps;
    chosen.push(best);
  }
  return { chosen, isCpuBound: false };
}
