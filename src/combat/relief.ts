// A squad that relieves a colony falls on the besiegers from behind, so that they are caught between it and the wall.
import { colonyIn } from '../colony/colony';
import { exitsOf } from '../grid/area';
import { distanceMap, type Distances } from '../grid/distance';
import { range, type Tile, tilesInRange } from '../grid/tile';
import { isWarlike } from '../rules/damage';
import { RANGED_REACH } from '../rules/ranges';
import { stateFor } from '../runtime/state/heap';
import { type Walls, wallsOf } from '../world/ground/walls';
import { hostilesIn } from './fighters';

/** Hostiles that step back to heal are still besieging the wall from this far. */
const SIEGE_RANGE = 6;

/** A quad needs this many steps between the besiegers and the exit to stand behind them. */
const LEAST_DEPTH = 4;

function wallOf(room: string): Walls | undefined {
  const colony = colonyIn(room);
  if (!colony) return undefined;
  const walls = wallsOf(colony.room);
  return walls.isSealed ? walls : undefined;
}

const depthsOf = stateFor<Walls, Distances>(({ hostileGround }) => distanceMap(hostileGround, exitsOf(hostileGround)));

/** The walk to a colony's besiegers that stays outside its wall. Undefined if the room is under no siege. */
export function walkToSiege(room: string): Distances | undefined {
  const walls = wallOf(room);
  if (!walls) return undefined;
  const besiegers = hostilesIn(Game.rooms[room]).filter(({ body, tile }) => isWarlike(body) && walls.outside[tile]);
  if (besiegers.length === 0) return undefined;
  const tiles = besiegers.map(({ tile }) => tile);
  return distanceMap(walls.hostileGround, tiles);
}

/** The tiles from which a squad would meet a besieger head on: the base, and those that are farther from the exits. */
export function tilesInFrontOf(room: string, besieger: Tile): Tile[] {
  const walls = wallOf(room);
  if (!walls?.outside[besieger]) return [];
  const isAtWall = walls.perimeter.some(tile => range(tile, besieger) <= SIEGE_RANGE);
  if (!isAtWall) return [];
  const depths = depthsOf(walls);
  if (depths[besieger] < LEAST_DEPTH) return [];
  const deeper = tilesInRange(besieger, RANGED_REACH + 1).filter(tile => depths[tile] > depths[besieger]);
  return [...walls.held, ...deeper];
}
