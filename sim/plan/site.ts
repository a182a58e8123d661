import type { Buildable, Lot, Standing } from '../../src/planner/plan';
import { chooseFirstSpawn } from '../world/first-spawn';
import type { Position } from '../world/objects';
import { groundAt, tileOf } from '../world/terrain';
import './constants';

/** An object in a room, as the server and its API describe it. */
export interface Thing extends Position {
  type: string;
  structureType?: string;
  user?: string | null;
  level?: number;
}

/** A room as the server describes it. */
export interface Site {
  name: string;
  /** 2,500 digits, row by row. */
  terrain: string;
  things: Thing[];
}

const NATURAL = ['source', 'controller', 'mineral'];

export const isNatural = ({ type }: Thing): boolean => NATURAL.includes(type);

/** The room with a first spawn where `npm start` would put it, if it has open ground for one. */
export function settled(site: Site): Site {
  const goals = ['controller', 'source'].flatMap(type => site.things.filter(thing => thing.type === type));
  const spawn = chooseFirstSpawn(site.terrain, goals);
  return spawn ? { ...site, things: [...site.things, { type: 'spawn', ...spawn }] } : site;
}

/** What the bot would keep: the structures and sites of the room's owner, and the walls that may be theirs. */
function standingIn({ name, terrain, things }: Site): Standing[] {
  const { user: owner, level = 0 } = things.find(({ type }) => type === 'controller') ?? {};
  const own = things
    .filter(({ user }) => !user || user === owner)
    .map(thing => ({ ...thing, type: thing.type === 'constructionSite' ? (thing.structureType ?? '') : thing.type }))
    .filter(({ type }) => Object.hasOwn(CONTROLLER_STRUCTURES, type));
  const buried = own.find(thing => groundAt(terrain, thing) === 'wall' && !['road', 'extractor'].includes(thing.type));
  if (buried) throw new Error(`The ${buried.type} at ${buried.x},${buried.y} is in a wall of ${name}'s terrain.`);
  const keepsWalls =
    CONTROLLER_STRUCTURES.constructedWall[level] > 0 || own.some(({ type }) => type === STRUCTURE_RAMPART);
  return own
    .filter(({ type }) => keepsWalls || type !== STRUCTURE_WALL)
    .map(thing => ({ type: thing.type as Buildable, tile: tileOf(thing) }));
}

export function lotOf(site: Site): Lot {
  const tilesOf = (type: string): number[] => site.things.filter(thing => thing.type === type).map(tileOf);
  const [sources, controllers, minerals] = NATURAL.map(tilesOf);
  const lack = (what: string): Error => new Error(`${site.name} has no ${what}. Give --objects FILE or --${what} x,y.`);
  if (controllers.length === 0) throw lack('controller');
  if (sources.length === 0) throw lack('source');
  const solid = site.things.filter(thing => isNatural(thing) || thing.type === STRUCTURE_SPAWN);
  const second = solid.find((thing, i) => solid.slice(0, i).some(other => tileOf(other) === tileOf(thing)));
  if (second) throw new Error(`The ${second.type} at ${second.x},${second.y} is on a tile that is taken already.`);
  return {
    terrain: Uint8Array.from(site.terrain, Number),
    sources,
    controller: controllers[0],
    mineral: minerals.at(0),
    standing: standingIn(site),
  };
}
