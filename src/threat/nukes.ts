// Nukes in flight, whoever fired them. They are remembered, so a room need not be in sight.
import { intelOf, isAnyNukeKnown } from '../world/intel/intel';
import type { Landing } from '../world/intel/record';

/** A room is closed for this long before a landing: more than it takes to cross one. */
const CLOSED_TICKS = 200;

const NONE: readonly Landing[] = [];

const isInFlight = ({ landTime }: Landing): boolean => landTime > Game.time;

export function nukesIn(room: string): readonly Landing[] {
  if (!isAnyNukeKnown()) return NONE;
  return intelOf(room)?.nukes?.filter(isInFlight) ?? NONE;
}

/** Infinity if no nuke is on its way to the room. */
export function ticksToLanding(room: string): number {
  const nukes = nukesIn(room);
  if (nukes.length === 0) return Infinity;
  return Math.min(...nukes.map(({ landTime }) => landTime)) - Game.time;
}

/** Whether a nuke lands in the room so soon that no creep may enter it. */
export const isDoomed = (room: string): boolean => ticksToLanding(room) <= CLOSED_TICKS;
