// A finished base in no ticks at all: the pure planner lays it out, and the simulator puts it there.
import { POSITIONS, tileOf } from '../geometry/terrain';
import { isNatural, plannerInputOf } from '../plan/room-data';
import { planAndScore } from '../plan/score';
import type { Room } from '../world/room';
import type { World } from '../world/world';

const BARRIERS = ['rampart', 'constructedWall'];

/** Adds all that Picket's plan has at the room's RCL, round its first spawn. Barriers get `hits`, if the RCL allows. */
export function stampPlannedBase(world: World, room: Room, hits: number): void {
  const { name, terrain, level } = room;
  const objects = room.find();
  const given = [...objects.filter(isNatural), ...objects.filter(({ type }) => type === 'spawn').slice(0, 1)];
  const scored = planAndScore(name, plannerInputOf({ name, terrain, objects: given }));
  if (!scored) throw new Error(`${name} has no ground for a base`);
  for (const site of room.find({ type: 'constructionSite' })) world.remove(site);
  const barrierHits = Math.min(hits, RAMPART_HITS_MAX[level]);
  for (const { type, tile, level: from } of scored.plan.placements) {
    const there = objects.filter(object => tileOf(object) === tile);
    if (from > level || there.some(object => object.type === type)) continue;
    const isObstacle = (OBSTACLE_OBJECT_TYPES as readonly string[]).includes(type);
    const creeps = there.filter(object => object.type === 'creep');
    if (isObstacle) creeps.forEach(creep => world.remove(creep));
    const fields = BARRIERS.includes(type) ? { hits: barrierHits } : {};
    room.addStructure(type, POSITIONS[tile], fields);
  }
}
