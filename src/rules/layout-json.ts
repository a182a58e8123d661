// A base as the community's building planners write it: { "rcl": 8, "buildings": { "spawn": { "pos": [{ "x", "y" }] } } }.
import { ROOM_SIZE, type Tile, tileOf, xOf, yOf } from '../grid/tile';

interface Position {
  x: number;
  y: number;
}

export interface LayoutJson {
  name?: string;
  rcl?: string | number;
  /** Some planners give the list itself, without `pos`. */
  buildings: Record<string, { pos: Position[] } | Position[]>;
}

interface Building {
  type: BuildableStructureConstant;
  tile: Tile;
}

/** Some planners list these too. */
const NATURAL = ['source', 'mineral', 'controller'];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const isCoordinate = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < ROOM_SIZE;

const isPosition = (value: unknown): boolean => isObject(value) && isCoordinate(value.x) && isCoordinate(value.y);

function positionsIn(entry: unknown): unknown {
  if (Array.isArray(entry) || !isObject(entry)) return entry;
  return entry.pos;
}

function faultOfType(type: string, entry: unknown): string | undefined {
  if (!Object.keys(CONSTRUCTION_COST).includes(type)) return `${JSON.stringify(type)} is no type of structure`;
  const positions = positionsIn(entry);
  if (!Array.isArray(positions)) return `"${type}" has no list "pos"`;
  const wrong = positions.findIndex(position => !isPosition(position));
  if (wrong >= 0) return `${type} ${wrong + 1} needs a whole "x" and "y" from 0 to ${ROOM_SIZE - 1}`;
  return undefined;
}

const builtEntriesOf = (buildings: object): [string, unknown][] =>
  Object.entries(buildings).filter(([type]) => !NATURAL.includes(type));

/** Why a value is no layout, if it is none. */
export function faultOfLayout(value: unknown): string | undefined {
  if (!isObject(value) || !isObject(value.buildings)) return 'it has no "buildings"';
  return builtEntriesOf(value.buildings)
    .map(([type, entry]) => faultOfType(type, entry))
    .find(fault => fault !== undefined);
}

export function buildingsIn({ buildings }: LayoutJson): Building[] {
  return builtEntriesOf(buildings).flatMap(([type, entry]) =>
    (positionsIn(entry) as Position[]).map(position => ({ type: type as Building['type'], tile: tileOf(position) })),
  );
}

export function layoutJsonOf(list: readonly Building[], name?: string): LayoutJson {
  const buildings: Record<string, { pos: Position[] }> = {};
  for (const { type, tile } of list) {
    buildings[type] ??= { pos: [] };
    buildings[type].pos.push({ x: xOf(tile), y: yOf(tile) });
  }
  return { name, rcl: 8, buildings };
}
