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

/** Whether the attackers, or the healers, are too few or too old to finish the work. */
function isShortHanded(team: readonly Unit[], { room, hits, pairs, walk }: BankTrip): boolean {
  if (hits <= 0 || lasting(team, walk).length >= pairs) return false;
  const ticksAtBank = sumBy(team, unit => {
    const walkLeft = unit.room === room ? 0 : walk;
    return ticksToLive(unit) - walkLeft;
  });
  return ticksAtBank < ticksToBreak(hits, 1) + LAST_TICKS * pairs;
}

/** Haulers are asked for once the bank would fall before they could all be spawned and there. */
function needsHauler(trip: BankTrip, { attackers, haulers }: Crew): boolean {
  const { hits, walk, power } = trip;
  const haulersDue = Math.ceil(power / BANK_HAULER_LOAD);
  if (lasting(haulers, walk).length >= haulersDue) return false;
  if (hits === 0) return true;
  const atWork = attackers.filter(unit => isWithin(unit, trip, 1)).length;
  return ticksToBreak(hits, atWork) < walk + EARLY_TICKS + (haulersDue * spawnTimeOf(BANK_HAULER)) / 2;
}

function reinforce(trip: BankTrip, crew: Crew): SpawnRequest[] {
  const { attackers, healers } = crew;
  const request = (role: string, parts: Parts): SpawnRequest[] =>
    highwayRequests(trip.room, role, parts, 'a power bank');
  const isHealersTurn = lasting(healers, trip.walk).length <= lasting(attackers, trip.walk).length;
  if (isHealersTurn && isShortHanded(healers, trip)) return request('bankHealer', BANK_HEALER);
  if (isShortHanded(attackers, trip)) return request('bankAttacker', BANK_ATTACKER);
  if (needsHauler(trip, crew)) return request('bankHauler', BANK_HAULER);
  return [];
}

function attackBank(trip: BankTrip, bank: StructurePowerBank | null, { attackers, haulers }: Crew): void {
  const areHaulersNear = haulers.filter(({ room }) => room === trip.room).length * BANK_HAULER_LOAD >= trip.power;
  const isNearlyDown = ticksToBreak(trip.hits, trip.pairs) < LAST_TICKS / 2;
  const waitsForHaulers = isNearlyDown && !areHaulersNear;
  for (const unit of attackers) {
    const { creep } = unit;
    if (!travel(unit, near(trip)) || !bank) continue;
    const hasTimeToWait = Math.min(trip.decay - Game.time, ticksToLive(unit)) > LAST_TICKS;
    if (waitsForHaulers && hasTimeToWait) continue;
    // The attacker's MOVE parts take the returned damage, so its weapons are whole until half its hits are gone.
    if (creep.hits > creep.hitsMax / 2) act(creep, 'attack', bank);
  }
}

/** A healer keeps to an attacker that is beside it, and otherwise takes the worst hurt. */
function patientFor(healer: Unit, attackers: readonly Unit[]): Unit | undefined {
  return maxBy(attackers, ({ creep, tile }) => {
    const bonus = range(tile, healer.tile) <= 1 ? creep.hitsMax : 0;
    return bonus - creep.hits / 2;
  });
}

function healAttackers(trip: BankTrip, { attackers, healers }: Crew): void {
  const untended = attackers.filter(unit => isWithin(unit, trip, 1));
  for (const unit of healers) {
    const patient = patientFor(unit, untended);
    if (!patient || unit.room !== trip.room) {
      travel(unit, near(trip, WAITING_RANGE - 1));
      continue;
    }
    _.pull(untended, patient);
    if (travel(unit, near(patient)) && patient.creep.hits < patient.creep.hitsMax)
      act(unit.creep, 'heal', patient.creep);
  }
}

function breakBank(trip: BankTrip, bank: StructurePowerBank | null, crew: Crew): void {
  attackBank(trip, bank, crew);
  healAttackers(trip, crew);
  for (const unit of crew.haulers) travel(unit, near(trip, WAITING_RANGE));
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
  if (isTaken && !trip.isBegun) return 'another player was there first';
  return undefined;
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
    if (!trip) return { state: undefined, spawns: [] };
    return { state: undefined, spawns: reinforce(trip, crewOf(creeps)) };
  },

  run(_state, { target: id, colony }, creeps) {
    const trip = bankTrips.get(id);
    if (!trip) return;
    const crew = crewOf(creeps);
    const isInSight = trip.room in Game.rooms;
    const standing = Game.getObjectById(id as Id<StructurePowerBank>);
    const hasFallen = isInSight && !standing;
    if (isInSight) trip.hits = standing?.hits ?? 0;
    if (hasFallen) noteBankBroken(id);
    const objection = objectionToTrip(id, trip);
    if (objection) return endTrip(id, objection);
    if (hasFallen && !collectPower(trip, colony, crew)) return endTrip(id, 'no power is left there');
    if (crew.attackers.some(unit => isWithin(unit, trip, 1))) trip.isBegun = true;
    // At the bank each creep waits for others: for a healer, for a free tile, or for the last attack.
    for (const unit of creeps) if (isWithin(unit, trip, WAITING_RANGE)) standBy(unit);
    if (trip.hits > 0) breakBank(trip, standing, crew);
    else if (!isInSight) crew.haulers.forEach(unit => travel(unit, near(trip)));
  },

  explain: ({ memory }, _state, { target }) => `${DOING[memory.role]} in ${bankTrips.get(target)?.room}`,
};
