// A rival's fighters, seen in any room near a colony, start its defenders.
import { allColonies } from '../colony/colony';
import { warn } from '../colony/defence/warnings';
import { isWarlike } from '../rules/power';
import { minBy } from '../util/lists';
import { roomsApart } from '../world/atlas';
import { bodyOfEnemy, enemiesIn, packEnemy } from '../world/hostiles';
import { isRival } from '../world/players';
import { WATCHED_DEPTH } from './posts';

/** The rooms that each fighter has been seen in, and when it dies. */
const trails = new Map<string, { rooms: Set<string>; expiry: number }>();

/** A band is reported once for each room, so a neighbour's standing guard does not keep a colony in arms. */
function isNews({ id, pos, ticksToLive = CREEP_LIFE_TIME }: AnyCreep): boolean {
  for (const [other, { expiry }] of trails) if (expiry < Game.time) trails.delete(other);
  const trail = trails.get(id) ?? { rooms: new Set<string>(), expiry: Game.time + ticksToLive };
  trails.set(id, trail);
  return trail.rooms.size < trail.rooms.add(pos.roomName).size;
}

export function reportSightings(): void {
  for (const name in Game.rooms) {
    const room = Game.rooms[name];
    if (enemiesIn(room).length === 0 || room.controller?.owner) continue;
    const band = enemiesIn(room).filter(enemy => isRival(enemy.owner.username) && isWarlike(bodyOfEnemy(enemy)));
    if (band.filter(isNews).length === 0) continue;
    const colony = minBy(allColonies(), other => roomsApart(other.name, name));
    const bodies = band.map(packEnemy);
    if (colony && roomsApart(colony.name, name) <= WATCHED_DEPTH) warn(colony, bodies, name, band[0].owner.username);
  }
}
