import _ from 'lodash';
import type { Fields } from '../engine/objects';
import { distanceToEdge, groundAt, type Position, POSITIONS, rangeBetween, square, tileOf } from '../geometry/terrain';
import { type Random, shuffled } from '../util/random';
import type { Room } from '../world/room';
import type { GeneratedRoom } from './rooms';

/** A ring of portals, and the ground round it. */
const CLEARING_RADIUS = 2;

const MIDDLE = { x: 25, y: 25 };

const isCentre = (room: GeneratedRoom): room is Required<GeneratedRoom> => room.clearing !== undefined;

/** Eight portals round a wall. Each leads to the same tile of the twin ring. */
function ringAround(middle: Position, twin: Position & { room: string }): GeneratedRoom['objects'] {
  return square(middle, 1).map(({ x, y }) => {
    if (x === middle.x && y === middle.y) return { type: 'constructedWall', x, y };
    const destination = { room: twin.room, x: twin.x + x - middle.x, y: twin.y + y - middle.y };
    return { type: 'portal', destination, x, y };
  });
}

/** Pairs off the centre rooms, and gives each a ring of portals. Returns where each room's portals lead. */
export function addPortals(rooms: readonly GeneratedRoom[], random: Random): Record<string, string> {
  const centres = shuffled(rooms.filter(isCentre), random);
  const destinations: Record<string, string> = {};
  for (const [index, { name, objects, clearing }] of centres.entries()) {
    const stepToTwin = index % 2 === 0 ? 1 : -1;
    const twin = centres.at(index + stepToTwin);
    if (!twin) continue;
    destinations[name] = twin.name;
    objects.push(...ringAround(clearing, { ...twin.clearing, room: twin.name }));
  }
  return destinations;
}

/** The open ground nearest to the room's middle that has space for a ring. Roads and creeps do not count. */
export function clearingIn(room: Room): Position | undefined {
  const { terrain } = room;
  const taken = new Set(room.find({ type: { $nin: ['road', 'creep'] } }).map(tileOf));
  const isOpen = (at: Position): boolean => groundAt(terrain, at) !== 'wall' && !taken.has(tileOf(at));
  const inner = POSITIONS.filter(at => distanceToEdge(at) > CLEARING_RADIUS + 1);
  return _.sortBy(inner, at => rangeBetween(at, MIDDLE)).find(at => square(at, CLEARING_RADIUS).every(isOpen));
}

/** Joins two rooms by rings of portals, with `fields` such as a `decayTime`. False if one has no space. */
export function joinByPortals(a: Room, b: Room, fields: Fields = {}): boolean {
  const [inA, inB] = [a, b].map(clearingIn);
  if (!inA || !inB) return false;
  for (const object of ringAround(inA, { ...inB, room: b.name })) a.add(object, { ...fields, ...object });
  for (const object of ringAround(inB, { ...inA, room: a.name })) b.add(object, { ...fields, ...object });
  return true;
}
