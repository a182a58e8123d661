// The record of an attack on a colony. The defence keeps it, and every feature may ask how things stand.
import * as v from 'valibot';
import { log } from '../runtime/journal';
import { MAYBE_BOOLEAN, MAYBE_NUMBER, MAYBE_TEXT, NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { STEPPED_OUT_TICKS } from '../threat/lockdown';
import { LULL } from '../threat/tracker';
import type { Colony } from './colony';

const ATTACK_RECORD = v.object({
  /** When the latest wave came. */
  since: NUMBER,
  /** The last tick on which a hostile was in the room. */
  last: NUMBER,
  /** The attacking player, set once one of their creeps is armed or has done harm. */
  by: MAYBE_TEXT,
  /** The last ticks on which such a creep was in the room, and on which those that were there made a siege. */
  raidedAt: MAYBE_NUMBER,
  besiegedAt: MAYBE_NUMBER,
  /** The most that the colony's buildings have been worth during the attack, and the value that hostiles withdrew. */
  built: MAYBE_NUMBER,
  stolen: MAYBE_NUMBER,
  /** The ticks on which hostiles kept the colony from working, less some for those on which it worked. */
  stoppedTicks: MAYBE_NUMBER,
  /** The kind of the last refusal of safe mode that the player was told of. */
  refusal: MAYBE_TEXT,
  /** The colony cannot end the attack by itself. */
  needsRelief: MAYBE_BOOLEAN,
});
export type Attack = v.InferOutput<typeof ATTACK_RECORD>;

/** Scouts do not keep a player's attack going. */
const lastTickOf = ({ raidedAt, last }: Attack): number => raidedAt ?? last;

export const isOngoing = (attack: Attack): boolean => Game.time - lastTickOf(attack) <= LULL;

export function tellOfEnd(attack: Attack, room: string): void {
  if (attack.by) log('attack', `The attack on ${room} by ${attack.by} ended on tick ${lastTickOf(attack)}.`);
}

/** A record lasts through pauses in the attack, so that the player is told only once. */
export const attacks = table('attacks', {
  keyedBy: 'room',
  shape: ATTACK_RECORD,
  isLive: isOngoing,
  onDrop: tellOfEnd,
});

export const attackOn = ({ name }: Colony): Attack | undefined => attacks()[name];

export function ticksUnderAttack(colony: Colony): number {
  const attack = attackOn(colony);
  if (!attack) return 0;
  return Game.time - attack.since;
}

/** A hostile is in the room, or has only just stepped out. */
export function hasIntruders(colony: Colony): boolean {
  const attack = attackOn(colony);
  return attack !== undefined && Game.time - attack.last <= STEPPED_OUT_TICKS;
}

/** Whether a player attacks in earnest. It stays true while the attackers heal in the next room. */
export const isBesieged = (colony: Colony): boolean => Game.time - (attackOn(colony)?.besiegedAt ?? -Infinity) <= LULL;

/** Whether what is dear has to wait. A cheap creep holds it up only while it is there. */
export const isUnderAttack = (colony: Colony): boolean => hasIntruders(colony) || isBesieged(colony);
