// What a click on the canvas does, and what hovering over it tells.
import { TERRAIN_DIGIT, tileOf } from '../../geometry/terrain';
import { onSide, OPPOSITE, roomBeyond, sidesNear } from '../../geometry/world-map';
import { positionOf, titleOf } from '../words';
import { byLayer } from './canvas/room';
import { type Entry, factsOf, type Scene } from './data/scene';
import type { Place } from './data/story';
import type { Move } from './data/view';

/** The topmost first, but a rampart after what it covers. */
function objectsAt({ byRoom }: Scene, { room, tile }: Place): Entry[] {
  const here = (byRoom.get(room) ?? []).filter(([, object]) => object.tile === tile);
  const ramparts = here.filter(([, { type }]) => type === 'rampart');
  const others = here.filter(([, { type }]) => type !== 'rampart');
  return [...others.sort(([, a], [, b]) => byLayer(b, a)), ...ramparts];
}

/** Where an exit tile leads to. */
function placeBeyond({ replay }: Scene, { room, tile }: Place): Place | undefined {
  const ground = replay.rooms[room]?.terrain[tile];
  const isOpen = ground === TERRAIN_DIGIT.plain || ground === TERRAIN_DIGIT.swamp;
  const { x, y } = positionOf(tile);
  const side = sidesNear({ x, y }, 0).at(0);
  if (!side || !isOpen) return undefined;
  const along = side === 'top' || side === 'bottom' ? x : y;
  return { room: roomBeyond(room, side), tile: tileOf(onSide(OPPOSITE[side], along)) };
}

const UNRECORDED = 'it is not recorded';

function describeEntry([, object]: Entry): string {
  if (!object.owner) return titleOf(object);
  return `${titleOf(object)} (${object.owner})`;
}

function describeExit({ replay }: Scene, beyond: string): string {
  if (replay.rooms[beyond]) return `exit to ${beyond}`;
  return `exit to ${beyond}: ${UNRECORDED}`;
}

export function describePlace(scene: Scene, place: Place, isMap: boolean): string {
  const { room, tile } = place;
  if (!scene.replay.rooms[room]) return `${room}: ${UNRECORDED}`;
  if (isMap) return [room, ...factsOf(scene, room)].join('\n');
  const lines = objectsAt(scene, place).map(describeEntry);
  const beyond = placeBeyond(scene, place);
  if (beyond) lines.push(describeExit(scene, beyond.room));
  const { x, y } = positionOf(tile);
  lines.push(`${room} ${x},${y}`);
  return lines.join('\n');
}

/** A click selects the top object on the tile, and each further one the next below. On an exit it leads on. */
export function viewAfterClick(scene: Scene, place: Place, isMap: boolean): Move | undefined {
  const { rooms } = scene.replay;
  if (!rooms[place.room]) return undefined;
  if (isMap) return { room: place.room };
  const ids = objectsAt(scene, place).map(([id]) => id);
  if (ids.length > 0) {
    const current = ids.indexOf(scene.selection?.id ?? '');
    return { selected: ids[(current + 1) % ids.length] };
  }
  if (place.room !== scene.room) return { room: place.room, entrance: place.tile };
  const beyond = placeBeyond(scene, place);
  if (!beyond) return { selected: '' };
  if (!rooms[beyond.room]) return undefined;
  return { room: beyond.room, entrance: beyond.tile };
}
