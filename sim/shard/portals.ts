import { square } from '../geometry/terrain';
import { type Random, shuffled } from '../util/random';
import type { GeneratedRoom } from './rooms';

/** Pairs off the centre rooms, and gives each a ring of portals round a wall. Returns where each room's portals lead. */
export function addPortals(rooms: readonly GeneratedRoom[], random: Random): Record<string, string> {
  const centres = shuffled(
    rooms.flatMap(({ name, objects, clearing }) => (clearing ? [{ name, objects, clearing }] : [])),
    random,
  );
  const destinations: Record<string, string> = {};
  for (const [index, { name, objects, clearing }] of centres.entries()) {
    const twin = centres.at(index % 2 === 0 ? index + 1 : index - 1);
    if (!twin) continue;
    destinations[name] = twin.name;
    for (const { x, y } of square(clearing, 1)) {
      const destination = { room: twin.name, x: twin.clearing.x + x - clearing.x, y: twin.clearing.y + y - clearing.y };
      const isMiddle = x === clearing.x && y === clearing.y;
      objects.push(isMiddle ? { type: 'constructedWall', x, y } : { type: 'portal', destination, x, y });
    }
  }
  return destinations;
}
