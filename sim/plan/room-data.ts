import type { Buildable, PlannerInput, Standing } from '../../src/planner/layout/plan';
import { chooseFirstSpawn } from '../geometry/first-spawn';
import { groundAt, tileOf, type Position } from '../geometry/terrain';
import '../util/game-constants';

/** An object in a room, as the server and its API describe it. */
export interface ObjectData extends Position {
  type: string;
  structureType?: string;
  user?: string | null;
  level?: number;
}

/** A room as the server describes it. */
export interface RoomData {
  name: string;
  /** 2,500 digits, row by row. */
  terrain: string;
  objects: ObjectData[];
  /** The player's own layout. */
  wished?: Standing[];
}

const NATURAL = ['source', 'controller', 'mineral'];

export const isNatural = ({ type }: ObjectData): boolean => NATURAL.includes(type);

/** The room with a first spawn where `npm start` would put it, if it has open ground for one. */
export function withFirstSpawn(roomData: RoomData): RoomData {
  const goals = ['controller', 'source'].flatMap(type => roomData.objects.filter(object => object.type === type));
  const spawn = chooseFirstSpawn(roomData.terrain, goals);
  if (!spawn) return roomData;
  return { ...roomData, objects: [...roomData.objects, { type: 'spawn', ...spawn }] };
}

/** A construction site counts as the structure that it will become. */
function asBuilt(object: ObjectData): ObjectData {
  if (object.type !== 'constructionSite') return object;
  return { ...object, type: object.structureType ?? '' };
}

/**
 * The structures that the bot would keep: those of the room's owner, their construction sites, and walls that may be
 * theirs.
 */
function standingIn({ name, terrain, objects }: RoomData): Standing[] {
  const { user: owner, level = 0 } = objects.find(({ type }) => type === 'controller') ?? {};
  const own = objects
    .filter(({ user }) => !user || user === owner)
    .map(asBuilt)
    .filter(({ type }) => Object.hasOwn(CONTROLLER_STRUCTURES, type));
  const buried = own.find(
    object => groundAt(terrain, object) === 'wall' && !['road', 'extractor'].includes(object.type),
  );
  if (buried) throw new Error(`The ${buried.type} at ${buried.x},${buried.y} is in a wall of ${name}'s terrain.`);
  const keepsWalls =
    CONTROLLER_STRUCTURES.constructedWall[level] > 0 || own.some(({ type }) => type === STRUCTURE_RAMPART);
  return own
    .filter(({ type }) => keepsWalls || type !== STRUCTURE_WALL)
    .map(object => ({ type: object.type as Buildable, tile: tileOf(object) }));
}

export function plannerInputOf(roomData: RoomData): PlannerInput {
  const tilesOf = (type: string): number[] => roomData.objects.filter(object => object.type === type).map(tileOf);
  const [sources, controllers, minerals] = NATURAL.map(tilesOf);
  const lack = (what: string): Error =>
    new Error(`${roomData.name} has no ${what}. Give --objects FILE or --${what} x,y.`);
  if (controllers.length === 0) throw lack('controller');
  if (sources.length === 0) throw lack('source');
  const solid = roomData.objects.filter(object => isNatural(object) || object.type === STRUCTURE_SPAWN);
  const second = solid.find((object, i) => solid.slice(0, i).some(other => tileOf(other) === tileOf(object)));
  if (second) throw new Error(`The ${second.type} at ${second.x},${second.y} is on a tile that is taken already.`);
  const input = {
    terrain: Uint8Array.from(roomData.terrain, Number),
    sources,
    controller: controllers[0],
    mineral: minerals.at(0),
    standing: standingIn(roomData),
  };
  const { wished } = roomData;
  return wished ? { ...input, wished } : input;
}
