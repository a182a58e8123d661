// What one source gives and uses, with the bodies that suit its route and the prices.
import { costOf, type Parts } from './body';
import { type Account, creepAccount, NO_WORK, plus, type Prices, profitOf, unitsWorthBuying } from './prices';
import {
  haulerBody,
  KEEPER_KILLER,
  minerBody,
  reserverBody,
  upgraderBody,
  type Walk,
  walkTime,
  withMoveFor,
} from './worker-bodies';

/** What a route is like for a creep that carries a load. */
export interface Haul extends Walk {
  /** The steps from the source to the store. */
  distance: number;
  /** Ticks there and back, for a hauler with one MOVE for each CARRY. It is 0 for a source with a link. */
  trip: number;
}

export interface Candidate extends Haul {
  room: string;
  /** Energy a tick. */
  rate: number;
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
  /** The source has a miner, so leaving it would waste its creeps, roads and reservation. */
  isWorked?: boolean;
}

/** What hostiles take from a source. */
export interface Burden {
  /** The share of the time in which the source can be worked. */
  openShare: number;
  /** What guards and lost creeps cost in a creep's lifetime, in energy and in body parts. */
  energy: number;
  parts: number;
}

export interface Means {
  /** What a body may cost. */
  energy: number;
  spawns: number;
  /** Ticks from the spawn to the controller. Undefined where the colony spawns no more upgraders for more energy. */
  controllerWalk: number | undefined;
  /** Body parts that the spawns can keep alive. */
  parts: number;
  prices: Prices;
}

/** Refilling, waiting and detours make trips this much longer than the bare walk. */
const TRIP_SLACK = 1.03;

/** The energy a tick that repairs a tile of road, with the wear of one source's haulers. */
const ROAD_UPKEEP = 0.0015;

/** In energy a tick. A pile loses one for each 1,000 that it holds or has begun, and a container takes repair. */
export const SPILLAGE = { pile: 1.2, container: 0.5, handedOver: 0.3 };

export function spillageAt({ isHandedOver, hasContainer }: Candidate): number {
  if (isHandedOver) return SPILLAGE.handedOver;
  return hasContainer ? SPILLAGE.container : SPILLAGE.pile;
}

/** The WORK that empties the source. */
export const workFor = ({ rate }: Candidate): number => Math.ceil(rate / HARVEST_POWER);

/** One WORK with its share of MOVE. */
const MINING_UNIT: Parts = { work: 1, move: 0.3 };

/** A larger miner fills a container or a link faster than it is emptied. */
const MOST_WORK = 20;

/** A link takes no more than this much CARRY holds while it still waits to send. */
const MOST_CARRY = 8;

/** The harvests a tick that empty the source. */
const harvestsBy = (work: number, { rate }: Candidate): number => rate / (work * HARVEST_POWER);

function minersWork(source: Candidate, prices: Prices): number {
  // One more WORK empties the source early, which leaves time for the container.
  const least = workFor(source) + Number(source.hasContainer === true);
  return Math.max(least, Math.min(MOST_WORK, unitsWorthBuying(MINING_UNIT, harvestsBy(1, source), prices)));
}

function minersCarry(source: Candidate, work: number, prices: Prices): number {
  if (source.trip > 0) return Number(source.hasContainer === true || source.isHandedOver);
  // Each load that goes into a link is an intent too, and a harvest has to fit beside the last.
  const least = Math.ceil((2 * work * HARVEST_POWER) / CARRY_CAPACITY);
  return Math.max(least, Math.min(MOST_CARRY, unitsWorthBuying({ carry: 1 }, source.rate / CARRY_CAPACITY, prices)));
}

/** More WORK mines the same in fewer intents, so a miner grows as CPU gets dearer. */
export function minerFor(source: Candidate, energy: number, prices: Prices): Parts {
  const work = minersWork(source, prices);
  let carry = minersCarry(source, work, prices);
  if (energy < costOf({ work, carry, move: 1 })) carry = Math.min(1, carry);
  return withMoveFor(source, minerBody(energy, work, carry));
}

/** A hauler with two CARRY for each MOVE takes twice as long over ground that has no road. */
export const tripWith = (hasRoadBody: boolean, { trip, offRoad }: Haul): number =>
  hasRoadBody ? trip + offRoad : trip;

/** The CARRY that keeps up with this much energy a tick, on a round trip of this many ticks. */
export const carryToHaul = (flow: number, trip: number): number => (flow * trip * TRIP_SLACK) / CARRY_CAPACITY;

function haulingAccount(route: Haul, flow: number, hasRoadBody: boolean, energy: number): Account {
  if (route.trip === 0) return NO_WORK;
  const body = haulerBody(energy, hasRoadBody);
  const trip = tripWith(hasRoadBody, route);
  const moves = Math.min(1, (2 * route.distance) / trip);
  return plus(NO_WORK, creepAccount(body, moves), carryToHaul(flow, trip) / (body.carry ?? 1));
}

/** Whether haulers with two CARRY for each MOVE do the route for less. */
export function suitsRoadBody(source: Candidate, { energy, prices }: Means): boolean {
  const profitWith = (hasRoadBody: boolean): number =>
    profitOf(haulingAccount(source, source.rate, hasRoadBody, energy), prices);
  return source.onRoad > 0 && profitWith(true) > profitWith(false);
}

/** The creeps that it takes to have one at the source all the time. */
const withRelief = (life: number, walk: number): number => CREEP_LIFE_TIME / Math.max(1, life - walk);

/** What the source's room takes, however many of its sources are mined: a reserver or a keeper killer. */
export function roomAccountFor({ needsReserver, needsKeeperKiller, distance }: Candidate, means: Means): Account {
  if (needsKeeperKiller) return plus(NO_WORK, creepAccount(KEEPER_KILLER), withRelief(CREEP_LIFE_TIME, distance));
  if (!needsReserver) return NO_WORK;
  const body = reserverBody(means.energy, means.spawns);
  const reserver = creepAccount(body);
  reserver.cpu *= CREEP_CLAIM_LIFE_TIME / CREEP_LIFE_TIME;
  return plus(NO_WORK, reserver, withRelief(CREEP_CLAIM_LIFE_TIME, distance) / (body.claim ?? 1));
}

function miningAccount(source: Candidate, { energy, prices }: Means): Account {
  const body = minerFor(source, energy, prices);
  const harvests = harvestsBy(body.work ?? 1, source);
  const miners = Math.ceil(harvests);
  const intents = harvests / miners + source.distance / CREEP_LIFE_TIME;
  return plus(NO_WORK, creepAccount(body, intents), miners * withRelief(CREEP_LIFE_TIME, walkTime(source, body)));
}

/** The source's own account, without its room's. It has the upgraders that spend what it nets. */
export function accountFor(source: Candidate, means: Means): Account {
  const { energy, controllerWalk } = means;
  const { openShare = 1, energy: lost = 0, parts = 0 } = source.burden ?? {};
  const flow = (source.rate - spillageAt(source)) * openShare;
  const net = flow - lost / CREEP_LIFE_TIME - source.onRoad * ROAD_UPKEEP;
  let account = plus(miningAccount(source, means), { net, parts });
  account = plus(account, haulingAccount(source, flow, suitsRoadBody(source, means), energy));
  if (source.isHandedOver) account = plus(account, creepAccount(haulerBody(energy, false)));
  if (controllerWalk === undefined) return account;
  const upgrader = upgraderBody(energy, controllerWalk);
  return plus(account, creepAccount(upgrader), Math.max(0, account.net) / (upgrader.work ?? 1));
}
