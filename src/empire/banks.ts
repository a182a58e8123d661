// Breaks a power bank with pairs of a breaker and a mender, and has bearers there when it falls.
import _ from 'lodash';
import { detail, retire } from '../colony/commissions';
import { goodsIn, wantedIn } from '../colony/industry/stock';
import { lasting } from '../colony/staffing';
import { range, tileOf } from '../grid/tile';
import { isWithin, near, travel } from '../movement/travel';
import { type Parts, spawnTimeOf } from '../rules/body';
import { amountOf } from '../rules/goods';
import { BEARER, BEARER_LOAD, BREAKER, MENDER, pairsFor, ticksToBreak } from '../rules/highways';
import { log } from '../runtime/log';
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { maxBy, sumBy } from '../util/lists';
import { type Bank, forgetBank, knownBanks, seatsAt } from '../world/highways';
import { isAvoided } from '../world/intel';
import { type Unit, ticksToLive } from '../world/units';
import { type Expedition, planExpedition, send } from './expeditions';

interface Raid extends Expedition, Bank {
  pairs: number;
}

/** Bearers wait this far off, clear of the pairs. */
const WAITING_RANGE = 4;

/** They are spawned to be there this much too soon, because spilt power decays. */
const EARLY_TICKS = 250;

/** The last blows are held back for the bearers, unless the bank or the breaker has only this long left. */
const LAST_TICKS = 20;

/** Spilt power is looked for until this long after the bank would have decayed. */
const SPILT_TICKS = 1000;

const raids = section<Raid>('raids');

/** One at a time for each colony, and only for one that will process it and has not enough. */
export function reviewBanks(): void {
  prune(raids(), ({ room, decay }) => setting('banks') && Game.time < decay + SPILT_TICKS && !isAvoided(room));
  for (const [id, bank] of setting('banks') ? knownBanks() : []) {
    const plan =
      !raids()[id] &&
      planExpedition(
        bank.room,
        MENDER,
        colony =>
          amountOf(goodsIn(colony), RESOURCE_POWER) < amountOf(wantedIn(colony), RESOURCE_POWER) &&
          Object.values(raids()).every(raid => raid?.home !== colony.name),
      );
    if (!plan) continue;
    const { home, walk, colony } = plan;
    const pairs = pairsFor({
      ...bank,
      seats: seatsAt(bank),
      ticksLeft: bank.decay - Game.time,
      walk,
      spawns: colony.spawns.length,
    });
    if (pairs === 0) continue;
    raids()[id] = { ...bank, home, walk, pairs };
    log(`${home} goes for ${bank.power} power in ${bank.room}.`);
  }
}

type Crew = Record<'breakers' | 'menders' | 'bearers', Unit[]>;

function reinforce(id: string, raid: Raid, { breakers, menders, bearers }: Crew): void {
  const { hits, pairs, walk, power } = raid;
  const workLeft = (team: Unit[]): number =>
    sumBy(team, unit => ticksToLive(unit) - (unit.room === raid.room ? 0 : walk));
  const lacks = (team: Unit[]): boolean =>
    lasting(team, walk).length < pairs && workLeft(team) < ticksToBreak(hits, 1) + LAST_TICKS * pairs;
  const bearersDue = Math.ceil(power / BEARER_LOAD);
  const atWork = breakers.filter(unit => isWithin(unit, raid, 1)).length;
  const isFalling =
    hits === 0 || ticksToBreak(hits, atWork) < walk + EARLY_TICKS + (bearersDue * spawnTimeOf(BEARER)) / 2;
  const call = (task: string, parts: Parts): void => send(raid, raid.room, { post: id, task }, parts);
  if (hits > 0 && lacks(menders) && lasting(menders, walk).length <= lasting(breakers, walk).length)
    call('mend', MENDER);
  else if (hits > 0 && lacks(breakers)) call('break', BREAKER);
  else if (isFalling && lasting(bearers, walk).length < bearersDue) call('bear', BEARER);
}

function breakBank(raid: Raid, bank: StructurePowerBank | null, { breakers, menders, bearers }: Crew): void {
  const areBearersNear = bearers.filter(({ room }) => room === raid.room).length * BEARER_LOAD >= raid.power;
  const isNearlyDown = ticksToBreak(raid.hits, raid.pairs) < LAST_TICKS / 2;
  for (const unit of breakers) {
    const { creep } = unit;
    const isHeld = isNearlyDown && !areBearersNear && Math.min(raid.decay - Game.time, ticksToLive(unit)) > LAST_TICKS;
    // Its MOVE parts take the blows that come back, and its weapons are whole until those are gone.
    if (travel(unit, near(raid)) && bank && !isHeld && creep.hits > creep.hitsMax / 2) creep.attack(bank);
  }
  const seated = breakers.filter(unit => isWithin(unit, raid, 1));
  for (const unit of menders) {
    const patient = maxBy(
      seated,
      ({ creep, tile }) => (range(tile, unit.tile) <= 1 ? creep.hitsMax : 0) - creep.hits / 2,
    );
    if (!patient || unit.room !== raid.room) {
      travel(unit, near(raid, WAITING_RANGE - 1));
      continue;
    }
    _.pull(seated, patient);
    if (travel(unit, near(patient)) && patient.creep.hits < patient.creep.hitsMax) unit.creep.heal(patient.creep);
  }
  for (const unit of bearers) travel(unit, near(raid, WAITING_RANGE));
}

/** The power lies in the bank's ruin, and then on the ground. Tells whether any is left. */
function gather(raid: Raid, room: Room, { breakers, menders, bearers }: Crew): boolean {
  const isHere = ({ pos }: RoomObject): boolean => tileOf(pos) === raid.tile;
  const ruin = room.find(FIND_RUINS).find(each => isHere(each) && each.store.power > 0);
  const pile = room.find(FIND_DROPPED_RESOURCES).find(each => isHere(each) && each.resourceType === RESOURCE_POWER);
  [...breakers, ...menders].forEach(retire);
  for (const unit of bearers) {
    if (unit.creep.store.getFreeCapacity() === 0) retire(unit);
    else if (!travel(unit, near(raid))) continue;
    else if (ruin) unit.creep.withdraw(ruin, RESOURCE_POWER);
    else if (pile) unit.creep.pickup(pile);
  }
  raid.power = (ruin?.store.power ?? 0) + (pile?.amount ?? 0);
  return raid.power > 0;
}

function runRaid(id: string, raid: Raid): void {
  const units = detail(id);
  const crewOf = (members: Unit[]): Crew => {
    const doing = (task: string): Unit[] => members.filter(({ memory }) => memory.task === task);
    return { breakers: doing('break'), menders: doing('mend'), bearers: doing('bear') };
  };
  const out = crewOf(units.filter(({ spawning }) => !spawning));
  const room = Game.rooms[raid.room] as Room | undefined;
  const bank = Game.getObjectById(id as Id<StructurePowerBank>);
  if (room) raid.hits = bank?.hits ?? 0;
  if (room && !bank) forgetBank(id);
  const isHopeless = raid.hits > 0 && Game.time + ticksToBreak(raid.hits, raid.pairs) > raid.decay;
  if (isHopeless || (room && !bank && !gather(raid, room, out))) return void delete raids()[id];
  reinforce(id, raid, crewOf(units));
  if (raid.hits > 0) breakBank(raid, bank, out);
  else if (!room) out.bearers.forEach(unit => travel(unit, near(raid)));
}

export function runBanks(): void {
  for (const [id, raid] of Object.entries(raids())) if (raid) runRaid(id, raid);
}
