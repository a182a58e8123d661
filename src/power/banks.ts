// Breaks a power bank with pairs of an attacker and a healer, and has haulers there when it falls.
import _ from 'lodash';
import { homeFor } from '../colony/nearest';
import { range, tileOf } from '../grid/tile';
import { resourcesIn, wantedIn } from '../stock/holdings';
import type { MissionType, SpawnRequest } from '../mission/mission';
import { retire } from '../mission/registry';
import { lasting } from '../mission/spawning/staffing';
import { standBy } from '../movement/moves';
import { isWithin, near, travel } from '../movement/travel';
import { type Parts, spawnTimeOf } from '../rules/body';
import { BANK_ATTACKER, BANK_HAULER, BANK_HAULER_LOAD, BANK_HEALER, pairsFor, ticksToBreak } from '../rules/highways';
import { amountOf } from '../rules/resources';
import { act } from '../runtime/intents';
import { log } from '../runtime/journal';
import { prune, section } from '../runtime/state/memory';
import { setting } from '../runtime/settings/settings';
import { maxBy, sumBy } from '../util/lists';
import { type Bank, forgetBank, knownBanks, workTilesAt } from '../world/intel/highways';
import { isAvoided } from '../world/intel/intel';
import { ticksToLive, type Unit } from '../world/units';
import { type Expedition, highwayRequests, planExpedition } from './expeditions';

interface BankTrip extends Expedition, Bank {
  pairs: number;
  /** One of our attackers has reached the bank. */
  isBegun?: true;
}

/** Haulers wait this far off, clear of the pairs. */
const WAITING_RANGE = 4;

/** Haulers are spawned to arrive this many ticks early, because dropped power decays. */
const EARLY_TICKS = 250;

/** The last attacks wait for the haulers, unless the bank or the attacker has only this long left. */
const LAST_TICKS = 20;

/** Dropped power is looked for until this long after the bank would have decayed. */
const SPILT_TICKS = 1000;

const bankTrips = section<BankTrip>('bankTrips');

/** Starts bank trips: one at a time for each colony, and only for a colony that is short of power to process. */
export function reviewBanks(): void {
  prune(bankTrips(), ({ room, decay }) => setting('banks') && Game.time < decay + SPILT_TICKS && !isAvoided(room));
  for (const [id, bank] of setting('banks') ? knownBanks() : []) {
    const plan =
      !bankTrips()[id] &&
      !bank.isTaken &&
      planExpedition(
        bank.room,
        BANK_HEALER,
        colony =>
          amountOf(resourcesIn(colony), RESOURCE_POWER) < amountOf(wantedIn(colony), RESOURCE_POWER) &&
          Object.values(bankTrips()).every(trip => trip?.home !== colony.name),
      );
    if (!plan) continue;
    const { home, walk, colony } = plan;
    const pairs = pairsFor({
      ...bank,
      workTiles: workTilesAt(bank),
      ticksLeft: bank.decay - Game.time,
      walk,
      spawns: colony.spawns.length,
    });
    if (pairs === 0) continue;
    bankTrips()[id] = { ...bank, home, walk, pairs };
    log('order', `${home} goes for ${bank.power} power in ${bank.room}.`);
  }
}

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
function collectPower(trip: BankTrip, room: Room, { attackers, healers, haulers }: Crew): boolean {
  const isHere = ({ pos }: RoomObject): boolean => tileOf(pos) === trip.tile;
  const ruin = room.find(FIND_RUINS).find(each => isHere(each) && each.store.power > 0);
  const pile = room.find(FIND_DROPPED_RESOURCES).find(each => isHere(each) && each.resourceType === RESOURCE_POWER);
  [...attackers, ...healers].forEach(retire);
  for (const unit of haulers) {
    if (unit.creep.store.getFreeCapacity() === 0) retire(unit);
    else if (!travel(unit, near(trip))) continue;
    else if (ruin) act(unit.creep, 'withdraw', ruin, RESOURCE_POWER);
    else if (pile) act(unit.creep, 'pickup', pile);
  }
  trip.power = (ruin?.store.power ?? 0) + (pile?.amount ?? 0);
  return trip.power > 0;
}

function endTrip(id: string, { room }: BankTrip, reason: string): void {
  delete bankTrips()[id];
  log('order', `The trip to the power bank in ${room} is over: ${reason}.`);
}

const DOING: Record<string, string> = {
  bankAttacker: 'breaking the power bank',
  bankHealer: 'healing the attackers of the power bank',
  bankHauler: 'fetching the power of the bank',
};

export const bank: MissionType<undefined> = {
  name: 'bank',
  roles: Object.keys(DOING),
  list: () => Object.entries(bankTrips()).map(([id, trip]) => [id, trip && homeFor(trip.home)]),
  period: 20,
  rank: 'routine',
  fights: true,
  worksOutside: true,

  plan({ target, creeps }) {
    const trip = bankTrips()[target];
    return { state: undefined, spawns: trip ? reinforce(trip, crewOf(creeps)) : [] };
  },

  run(_state, { target: id }, creeps) {
    const trip = bankTrips()[id];
    if (!trip) return;
    const crew = crewOf(creeps);
    const room = Game.rooms[trip.room] as Room | undefined;
    const standing = Game.getObjectById(id as Id<StructurePowerBank>);
    if (room) trip.hits = standing?.hits ?? 0;
    if (room && !standing) forgetBank(id);
    const isHopeless = trip.hits > 0 && Game.time + ticksToBreak(trip.hits, trip.pairs) > trip.decay;
    if (isHopeless) return endTrip(id, trip, 'it would decay before it is broken');
    if (!trip.isBegun && knownBanks().some(([other, { isTaken }]) => other === id && isTaken))
      return endTrip(id, trip, 'another player was there first');
    if (room && !standing && !collectPower(trip, room, crew)) return endTrip(id, trip, 'no power is left there');
    if (crew.attackers.some(unit => isWithin(unit, trip, 1))) trip.isBegun = true;
    // At the bank each creep waits for others: for a healer, for a free tile, or for the last attack.
    for (const unit of creeps) if (isWithin(unit, trip, WAITING_RANGE)) standBy(unit);
    if (trip.hits > 0) breakBank(trip, standing, crew);
    else if (!room) crew.haulers.forEach(unit => travel(unit, near(trip)));
  },

  explain: ({ memory }, _state, { target }) => `${DOING[memory.role]} in ${bankTrips()[target]?.room}`,
};
