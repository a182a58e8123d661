// The rival's nukes. A flight of 50,000 ticks is too long to play, so it is short, and each repair counts many times.
import _ from 'lodash';
import '../util/game-constants';
import { type Position, rangeBetween } from '../geometry/terrain';
import { BARRIERS } from '../world/fortress';
import type { Room } from '../world/room';
import type { World } from '../world/world';

export const FLIGHT_TICKS = 300;

/** As if the bot went on as it begins for half of the real flight. */
const REPAIR_FACTOR = NUKE_LAND_TIME / 2 / FLIGHT_TICKS;

/** Fires at the barrier that is nearest to a place. Returns what tells the energy that the extra hits would have cost. */
export function fireNukes(world: World, room: Room, near: Position, count: number): () => number {
  const barriers = room.find(BARRIERS);
  const mark = _.sortBy(barriers, barrier => rangeBetween(barrier, near)).at(0) ?? room.find({ type: 'spawn' })[0];
  const landTime = world.time + FLIGHT_TICKS;
  _.times(count, () => room.add(mark, { type: 'nuke', landTime, launchRoomName: 'W9N9' }));
  const last = new Map(barriers.map(({ _id, hits = 0 }) => [_id, hits]));
  let given = 0;
  function multiplyRepairs(): void {
    for (const barrier of room.find(BARRIERS)) {
      const { _id, hits = 0, hitsMax } = barrier;
      const repaired = Math.max(0, hits - (last.get(_id) ?? hits));
      const extra = Math.min(Number(hitsMax) - hits, Math.round(repaired * (REPAIR_FACTOR - 1)));
      if (extra > 0) world.update(barrier, { hits: hits + extra });
      last.set(_id, hits + extra);
      given += extra;
    }
  }
  if (count > 0) world.watchers.push({ after: () => room.find({ type: 'nuke' }).length > 0 && multiplyRepairs() });
  return () => given * REPAIR_COST;
}
