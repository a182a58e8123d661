// Structures in a colony that the player has pointed at. They are destroyed, which takes no creep.
import * as v from 'valibot';
import { type Tile, tileOf } from '../grid/tile';
import { Records } from '../runtime/records';
import { NUMBER, PLACE_FIELDS } from '../runtime/state/shapes';
import { describePlace, type Place } from '../world/place';
import { allStructures, isForeign } from '../world/structures';
import { isImmovable } from './demolition-rules';
import { GRACE_TICKS } from './manager';

/** By place. The deadline is the player's time to cancel. */
export const demolitions = new Records('dismantling', {
  keyedBy: 'object',
  shape: v.object({ ...PLACE_FIELDS, due: NUMBER }),
  journal: 'order',
  patience: GRACE_TICKS,
  isOrder: true,
});

export const standingAt = (room: Room, tile: Tile): AnyStructure[] =>
  allStructures(room).filter(({ pos, hits }) => hits > 0 && tileOf(pos) === tile);

export function objectionToDestroying(room: Room, tile: Tile): string | undefined {
  const standing = standingAt(room, tile);
  const kept = standing.find(structure => isImmovable(structure) && !isForeign(structure));
  if (kept?.structureType === STRUCTURE_SPAWN) return 'it is the last spawn';
  if (kept) return 'it holds resources';
  if (standing.length === 0) return 'nothing stands there';
  return undefined;
}

export function orderDestruction(place: Place): void {
  const target = describePlace(place);
  if (!demolitions.has(target)) demolitions.start(target, { ...place, due: 0 });
}

export const tilesToDestroyIn = (room: string): Tile[] =>
  demolitions
    .all()
    .filter(([, order]) => order.room === room)
    .map(([, order]) => order.tile);

export function cancelDestruction(place: Place): void {
  demolitions.discard(describePlace(place));
}
