// Where a colony's carriers can get to while hostiles are in its room.
import { canReach, type Colony, creepsOf } from '../colony/colony';
import { type Area, reached } from '../grid/area';
import { BLOCKED, type Costs } from '../grid/costs';
import { distanceMap } from '../grid/distance';
import { EDGE_TILES, neighbours, type Tile } from '../grid/tile';
import { marginOf } from '../movement/wary';
import { perTickBy } from '../runtime/tick';
import { dangerIn } from '../threat/field';
import { isStanding } from '../threat/tracker';
import { blockersIn, hostileCreepsIn } from '../world/hostiles';
import { type Place, tilesUnder } from '../world/place';
import { touches } from '../world/intel/reach';
import type { Unit } from '../world/units';

/** The ticks of warning that the quickest carrier needs. */
const LEAST_MARGIN = 2;

const carriersOf = (colony: Colony): Unit[] => ['hauler', 'filler', 'pioneer'].flatMap(role => creepsOf(colony, role));

/** The ticks of warning that the colony's slowest carrier needs. */
const carriersMarginIn = perTickBy((colony: Colony): number =>
  Math.max(LEAST_MARGIN, ...carriersOf(colony).map(marginOf)),
);

interface OpenGround {
  /** The colony's ground, less what hostiles threaten or stand on. */
  open: Costs;
  /** Those of its stretches that have been needed. */
  stretches: Area[];
}

const groundsByMarginIn = perTickBy<Colony, Map<number, OpenGround>>(() => new Map());

function findOpenGround({ name, room, area }: Colony, margin: number): OpenGround {
  const field = dangerIn(name);
  const isSafe = (tile: Tile): boolean => !field || field.warning[tile] > margin;
  const open = area.map((isOurs, tile) => {
    if (isOurs && isSafe(tile)) return 1;
    return BLOCKED;
  });
  const parked = hostileCreepsIn(room).filter(creep => isStanding(creep.id) && blockersIn(room).includes(creep));
  for (const tile of tilesUnder(parked)) open[tile] = BLOCKED;
  return { open, stretches: [] };
}

/** The open ground that is joined to this tile, if that is open itself. */
function stretchAt(colony: Colony, tile: Tile, margin = carriersMarginIn(colony)): Area | undefined {
  const grounds = groundsByMarginIn(colony);
  const ground = grounds.get(margin) ?? findOpenGround(colony, margin);
  grounds.set(margin, ground);
  const { open, stretches } = ground;
  if (open[tile] === BLOCKED) return undefined;
  const known = stretches.find(each => each[tile]);
  if (known) return known;
  const stretch = reached(distanceMap(open, [tile]));
  stretches.push(stretch);
  return stretch;
}

const isAtHome = ({ room, spawning }: Unit, { name }: Colony): boolean => room === name && !spawning;

/** The tiles from which energy sets out: beside the main store, or else beside the sources and under the carriers. */
function supplyTilesOf(colony: Colony): Tile[] {
  const { room, store } = colony;
  if (store) return tilesUnder([store]).flatMap(neighbours);
  const carriers = carriersOf(colony).filter(unit => isAtHome(unit, colony));
  return [...tilesUnder(room.find(FIND_SOURCES)).flatMap(neighbours), ...carriers.map(({ tile }) => tile)];
}

/** The ground that energy can be brought to. */
const suppliedIn = perTickBy((colony: Colony): Area[] => {
  const stretches = supplyTilesOf(colony).map(tile => stretchAt(colony, tile));
  return [...new Set(stretches)].filter(stretch => stretch !== undefined);
});

export const hasHostiles = ({ room }: Colony): boolean => hostileCreepsIn(room).length > 0;

/** Whether hostiles keep energy from a tile at home that a carrier could otherwise get beside. */
export function isCutOff(colony: Colony, tile: Tile): boolean {
  if (!hasHostiles(colony) || !canReach(colony, tile)) return false;
  return !suppliedIn(colony).some(stretch => touches(stretch, tile));
}

/** The open ground round a creep. One that is away, or fleeing, has none. */
function stretchRound(unit: Unit, colony: Colony): Area | undefined {
  if (!isAtHome(unit, colony)) return undefined;
  return stretchAt(colony, unit.tile, Math.max(carriersMarginIn(colony), marginOf(unit)));
}

const touchesExit = perTickBy((stretch: Area): boolean => EDGE_TILES.some(tile => touches(stretch, tile)));

/** Whether hostiles at home keep this creep from a place. One that is away, or fleeing, is judged by the others. */
export function isBarredFrom(unit: Unit, colony: Colony, { room, tile }: Place): boolean {
  if (!hasHostiles(colony)) return false;
  const stretch = stretchRound(unit, colony);
  if (room !== colony.name) return stretch !== undefined && !touchesExit(stretch);
  if (!canReach(colony, tile)) return false;
  if (!stretch) return isCutOff(colony, tile);
  return !touches(stretch, tile);
}

/** Whether hostiles have shut this carrier in, where a new one could get from the spawn to the anchor. */
export const isTrapped = (unit: Unit, colony: Colony): boolean =>
  isBarredFrom(unit, colony, colony.anchor) && tilesUnder(colony.spawns).some(tile => !isCutOff(colony, tile));
