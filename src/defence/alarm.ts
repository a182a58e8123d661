// The record of an attack on a colony. It lasts through pauses in the attack, so that the player is told only once.
import type { Colony } from '../colony/colony';
import { isWarlike } from '../rules/damage';
import { alert, log } from '../runtime/journal';
import { prune, section } from '../runtime/state/memory';
import { eventsIn } from '../threat/events';
import { STEPPED_OUT_TICKS } from '../threat/lockdown';
import { isNewcomer, LULL, threatsIn } from '../threat/tracker';
import { sumBy } from '../util/lists';
import { bodyOfHostile, hostileCreepsIn, isInvader } from '../world/hostiles';
import { noteArrival } from '../colony/warnings';

export interface Attack {
  /** When the latest wave came. */
  since: number;
  /** The last tick on which a hostile was in the room. */
  last: number;
  /** The attacking player, set once one of their creeps is armed or has done harm. */
  by?: string;
  /** Volleys since the last kill that might have been for nothing. */
  speculativeShots: number;
  /** The id of the hostile that the towers fired at last tick, unless it was only a scout. */
  shotAt?: string;
  /** A hostile has escaped from our fire, so there may be healers in the next room. */
  escaped?: true;
  /** The most that the colony's buildings have been worth during the attack, and the value that hostiles withdrew. */
  built?: number;
  stolen?: number;
  /** The ticks on which hostiles kept the colony from working, less some for those on which it worked. */
  stoppedTicks?: number;
  /** The kind of the last refusal of safe mode that the player was told of. */
  refusal?: string;
}

const attacks = section<Attack>('attacks');

export const attackOn = ({ name }: Colony): Attack | undefined => attacks()[name] ?? undefined;

export const ticksUnderAttack = (colony: Colony): number => Game.time - (attackOn(colony)?.since ?? Game.time);

/** A hostile is in the room, or has only just stepped out. */
export const hasIntruders = (colony: Colony): boolean =>
  Game.time - (attackOn(colony)?.last ?? -Infinity) <= STEPPED_OUT_TICKS;

/** Whether a player is attacking. It stays true while the attackers heal in the next room. */
export const isBesieged = (colony: Colony): boolean => attackOn(colony)?.by !== undefined;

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

export function forgetOldAttacks(): void {
  prune(attacks(), ({ last, by }, room) => {
    const isOver = Game.time - last > LULL;
    if (isOver && by) log('attack', `The attack on ${room} by ${by} ended on tick ${last}.`);
    return !isOver;
  });
}
