// A rival's fighters, seen in any room near a colony, start its defenders.
import { allColonies } from '../../colony/colony';
import { warn } from '../../colony/warnings';
import { isWarlike } from '../../rules/damage';
import { HeapTable } from '../../runtime/state/heap';
import { minBy } from '../../util/lists';
import { roomsAway } from '../../world/intel/portals';
import { bodyOfHostile, hostileCreepsIn, isBankMiner, packHostile } from '../../world/hostiles';
import { isRival } from '../../world/intel/players';
import { WATCHED_DEPTH } from './watched-rooms';

/** The rooms that each fighter has been seen in, until it dies. */
const sightings = new HeapTable<string, Set<string>>({});

/** A hostile is reported once for each room, so that a neighbour's standing guard does not keep a colony on alert. */
function isNews({ id, pos, ticksToLive = CREEP_LIFE_TIME }: AnyCreep): boolean {
  const rooms = sightings.get(id) ?? sightings.set(id, new Set<string>(), ticksToLive);
  const isNewRoom = !rooms.has(pos.roomName);
  rooms.add(pos.roomName);
  return isNewRoom;
}

function isRivalFighter(hostile: AnyCreep, room: Room): boolean {
  if (!isRival(hostile.owner.username)) return false;
  return isWarlike(bodyOfHostile(hostile)) && !isBankMiner(hostile, room);
}

export function reportSightings(): void {
  for (const name in Game.rooms) {
    const room = Game.rooms[name];
    if (hostileCreepsIn(room).length === 0 || room.controller?.owner) continue;
    const fighters = hostileCreepsIn(room).filter(hostile => isRivalFighter(hostile, room));
    // `filter` and not `some`, so that every fighter's sighting is noted.
    if (fighters.filter(isNews).length === 0) continue;
    const colony = minBy(allColonies(), other => roomsAway(other.name, name));
    if (!colony || roomsAway(colony.name, name) > WATCHED_DEPTH) continue;
    warn(colony, fighters.map(packHostile), name, fighters[0].owner.username);
  }
}
