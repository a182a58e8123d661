// Structures in a colony that the player has pointed at. They are destroyed, which takes no creep.
import { type Tile, tileOf } from '../grid/tile';
import { log } from '../runtime/journal';
import { prune, section } from '../runtime/state/memory';
import { hostileCreepsIn } from '../world/hostiles';
import { destroy } from '../world/news';
import { describePlace, type Place } from '../world/place';
import { allStructures, describeStructures, isForeign } from '../world/structures';
import { isImmovable } from './demolition-rules';
import { GRACE_TICKS } from './manager';

const orders = section<Place & { due: number }>('dismantling');

export const standingAt = (room: Room, tile: Tile): AnyStructure[] =>
  allStructures(room).filter(({ pos, hits }) => hits > 0 && tileOf(pos) === tile);

export function objectionToDestroying(room: Room, tile: Tile): string | undefined {
  const standing = standingAt(room, tile);
  const kept = standing.find(structure => isImmovable(structure) && !isForeign(structure));
  if (kept) return kept.structureType === STRUCTURE_SPAWN ? 'it is the last spawn' : 'it holds resources';
  return standing.length === 0 ? 'nothing stands there' : undefined;
}

export function orderDestruction(place: Place): void {
  orders()[describePlace(place)] ??= { ...place, due: Game.time + GRACE_TICKS };
}

export const tilesToDestroyIn = (room: string): Tile[] =>
  Object.values(orders()).flatMap(order => (order?.room === room ? [order.tile] : []));

export function cancelDestruction(place: Place): void {
  delete orders()[describePlace(place)];
}

/** Clears one tile a tick, so that the last two spawns do not go together. The game refuses among hostiles. */
export function runDismantling(): void {
  prune(orders(), ({ room }) => !!Game.rooms[room]?.controller?.my);
  const order = Object.values(orders()).find(
    each => each && each.due <= Game.time && hostileCreepsIn(Game.rooms[each.room]).length === 0,
  );
  if (!order) return;
  const room = Game.rooms[order.room];
  const [objection, standing] = [objectionToDestroying(room, order.tile), standingAt(room, order.tile)];
  if (!objection && !standing.every(destroy)) return;
  cancelDestruction(order);
  log(
    'order',
    `${describePlace(order)} is ${objection ? `kept: ${objection}` : `cleared of ${describeStructures(standing)}`}.`,
  );
}
