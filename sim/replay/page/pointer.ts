// What a click on the canvas does, and what hovering over it tells.
import { distanceToEdge, ROOM_SIZE, TERRAIN_DIGIT } from '../../geometry/terrain';
import { roomBeyond, type Side } from '../../geometry/world-map';
import { positionOf, titleOf } from '../words';
import { byLayer } from './canvas/room';
import { type Entry, factsOf, type Scene } from './data/scene';
import type { Place } from './data/story';
import type { View } from './data/view';

/** The topmost first, but a rampart after what it covers. */
const objectsAt = ({ byRoom }: Scene, { room, tile }: Place): Entry[] =>
  (byRoom.get(room) ?? [])
    .filter(([, object]) => object.tile === tile)
    .sort(([, a], [, b]) => Number(a.type === 'rampart') - Number(b.type === 'rampart') || byLayer(b, a));

/** The room that an exit tile leads to. */
function roomThrough({ replay }: Scene, { room, tile }: Place): string | undefined {
  const position = positionOf(tile);
  const ground = replay.rooms[room]?.terrain[tile];
  if (distanceToEdge(position) > 0 || (ground !== TERRAIN_DIGIT.plain && ground !== TERRAIN_DIGIT.swamp))
    return undefined;
  const side: Side =
    position.x === 0 ? 'left' : position.y === 0 ? 'top' : position.x === ROOM_SIZE - 1 ? 'right' : 'bottom';
  return roomBeyond(room, side);
}

const UNRECORDED = 'no player came there, so it is not recorded';

export function describePlace(scene: Scene, place: Place, isMap: boolean): string {
  const { room, tile } = place;
  if (!scene.replay.rooms[room]) return `${room}: ${UNRECORDED}`;
  if (isMap) return [room, ...factsOf(scene, room)].join('\n');
  const beyond = roomThrough(scene, place);
  const { x, y } = positionOf(tile);
  return [
    ...objectsAt(scene, place).map(([, object]) => [titleOf(object), object.owner && `(${object.owner})`].join(' ')),
    ...(beyond ? [`exit to ${beyond}${scene.replay.rooms[beyond] ? '' : `: ${UNRECORDED}`}`] : []),
    `${room} ${x},${y}`,
  ].join('\n');
}

/** A click selects the top object on the tile, and each further one the next below. On an exit it leads on. */
export function viewAfterClick(scene: Scene, place: Place, isMap: boolean): Partial<View> | undefined {
  const { rooms } = scene.replay;
  if (!rooms[place.room]) return undefined;
  const ids = isMap ? [] : objectsAt(scene, place).map(([id]) => id);
  if (ids.length > 0) return { selected: ids[(ids.indexOf(scene.selection?.id ?? '') + 1) % ids.length] };
  const room = (!isMap && place.room === scene.room && roomThrough(scene, place)) || place.room;
  if (!rooms[room]) return undefined;
  return room === scene.room && !isMap ? { selected: '' } : { room };
}
