// The record of an attack on a colony. The defence keeps it, and every feature may ask how things stand.
import * as v from 'valibot';
import { log } from '../runtime/journal';
import { FLAG, MAYBE_BOOLEAN, MAYBE_NUMBER, MAYBE_TEXT, NUMBER } from '../runtime/state/shapes';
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
  /** Volleys since the last kill that might have been for nothing. */
  speculativeShots: NUMBER,
  /** The id of the hostile that the towers fired at last tick, unless it was only a scout. */
  shotAt: MAYBE_TEXT,
  /** A hostile has escaped from our fire, so there may be healers in the next room. */
  escaped: FLAG,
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

function tellOfEnd({ by, last }: Attack, room: string): void {
  if (by) log('attack', `The attack on ${room} by ${by} ended on tick ${last}.`);
}

/** A record lasts through pauses in the attack, so that the player is told only once. */
export const attacks = table('attacks', {
  keyedBy: 'room',
  shape: ATTACK_RECORD,
  isLive: ({ last }) => Game.time - last <= LULL,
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

/** Whether a player is attacking. It stays true while the attackers heal in the next room. */
export const isBesieged = (colony: Colony): boolean => attackOn(colony)?.by !== undefined;
