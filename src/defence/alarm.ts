// Opens the record of an attack on a colony, and tells the player.
import { attackOn, attacks } from '../colony/attack';
import type { Colony } from '../colony/colony';
import { noteArrival } from '../colony/warnings';
import { isWarlike } from '../rules/damage';
import { alert } from '../runtime/journal';
import { eventsIn } from '../threat/events';
import { isNewcomer, LULL, threatsIn } from '../threat/tracker';
import { sumBy } from '../util/lists';
import { bodyOfHostile, hostileCreepsIn, isInvader } from '../world/hostiles';

/** Newcomers with less than this share of the hostiles' hits only join an attack, or a cheap creep could restart its clock. */
const WAVE_SHARE = 1 / 3;

function isNewWave(room: string, hostileCreeps: readonly AnyCreep[]): boolean {
  const newcomers = hostileCreeps.filter(
    ({ id }) => isNewcomer(id) && threatsIn(room).some(({ source }) => source === id),
  );
  const hitsOf = (creeps: readonly AnyCreep[]): number => sumBy(creeps, ({ hitsMax }) => hitsMax);
  return hitsOf(newcomers) >= WAVE_SHARE * hitsOf(hostileCreeps);
}

/** Starts or updates the record of an attack, and tells the player of a new one. */
export function soundAlarm(colony: Colony): void {
  const { name, room } = colony;
  const hostileCreeps = hostileCreepsIn(room);
  if (hostileCreeps.length === 0) return;
  let attack = attackOn(colony);
  if (!attack || Game.time - attack.last > LULL)
    attack = attacks()[name] = { since: Game.time, last: 0, speculativeShots: 0 };
  attack.last = Game.time;
  noteArrival(colony, hostileCreeps.length);
  if (isNewWave(name, hostileCreeps)) attack.since = Game.time;
  // A worker or a claimer that is only passing could do harm, but is no attack until it does.
  const isRaider = (hostile: AnyCreep): boolean =>
    !isInvader(hostile) &&
    threatsIn(name).some(({ source }) => source === hostile.id) &&
    (isWarlike(bodyOfHostile(hostile)) || eventsIn(room).strikers.has(hostile.id));
  const raider = !attack.by && hostileCreeps.find(isRaider);
  if (!raider) return;
  attack.by = raider.owner.username;
  alert('attack', `${name} is under attack by ${attack.by}.`);
}
