import { square } from '../geometry/terrain';
import { type Random, shuffled } from '../util/random';
import type { GeneratedRoom } from './rooms';

const isCentre = (room: GeneratedRoom): room is Required<GeneratedRoom> => room.clearing !== undefined;

/** Pairs off the centre rooms, and gives each a ring of portals round a wall. Returns where each room's portals lead. */
export function addPortals(rooms: readonly GeneratedRoom[], random: Random): Record<string, string> {
  const centres = shuffled(rooms.filter(isCentre), random);
  const destinations: Record<string, string> = {};
  for (const [index, { name, objects, clearing }] of centres.entries()) {
    const stepToTwin = index % 2 === 0 ? 1 : -1;
    const twin = centres.at(index + stepToTwin);
    if (!twin) continue;
    destinations[name] = twin.name;
    for (const { x, y } of square(clearing, 1)) {
      const destination = { room: twin.name, x: twin.clearing.x + x - clearing.x, y: twin.clearing.y + y - clearing.y };
      const isMiddle = x === clearing.x && y === clearing.y;
      if (isMiddle) objects.push({ type: 'constructedWall', x, y });
      else objects.push({ type: 'portal', destination, x, y });
    }
  }
  return destinations;
}
