// A room's objects, from the roads up to the ramparts.
import { ROOM_SIZE } from '../../../geometry/terrain';
import type { ReplayObject } from '../../replay';
import { isCreep, positionOf } from '../../words';
import { drawCreep } from './creeps';
import { at, box, disc, label, line, ownerColour, type Pen, ring } from './pen';
import { SHAPES } from './structures';

const ROAD = '#5c5c5c';

/** From the bottom up. Any other type lies between the containers and the extractor's mineral. */
const LAYERS = [
  'road',
  'container',
  'constructedWall',
  'extractor',
  '',
  'ruin',
  'tombstone',
  'constructionSite',
  'energy',
  'creep',
  'powerCreep',
  'rampart',
  'nuke',
];

function layerOf(object: ReplayObject): number {
  // A creep that is being spawned is inside its spawn.
  if (isCreep(object) && object.spawning) return -1;
  if (LAYERS.includes(object.type)) return LAYERS.indexOf(object.type);
  return LAYERS.indexOf('');
}

export const byLayer = (a: ReplayObject, b: ReplayObject): number => layerOf(a) - layerOf(b);

function drawRampart(pen: Pen, { isPublic }: ReplayObject, colour: string): void {
  pen.globalAlpha = isPublic ? 0.12 : 0.3;
  box(pen, 1, 1, colour);
  Object.assign(pen, { globalAlpha: 0.6, strokeStyle: colour, lineWidth: 0.05 });
  pen.strokeRect(-0.47, -0.47, 0.94, 0.94);
}

/** Draws one object round the origin. A type that a mod has added is a ring. */
export function drawObject(pen: Pen, object: ReplayObject, players: readonly string[]): void {
  const { type, owner, reserver, spawning } = object;
  const colour = ownerColour(owner ?? reserver, players);
  if (Object.hasOwn(SHAPES, type)) SHAPES[type]?.(pen, object, colour);
  else if (type === 'road') disc(pen, 0.16, ROAD);
  else if (type === 'rampart') drawRampart(pen, object, owner === players[0] ? '#44c050' : colour);
  else if (!isCreep(object)) ring(pen, 0.4, 0.1, colour);
  else if (!spawning) drawCreep(pen, object, colour);
}

function joinRoads(pen: Pen, objects: readonly ReplayObject[]): void {
  const roads = new Set(objects.filter(({ type }) => type === 'road').map(({ tile }) => tile));
  for (const tile of roads)
    for (const next of [1, ROOM_SIZE - 1, ROOM_SIZE, ROOM_SIZE + 1].map(step => tile + step)) {
      const ends = [tile, next].map(positionOf);
      if (roads.has(next) && Math.abs(ends[0].x - ends[1].x) <= 1) line(pen, ends, 0.3, ROAD);
    }
}

export function drawObjects(pen: Pen, objects: readonly ReplayObject[], players: readonly string[]): void {
  joinRoads(pen, objects);
  for (const object of objects.toSorted(byLayer))
    at(pen, positionOf(object.tile), () => drawObject(pen, object, players));
  for (const { says, tile } of objects) {
    if (!says) continue;
    const { x, y } = positionOf(tile);
    label(pen, says, { x, y: y - 0.9 }, 0.6, '#ffffff');
  }
}
