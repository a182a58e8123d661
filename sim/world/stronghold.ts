// On a full server, strongholds come from a timed job in the backend, which the simulator does not run.
import { INVADER, type Position, type RoomObject } from './objects';
import type { Room } from './room';
import { POSITIONS, distanceToEdge, groundAt, square } from './terrain';
import type { World } from './world';

/** The largest of them reaches this far from its core. */
const RADIUS = 3;

/** Places the core on open ground. The engine deploys the rest in the next tick. */
export function addStronghold(world: World, room: Room, level: number): RoomObject {
  const { terrain } = room;
  const objects = room.find({ type: { $ne: 'creep' } });
  const isOpen = (at: Position): boolean =>
    distanceToEdge(at) > 2 * RADIUS &&
    square(at, RADIUS).every(tile => groundAt(terrain, tile) !== 'wall') &&
    objects.every(({ x, y }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) > 2 * RADIUS);
  const place = POSITIONS.find(isOpen);
  if (!place) throw new Error(`${room.name} has no open ground for a stronghold`);
  const { INVADER_CORE_HITS: hits } = world.engine.constants;
  const templateName = `bunker${level}`;
  const kind = { type: 'invaderCore', level, templateName, strongholdBehavior: templateName, depositType: 'metal' };
  const state = { hits, hitsMax: hits, deployTime: world.time + 1, effects: [], strongholdId: `${room.name}_0` };
  return room.add(place, { ...kind, ...state, user: INVADER });
}
