// Breaks a power bank with pairs of an attacker and a healer, and has haulers there when it falls.
import _ from 'lodash';
import * as v from 'valibot';
import type { Colony } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { range } from '../grid/tile';
import { fillUp } from '../logistics/fetch';
import { accountTask, type MissionType, type SpawnRequest } from '../mission/mission';
import { retire } from '../mission/registry';
import { lasting } from '../mission/spawning/staffing';
import { standBy } from '../movement/moves';
import { isWithin, near, travel } from '../movement/travel';
import { type Parts, spawnTimeOf } from '../rules/body';
import { BANK_ATTACKER, BANK_HAULER, BANK_HAULER_LOAD, BANK_HEALER, pairsFor, ticksToBreak } from '../rules/highways';
import { amountOf } from '../rules/resources';
import { expectWithin } from '../runtime/deadline';
import { act } from '../runtime/intents';
import { log } from '../runtime/journal';
import { Records } from '../runtime/records';
import { setting } from '../runtime/settings/settings';
import { FLAG, NUMBER } from '../runtime/state/shapes';
import { resourcesIn, wantedIn } from '../stock/holdings';
import { maxBy, sumBy } from '../util/lists';
import { BANK, type Bank, knownBanks, noteBankBroken, workTilesAt } from '../world/intel/highways';
import { isAvoided } from '../world/intel/intel';
import { stockOf, totalOf } from '../world/stocks';
import { ticksToLive, type Unit } from '../world/units';
import { EXPEDITION_FIELDS, highwayRequests, planExpedition, PROSPECTING_PERIOD } from './expeditions';

const BANK_TRIP = v.object({
  ...EXPEDITION_FIELDS,
  ...BANK.entries,
  pairs: NUMBER,
  /** One of our attackers has reached the bank. */
  isBegun: FLAG,
});
type BankTrip = v.InferOutput<typeof BANK_TRIP>;

/** Haulers wait this far off, clear of the pairs. */
const WAITING_RANGE = 4;

/** Haulers are spawned to arrive this many ticks early, because dropped power decays. */
const EARLY_TICKS = 250;

/** The last attacks wait for the haulers, unless the bank or the attacker has only this long left. */
const LAST_TICKS = 20;

/** Dropped power is looked for until this long after the bank would have decayed. */
const SPILT_TICKS = 1000;

const bankTrips = new Records('bankTrips', { keyedBy: 'object', shape: BANK_TRIP, journal: 'order' });

/** A colony makes one trip at a time, and only while it is short of power to process. */
function wantsPower(colony: Colony): boolean {
  const isShort = amountOf(resourcesIn(colony), RESOURCE_POWER) < amountOf(wantedIn(colony), RESOURCE_POWER);
  return isShort && bankTrips.all().every(([, { home }]) => home !== colony.name);
}

function considerBank(id: string, known: Bank): void {
  if (bankTrips.has(id) || known.isTaken) return;
  const expedition = planExpedition(known.room, BANK_HEALER, wantsPower);
  if (!expedition) return;
  const { home, walk, colony } = expedition;
  const ticksLeft = known.decay - Game.time;
  const pairs = pairsFor({ ...known, workTiles: workTilesAt(known), ticksLeft, walk, spawns: colony.spawns.length });
  if (pairs === 0) return;
  expectWithin(bankTrips.start(id, { ...known, home, walk, pairs }), ticksLeft + SPILT_TICKS);
  log('order', `${home} goes for ${known.power} power in ${known.room}.`);
}

export const choosingBanks = accountTask('choosingBanks', PROSPECTING_PERIOD, () => {
  if (!setting('banks')) return;
  for (const [id, known] of knownBanks()) considerBank(id, known);
});

type Crew = Record<'attackers' | 'healers' | 'haulers', Unit[]>;

function crewOf(creeps: readonly Unit[]): Crew {
  const withRole = (role: string): Unit[] => creeps.filter(({ memory }) => memory.role === role);
  return { attackers: withRole('bankAttacker'), healers: withRole('bankHealer'), haulers: withRole('bankHauler') };
}

function reinforce(trip: BankTrip, { attackers, healers, haulers }: Crew): SpawnRequest[] {
  const { hits, pairs, walk, power } = trip;
  // In ticks at the bank, summed over the team.
  const workLeft = (team: Unit[]): number =>
    sumBy(team, unit => ticksToLive(unit) - (unit.room === trip.room ? 0 : walk));
  const lacks = (team: Unit[]): boolean =>
    lasting(team, walk).length < pairs && workLeft(team) < ticksToBreak(hits, 1) + LAST_TICKS * pairs;
  const haulersDue = Math.ceil(power / BANK_HAULER_LOAD);
  const atWork = attackers.filter(unit => isWithin(unit, trip, 1)).length;
  const isFalling =
    hits === 0 || ticksToBreak(hits, atWork) < walk + EARLY_TICKS + (haulersDue * spawnTimeOf(BANK_HAULER)) / 2;
  const request = (role: string, parts: Parts): SpawnRequest[] =>
    highwayRequests(trip.room, role, parts, 'a power bank');
  if (hits > 0 && lacks(healers) && lasting(healers, walk).length <= lasting(attackers, walk).length)
    return request('bankHealer', BANK_HEALER);
  if (hits > 0 && lacks(attackers)) return request('bankAttacker', BANK_ATTACKER);
  return isFalling && lasting(haulers, walk).length < haulersDue ? request('bankHauler', BANK_HAULER) : [];
}

function breakBank(trip: BankTrip, bank: StructurePowerBank | null, { attackers, healers, haulers }: Crew): void {
  const areHaulersNear = haulers.filter(({ room }) => room === trip.room).length * BANK_HAULER_LOAD >= trip.power;
  const isNearlyDown = ticksToBreak(trip.hits, trip.pairs) < LAST_TICKS / 2;
  for (const unit of attackers) {
    const { creep } = unit;
    const isHeld = isNearlyDown && !areHaulersNear && Math.min(trip.decay - Game.time, ticksToLive(unit)) > LAST_TICKS;
    // The attacker's MOVE parts take the returned damage, so its weapons are whole until half its hits are gone.
    if (travel(unit, near(trip)) && bank && !isHeld && creep.hits > creep.hitsMax / 2) act(creep, 'attack', bank);
  }
  const adjacent = attackers.filter(unit => isWithin(unit, trip, 1));
  for (const unit of healers) {
    // A healer keeps to an attacker that is beside it, and otherwise takes the worst hurt.
    const patient = maxBy(
      adjacent,
      ({ creep, tile }) => (range(tile, unit.tile) <= 1 ? creep.hitsMax : 0) - creep.hits / 2,
    );
    if (!patient || unit.room !== trip.room) {
      travel(unit, near(trip, WAITING_RANGE - 1));
      continue;
    }
    _.pull(adjacent, patient);
    if (travel(unit, near(patient)) && patient.creep.hits < patient.creep.hitsMax)
      act(unit.creep, 'heal', patient.creep);
  }
  for (const unit of haulers) travel(unit, near(trip, WAITING_RANGE));
}

/** The power lies in the bank's ruin, and then on the ground. Tells whether any is left. */
function collectPower(trip: BankTrip, colony: Colony, { attackers, healers, haulers }: Crew): boolean {
  const room = Game.rooms[trip.room];
  const piles = room.find(FIND_DROPPED_RESOURCES).filter(({ resourceType }) => resourceType === RESOURCE_POWER);
  const stocks = [...room.find(FIND_RUINS), ...piles]
    .map(holder => stockOf(holder, RESOURCE_POWER))
    .filter(({ tile }) => tile === trip.tile);
  trip.power = totalOf(stocks);
  [...attackers, ...healers].forEach(retire);
  for (const unit of haulers) if (!fillUp(unit, colony, stocks)) retire(unit);
  return trip.power > 0;
}

function endTrip(id: string, reason: string): void {
  bankTrips.end(id, `The trip to the power bank in ${bankTrips.get(id)?.room} is over: ${reason}.`);
}

/** Why the trip is of no more use, if that is so. */
function objectionToTrip(id: string, trip: BankTrip): string | undefined {
  if (!setting('banks')) return 'the setting banks is off';
  if (isAvoided(trip.room)) return 'the room is being avoided';
  if (trip.hits > 0 && Game.time + ticksToBreak(trip.hits, trip.pairs) > trip.decay)
    return 'it would decay before it is broken';
  const isTaken = knownBanks().some(([other, known]) => other === id && known.isTaken);
  return isTaken && !trip.isBegun ? 'another player was there first' : undefined;
}

const DOING: Record<string, string> = {
  bankAttacker: 'breaking the power bank',
  bankHealer: 'healing the attackers of the power bank',
  bankHauler: 'fetching the power of the bank',
};

export const bank: MissionType<undefined> = {
  name: 'bank',
  roles: Object.keys(DOING),
  lasting: {
    records: bankTrips,
    homeOf: id => homeFor(bankTrips.get(id)!.home),
    onOverdue: id => endTrip(id, 'the power has decayed'),
  },
  period: 20,
  rank: 'routine',
  fights: true,
  worksOutside: true,

  plan({ target, creeps }) {
    const trip = bankTrips.get(target);
    return { state: undefined, spawns: trip ? reinforce(trip, crewOf(creeps)) : [] };
  },

  run(_state, { target: id, colony }, creeps) {
    const trip = bankTrips.get(id);
    if (!trip) return;
    const crew = crewOf(creeps);
    const room = Game.rooms[trip.room] as Room | undefined;
    const standing = Game.getObjectById(id as Id<StructurePowerBank>);
    if (room) trip.hits = standing?.hits ?? 0;
    if (room && !standing) noteBankBroken(id);
    const objection = objectionToTrip(id, trip);
    if (objection) return endTrip(id, objection);
    if (room && !standing && !collectPower(trip, colony, crew)) return endTrip(id, 'no power is left there');
    if (crew.attackers.some(unit => isWithin(unit, trip, 1))) trip.isBegun = true;
    // At the bank each creep waits for others: for a healer, for a free tile, or for the last attack.
    for (const unit of creeps) if (isWithin(unit, trip, WAITING_RANGE)) standBy(unit);
    if (trip.hits > 0) breakBank(trip, standing, crew);
    else if (!room) crew.haulers.forEach(unit => travel(unit, near(trip)));
  },

  explain: ({ memory }, _state, { target }) => `${DOING[memory.role]} in ${bankTrips.get(target)?.room}`,
};
