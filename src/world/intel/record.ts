// What is stored of a room.
import * as v from 'valibot';
import { FLAG, MAYBE_NUMBER, MAYBE_TEXT, NUMBER, NUMBERS, textOf } from '../../runtime/state/shapes';
import { RAID } from './raid';

const LANDING = v.object({ tile: NUMBER, landTime: NUMBER });

export type Landing = v.InferOutput<typeof LANDING>;

export const INTEL = v.object({
  seen: NUMBER,
  sources: NUMBERS,
  controller: MAYBE_NUMBER,
  /** The mineral's type and tile. */
  mineral: v.optional(v.tuple([textOf<MineralConstant>(), NUMBER])),
  /** The other player who owns the room. */
  owner: MAYBE_TEXT,
  /** The other player, or the invaders, who reserve the room. */
  reserver: MAYBE_TEXT,
  /** When the reservation ends, ours or theirs. */
  reservedUntil: MAYBE_NUMBER,
  keepers: FLAG,
  /** Until this tick, a squad of ours is killing the keepers. */
  keepersKilledUntil: MAYBE_NUMBER,
  core: FLAG,
  /** A scout found no path into the room, as behind novice walls. */
  sealed: FLAG,
  nukes: v.optional(v.array(LANDING)),
  /** We have reserved the room, and until this tick another player's reservation does not make it theirs. */
  heldUntil: MAYBE_NUMBER,
  raid: v.optional(RAID),
});

export type Intel = v.InferOutput<typeof INTEL>;
