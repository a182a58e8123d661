// A scripted player, and the creeps that it is given.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import _ from 'lodash';
import type { Fields, RoomObject } from '../engine/objects';
import {
  distanceToEdge,
  groundAt,
  type Position,
  POSITIONS,
  square,
  TERRAIN_DIGIT,
  tileOf,
  walkFrom,
} from '../geometry/terrain';
import '../util/game-constants';
import type { BodyPart } from '../world/creeps';
import { BARRIERS } from '../world/fortress';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import type { Room } from '../world/room';
import type { World } from '../world/world';

export type Body = readonly BodyPart[];

/** Enough CPU that a partner never misses a tick. */
const PARTNER_CPU = 100;

const modulesOf = _.memoize((script: string): Modules => {
  const entryPoints = [fileURLToPath(script)];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, format: 'cjs', target: 'es2019', write: false });
  // The game takes the loop from the exports object that it gave, and esbuild replaces that object.
  return { main: `const given = exports;\n${outputFiles[0].text}\ngiven.loop = module.exports.loop;` };
});

/** Adds a player who runs the script, which reads its `orders` from `Memory.orders`. */
export function joinPartner(world: World, script: URL, orders: object = {}, name = 'Raider'): Player {
  const partner = world.join(name, modulesOf(script.href), { cpu: PARTNER_CPU, isScenery: true });
  partner.memory = { orders };
  return partner;
}

const isWall = (terrain: string, at: Position): boolean => groundAt(terrain, at) === 'wall';

/** The tiles just inside the exits from which a walk leads to the room's controller, or else to its sources. */
export function entrancesOf(room: Room): Position[] {
  const { terrain } = room;
  const reach = walkFrom(terrain, room.find({ type: { $in: ['controller', 'source'] } })[0]);
  const isOpen = (at: Position): boolean => !isWall(terrain, at) && reach.has(tileOf(at));
  const isExit = (at: Position): boolean => distanceToEdge(at) === 0 && isOpen(at);
  const justInside = POSITIONS.filter(at => distanceToEdge(at) === 1);
  return justInside.filter(at => isOpen(at) && square(at, 1).some(isExit));
}

/** `share`, from 0 to 1, picks a place along the room's exits. */
export function entranceOf(room: Room, share: number): Position {
  const entrances = entrancesOf(room);
  return entrances[Math.min(entrances.length - 1, Math.floor(share * entrances.length))];
}

/** The tiles off the exits that a foreign creep can stand on, the shortest walk from `at` first. None is past a barrier. */
export function freeTilesNear(room: Room, at: Position): Position[] {
  const taken = new Set(room.find({ type: { $in: [...OBSTACLE_OBJECT_TYPES, 'rampart'] } }).map(tileOf));
  const digits = [...room.terrain];
  for (const barrier of room.find(BARRIERS)) digits[tileOf(barrier)] = TERRAIN_DIGIT.wall;
  const terrain = digits.join('');
  const nearestFirst = [...walkFrom(terrain, at).keys()].map(tile => POSITIONS[tile]);
  const walkable = nearestFirst.filter(place => distanceToEdge(place) > 0 && !isWall(terrain, place));
  return walkable.filter(place => !taken.has(tileOf(place)));
}

/** Gives the player these creeps, on the free tiles that are the shortest walk from `at`. */
export function addCreeps(
  player: Player,
  room: Room,
  at: Position,
  bodies: readonly Body[],
  fields: Fields = {},
): RoomObject[] {
  const free = freeTilesNear(room, at);
  return bodies.map((body, i) => room.addCreep(body, free[i], { user: player.id, ...fields }));
}
