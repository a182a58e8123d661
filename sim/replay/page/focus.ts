// Where the camera looks in a room that it cannot show whole.
import { tileOf } from '../../geometry/terrain';
import { exitsOn, onSide, roomBeyond, SIDES } from '../../geometry/world-map';
import { type Scene, whereIs } from './data/scene';

/** How a room is come to: from another, and perhaps by one tile of its exit. */
export interface Arrival {
  from: string;
  entrance?: number;
}

function middleOfExit({ room, replay }: Scene, from: string): number | undefined {
  if (from === room) return undefined;
  const side = SIDES.find(each => roomBeyond(room, each) === from);
  if (!side) return undefined;
  const exits = exitsOn(replay.rooms[room]?.terrain ?? '', side);
  if (exits.length === 0) return undefined;
  return tileOf(onSide(side, exits[Math.floor(exits.length / 2)]));
}

export function focusOf(scene: Scene, { from, entrance }: Arrival): number | undefined {
  const tileOfA = (wanted: string): number | undefined =>
    scene.byRoom.get(scene.room)?.find(([, { type }]) => type === wanted)?.[1].tile;
  const selected = whereIs(scene);
  if (entrance !== undefined) return entrance;
  if (selected?.room === scene.room) return selected.tile;
  return tileOfA('spawn') ?? middleOfExit(scene, from) ?? tileOfA('creep') ?? tileOfA('source');
}
