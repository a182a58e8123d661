// What a step costs our creeps, on each tile of a room.
import { BLOCKED, type Costs, indoors, isSwamp, terrainCosts } from '../../grid/costs';
import { neighbours, type Tile, tilesInRange } from '../../grid/tile';
import { type Parts, weightOf } from '../../rules/body';
import { SWAMP_TICKS, UPGRADE_RANGE } from '../../rules/ranges';
import { stateFor } from '../../runtime/state/heap';
import { sumBy } from '../../util/lists';
import type { Place } from '../place';
import { obstaclesIn, type RoomObstacles } from './obstacles';
import { terrainOf } from './terrain';

/** A light creep, such as an empty hauler, gets no fatigue, so roads and swamps make no difference to it. */
export type MoveProfile = 'light' | 'laden';

/** The game's fatigue for each part; a light creep pays for a step what a laden one pays on plain. */
export const STEP_COSTS = {
  laden: { road: 1, plain: 2, swamp: 10 },
  light: { road: 2, plain: 2, swamp: 2 },
};

/** A tile beside a source is worth a detour of two steps, because a miner that is pushed off its tile stops mining. */
const BESIDE_SOURCE = 4;

/** The extra cost near the controller: enough to send passers-by around the upgraders, where that is little longer. */
const AMONG_UPGRADERS = 2;

export interface Ground {
  /** Changes when the costs do. */
  key: number;
  costs: Costs;
  /** The same costs with the exits closed. */
  indoors: Costs;
}

function addCost(costs: Costs, tiles: readonly Tile[], extra: number): void {
  for (const tile of tiles) if (costs[tile] !== BLOCKED) costs[tile] += extra;
}

function groundFrom(room: string, obstacleMap: RoomObstacles, moveProfile: MoveProfile): Ground {
  const { road, plain, swamp } = STEP_COSTS[moveProfile];
  const { roads, tunnels, sources, controllers, obstacles, roadsKey, obstaclesKey } = obstacleMap;
  const isLaden = moveProfile === 'laden';
  const costs = terrainCosts(terrainOf(room), plain, swamp);
  const usefulRoads = isLaden ? roads : tunnels;
  for (const tile of usefulRoads) costs[tile] = road;
  addCost(costs, sources.flatMap(neighbours), BESIDE_SOURCE);
  for (const controller of controllers) addCost(costs, tilesInRange(controller, UPGRADE_RANGE), AMONG_UPGRADERS);
  for (const tile of obstacles) costs[tile] = BLOCKED;
  return { key: isLaden ? roadsKey : obstaclesKey, costs, indoors: indoors(costs) };
}

const groundsOf = stateFor<RoomObstacles, Partial<Record<MoveProfile, Ground>>>(() => ({}));

/** What each step in a room costs, given what stands there. */
export function groundOf(room: string, moveProfile: MoveProfile): Ground {
  const obstacleMap = obstaclesIn(room);
  const byMoveProfile = groundsOf(obstacleMap);
  const known = byMoveProfile[moveProfile];
  if (known) return known;
  const ground = groundFrom(room, obstacleMap, moveProfile);
  byMoveProfile[moveProfile] = ground;
  return ground;
}

/** The move profile of a body while it carries nothing. */
export function moveProfileFor(parts: Parts): MoveProfile {
  const neverTires = weightOf(parts) * SWAMP_TICKS <= (parts.move ?? 0);
  return neverTires ? 'light' : 'laden';
}

const isUnpavedSwamp = ({ room, tile }: Place): boolean =>
  isSwamp(terrainOf(room), tile) && !obstaclesIn(room).roads.includes(tile);

/** A path's length in steps on plain. */
export const lengthOf = (path: readonly Place[]): number =>
  sumBy(path, place => (isUnpavedSwamp(place) ? SWAMP_TICKS : 1));
