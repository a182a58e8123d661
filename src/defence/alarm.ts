// The record of an attack on a colony. It lasts through pauses in the attack, so that the player is told only once.
import type { Colony } from '../colony/colony';
import { isWarlike } from '../rules/damage';
import { asText, log } from '../runtime/log';
import { prune, section } from '../runtime/memory';
import { eventsIn } from '../threat/events';
import { STEPPED_OUT_TICKS } from '../threat/lockdown';
import { isNewcomer, LULL, threatsIn } from '../threat/tracker';
import { sumBy } from '../util/lists';
import { bodyOfHostile, hostileCreepsIn, isInvader } from '../world/hostiles';
import { noteArrival } from './warnings';

export interface Attack {
  /** When the latest wave came. */
  since: number;
  /** The last tick on which a hostile was in the room. */
  last: number;
  /** The attacking player, set once the attack has been logged. */
  by?: string;
  /** The attack has done nothing yet that is worth an email. */
  isUnmailed?: true;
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

/** For each room, the landing tick of the last nuke that the player was told of. */
const warned = section<number>('nukeWarnings');

export const attackOn = ({ name }: Colony): Attack | undefined => attacks()[name] ?? undefined;

export const ticksUnderAttack = (colony: Colony): number => Game.time - (attackOn(colony)?.since ?? Game.time);

/** A hostile is in the room, or has only just stepped out. */
export const hasIntruders = (colony: Colony): boolean =>
  Game.time - (attackOn(colony)?.last ?? -Infinity) <= STEPPED_OUT_TICKS;

/** Whether a player is attacking. It stays true while the attackers heal in the next room. */
export const isBesieged = (colony: Colony): boolean => attackOn(colony)?.by !== undefined;

/** Prints a message, and mails it. */
export function logAndMail(message: string): void {
  log(message);
  Game.notify(asText(message));
}

/** Newcomers with less than this share of the hostiles' hits only join an attack, or a cheap creep could restart its clock. */
const WAVE_SHARE = 1 / 3;

function isNewWave(room: string, hostileCreeps: readonly AnyCreep[]): boolean {
  const newcomers = hostileCreeps.filter(
    ({ id }) => isNewcomer(id) && threatsIn(room).some(({ source }) => source === id),
  );
  const hitsOf = (creeps: readonly AnyCreep[]): number => sumBy(creeps, ({ hitsMax }) => hitsMax);
  return hitsOf(newcomers) >= WAVE_SHARE * hitsOf(hostileCreeps);
}

function warnOfNukes({ name }: Colony): void {
  for (const { kind, origins } of threatsIn(name)) {
    // A nuke has one origin, whose value is the ticks until it lands.
    const [ticks] = origins.values();
    if (kind !== 'nuke' || Game.time + ticks <= (warned()[name] ?? 0)) continue;
    warned()[name] = Game.time + ticks;
    logAndMail(`${name}: a nuke lands in ${ticks} ticks.`);
  }
}

/** Starts or updates the record of an attack, and tells the player of a new attack or nuke. */
export function soundAlarm(colony: Colony): void {
  const { name, room } = colony;
  warnOfNukes(colony);
  const hostileCreeps = hostileCreepsIn(room);
  if (hostileCreeps.length === 0) return;
  let attack = attackOn(colony);
  if (!attack || Game.time - attack.last > LULL)
    attack = attacks()[name] = { since: Game.time, last: 0, speculativeShots: 0 };
  attack.last = Game.time;
  noteArrival(colony, hostileCreeps.length);
  if (isNewWave(name, hostileCreeps)) attack.since = Game.time;
  const players = hostileCreeps.filter(hostile => !isInvader(hostile));
  const attacker = players.find(hostile => threatsIn(name).some(({ source }) => source === hostile.id));
  if (!attack.by && attacker) {
    attack.by = attacker.owner.username;
    attack.isUnmailed = true;
    log(`${name} is under attack by ${attack.by}.`);
  }
  // A worker or a claimer that is only passing could do harm, but is not worth a mail until it does.
  const isRaider = (hostile: AnyCreep): boolean =>
    isWarlike(bodyOfHostile(hostile)) || eventsIn(room).strikers.has(hostile.id);
  const raider = attack.isUnmailed && players.find(isRaider);
  if (!raider) return;
  delete attack.isUnmailed;
  Game.notify(asText(`${name} is under attack by ${raider.owner.username}.`));
}

export function forgetOldAttacks(): void {
  prune(attacks(), ({ last }) => Game.time - last <= LULL);
  prune(warned(), landTime => landTime > Game.time);
}
