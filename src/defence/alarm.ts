// Opens the record of an attack on a colony, and tells the player.
import { type Attack, attackOn, attacks, isOngoing, tellOfEnd } from '../colony/attack';
import type { Colony } from '../colony/colony';
import { noteArrival } from '../colony/warnings';
import { battleOf } from '../combat/battle';
import { isWarlike } from '../rules/damage';
import { priceOfBody } from '../rules/team';
import { alert } from '../runtime/journal';
import { perTickBy } from '../runtime/tick';
import { eventsIn } from '../threat/events';
import { isNewcomer, threatsIn } from '../threat/tracker';
import { sumBy } from '../util/lists';
import { bodyOfHostile, hostileCreepsIn, isInvader } from '../world/hostiles';

/** Newcomers with less than this share of the hostiles' hits are no new wave, or a cheap creep could start one. */
const WAVE_SHARE = 1 / 3;

/** The raiders of a siege cost at least this share of the largest body that the colony can spawn. */
const SIEGE_BODIES = 0.5;

const threateningIn = perTickBy((room: string) => new Set(threatsIn(room).map(({ source }) => source)));

const isThreat = ({ id }: AnyCreep, room: string): boolean => threateningIn(room).has(id);

function isNewWave(room: string, hostileCreeps: readonly AnyCreep[]): boolean {
  const newcomers = hostileCreeps.filter(creep => isNewcomer(creep.id) && isThreat(creep, room));
  const hitsOf = (creeps: readonly AnyCreep[]): number => sumBy(creeps, ({ hitsMax }) => hitsMax);
  return hitsOf(newcomers) >= WAVE_SHARE * hitsOf(hostileCreeps);
}

function currentAttackOn(colony: Colony): Attack {
  const last = attackOn(colony);
  if (last && isOngoing(last)) return last;
  if (last) tellOfEnd(last, colony.name);
  const attack = { since: Game.time, last: 0 };
  attacks()[colony.name] = attack;
  return attack;
}

function isRaider(hostile: AnyCreep, { name, room }: Colony): boolean {
  if (isInvader(hostile) || !isThreat(hostile, name)) return false;
  // A worker or a claimer that is only passing could do harm, but is no attack until it does.
  return isWarlike(bodyOfHostile(hostile)) || eventsIn(room).strikers.has(hostile.id);
}

/** Starts or updates the record of an attack, and tells the player of a new one. */
export function soundAlarm(colony: Colony): void {
  const { name, room } = colony;
  const hostileCreeps = hostileCreepsIn(room);
  if (hostileCreeps.length === 0) return;
  const attack = currentAttackOn(colony);
  attack.last = Game.time;
  noteArrival(colony, hostileCreeps.length);
  if (isNewWave(name, hostileCreeps)) attack.since = Game.time;

  const raider = hostileCreeps.find(hostile => isRaider(hostile, colony));
  if (!raider) return;
  attack.raidedAt = Game.time;
  if (attack.by) return;
  attack.by = raider.owner.username;
  alert('attack', `${name} is under attack by ${attack.by}.`);
}

/** A siege holds up trade and help for others, so it takes creeps that cost much and that the towers are not killing. */
export function noteSiege(colony: Colony): void {
  const attack = attackOn(colony);
  if (attack?.raidedAt !== Game.time || battleOf(colony).target) return;
  const raiders = hostileCreepsIn(colony.room).filter(hostile => !isInvader(hostile));
  const price = sumBy(raiders, hostile => priceOfBody(bodyOfHostile(hostile)));
  if (price >= SIEGE_BODIES * colony.room.energyCapacityAvailable) attack.besiegedAt = Game.time;
}
