// Caravans exist only on the official servers, whose code for them is not public. These are based on what players
// report.
import type { Fields, RoomObject } from '../engine/objects';
import { distanceToEdge, POSITIONS, tileOf, walkFrom } from '../geometry/terrain';
import type { BodyPart } from '../world/creeps';
import type { Player } from '../world/player';
import type { World } from '../world/world';
import { planCaravanRoute } from './caravan-route';
import { type Caravan, CARAVAN_SCRIPT } from './caravan-script';

const USERNAME = 'Screeps';
/** Enough CPU that a caravan never has to stop on a slow machine. */
const CPU = 300;

// Both bodies have one MOVE for two other parts, so the creeps stay together, at two ticks a tile on plain.
const HAULER: BodyPart[] = [
  ['carry', 20],
  ['move', 10],
];
const ESCORT: BodyPart[] = [
  ['tough', 4],
  ['ranged_attack', 8],
  ['attack', 4],
  ['move', 10],
  ['heal', 4],
];
const CARGO = { metal: 1000 };
const MEMBERS = [ESCORT, HAULER, HAULER, HAULER, ESCORT];

/** Ticks of life for each room: three times a straight walk, so that only a blocked caravan dies of old age. */
const LIFE_PER_ROOM = 300;

/** Puts a caravan at the far side of the first room, to walk through them all in order. Returns its creeps. */
export function sendCaravan(world: World, rooms: readonly string[]): RoomObject[] {
  const { start, waypoints } = planCaravanRoute(world, rooms);
  const owner = caravanOwner(world);
  const { caravans = {}, ...rest } = owner.memory as { caravans?: Record<string, Caravan> };
  const name = `caravan${world.time}_${Object.keys(caravans).length}`;
  owner.memory = { ...rest, caravans: { ...caravans, [name]: { waypoints, attackers: [] } } };

  const room = world.room(rooms[0]);
  const taken = new Set(room.find().map(tileOf));
  const places = [...walkFrom(room.terrain, start).keys()].filter(
    tile => !taken.has(tile) && distanceToEdge(POSITIONS[tile]) > 0,
  );
  const last = rooms[rooms.length - 1];
  const fields = {
    user: owner.id,
    ageTime: world.time + LIFE_PER_ROOM * rooms.length,
    vanishAt: { room: last, ...waypoints[last] },
  };
  return MEMBERS.map((body, index) => {
    const member: Fields = { ...fields, name: `${name}-${index}` };
    if (body === HAULER) member.store = CARGO;
    return room.addCreep(body, POSITIONS[places[index]], member);
  });
}

function caravanOwner(world: World): Player {
  const [user] = world.engine.storage.find<{ _id: string }>('users', { username: USERNAME });
  return world.join(user?._id ?? USERNAME, CARAVAN_SCRIPT, { cpu: CPU, isScenery: true });
}
