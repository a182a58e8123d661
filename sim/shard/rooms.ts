// Generates one room of the shard: its terrain and its natural objects.
import type { Constants } from '../engine/internals';
import type { Fields } from '../engine/objects';
import {
  distanceToEdge,
  groundAt,
  POSITIONS,
  rangeBetween,
  square,
  TERRAIN_DIGIT,
  tileOf,
  type Position,
} from '../geometry/terrain';
import { between, pick, type Random, randomFor } from '../util/random';
import type { Outline } from './exits';
import { kindOf, type RoomKind } from './layout';
import { generateTerrain } from './terrain';
import { AROUND } from './tunnels';

/** Hydrogen and oxygen are twice as common as the others, and catalyst is rare. */
const MINERALS = [...'HHHHOOOOZZKKUULLX'];
/**
 * Objects keep this far from the edge. The backend needs a wall this far in for a power bank, or its search never ends.
 */
const EDGE_MARGIN = 5;
/** The least range between sources, minerals and controllers, so that their work tiles do not overlap. */
const OBJECT_SPACING = 5;
/** A lair is at most this far from what it guards, so that its keeper arrives quickly. */
const LAIR_RANGE = 3;
/** The radius of a clearing: enough for a ring of portals and a path around it. */
const CLEARING_RANGE = 2;

const INNER = POSITIONS.filter(at => distanceToEdge(at) >= EDGE_MARGIN);

export type Placed = Fields & Position;

export interface GeneratedRoom {
  name: string;
  terrain: string;
  objects: Placed[];
  /** The middle of some open ground, in a centre room. */
  clearing?: Position;
}

/** Thrown when the terrain has no place for something, so that other terrain is tried. */
class NoPlace extends Error {}

export function generateRoom(name: string, outline: Outline, seed: number, constants: Constants): GeneratedRoom {
  const random = randomFor(seed, name);
  const kind = kindOf(name);
  for (;;) {
    const terrain = generateTerrain(kind, outline, random);
    try {
      const objects = placeObjects(kind, terrain, random, constants);
      if (kind !== 'centre') return { name, terrain, objects };
      return { name, terrain, objects, clearing: findClearing(terrain, random) };
    } catch (error) {
      if (!(error instanceof NoPlace)) throw error;
    }
  }
}

function placeObjects(kind: RoomKind, terrain: string, random: Random, constants: Constants): Placed[] {
  const isWall = (tile: number): boolean => terrain[tile] === TERRAIN_DIGIT.wall;
  const wallFaces = INNER.filter(at => isWall(tileOf(at)) && AROUND.some(offset => !isWall(tileOf(at) + offset)));
  if (wallFaces.length === 0) throw new NoPlace();
  if (kind === 'highway') return [];
  if (kind === 'crossing') return [{ type: 'terminal', store: {}, ...findClearing(terrain, random) }];

  const objects: Placed[] = [];
  const place = (fields: Fields): Placed => {
    const free = wallFaces.filter(at => objects.every(other => rangeBetween(at, other) >= OBJECT_SPACING));
    objects.push({ ...fields, ...choose(free, random) });
    return objects[objects.length - 1];
  };
  const placeSources = (count: number, energy: number): void => {
    const source = { type: 'source', energy, energyCapacity: energy, ticksToRegeneration: constants.ENERGY_REGEN_TIME };
    for (let placed = 0; placed < count; placed++) place(source);
  };
  const placeMineral = (): Placed => {
    const density = between(1, 4, random);
    const mineralAmount = constants.MINERAL_DENSITY[density];
    return place({ type: 'mineral', mineralType: pick(MINERALS, random), density, mineralAmount });
  };

  if (kind === 'claimable') {
    placeSources(between(1, 2, random), constants.SOURCE_ENERGY_NEUTRAL_CAPACITY);
    placeMineral();
    place({ type: 'controller', level: 0 });
    return objects;
  }
  placeSources(3, constants.SOURCE_ENERGY_KEEPER_CAPACITY);
  const { x, y } = placeMineral();
  if (kind === 'keeper') addLairs(objects, wallFaces, terrain, random);
  return [...objects, { type: 'extractor', x, y }];
}

/** Adds a lair near each of the objects. */
function addLairs(objects: Placed[], wallFaces: readonly Position[], terrain: string, random: Random): void {
  for (const guarded of [...objects]) {
    const near = wallFaces.filter(at => sharesOpenGround(terrain, guarded, at));
    const free = near.filter(at => objects.every(other => rangeBetween(at, other) > 1));
    // A lair that is already due has its keeper out in the first tick that its room is played.
    objects.push({ type: 'keeperLair', nextSpawnTime: 1, ...choose(free, random) });
  }
}

/** Whether one stretch of open ground touches both, so that a keeper is not walled off from its source. */
function sharesOpenGround(terrain: string, source: Position, lair: Position): boolean {
  if (rangeBetween(source, lair) > LAIR_RANGE) return false;
  const openBeside = (at: Position): Position[] => square(at, 1).filter(tile => groundAt(terrain, tile) !== 'wall');
  return openBeside(source).some(a => openBeside(lair).some(b => rangeBetween(a, b) <= 1));
}

function findClearing(terrain: string, random: Random): Position {
  const isClear = (at: Position): boolean =>
    square(at, CLEARING_RANGE).every(tile => groundAt(terrain, tile) !== 'wall');
  return choose(INNER.filter(isClear), random);
}

function choose(places: readonly Position[], random: Random): Position {
  if (places.length === 0) throw new NoPlace();
  return pick(places, random);
}
