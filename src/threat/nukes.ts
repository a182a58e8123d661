// Nukes in flight, whoever fired them. They are remembered, so a room need not be in sight.
import { intelOf, isAnyNukeKnown, type Landing } from '../world/intel/intel';

/** A room is closed for this long before a landing: more than it takes to cross one. */
const CLOSED_TICKS = 200;

const NONE: readonly Landing[] = [];

export const nukesIn = (room: string): readonly Landing[] =>
  (isAnyNukeKnown() && intelOf(room)?.nukes?.filter(({ landTime }) => landTime > Game.time)) || NONE;

export const ticksToLanding = (room: string): number =>
  nukesIn(room).reduce((soonest, { landTime }) => Math.min(soonest, landTime - Game.time), Infinity);

/** Whether a nuke lands in the room so soon that no creep may enter it. */
export const isDoomed = (room: string): boolean => ticksToLanding(room) <= CLOSED_TICKS;
