// How a walled base looks to an attacker.
import { approachWeights } from '../grid/approaches';
import { clusters, exitsOf } from '../grid/area';
import { roomGraph, type RoomGraph } from '../grid/chokes';
import { type Terrain, terrainCosts } from '../grid/costs';
import { type Coverage, coverageOf } from '../grid/coverage';
import { defencesOf } from '../grid/enclosure';
import type { Tile } from '../grid/tile';
import { SWAMP_TICKS } from './ranges';
import { towerDamage } from './tower';

/** A base, built or planned. */
export interface Fort {
  anchor: Tile;
  barriers: readonly Tile[];
  towers: readonly Tile[];
  portals?: readonly Tile[];
}

export type FrontCoverage = Coverage & { front: Tile[] };

export function graphFor(terrain: Terrain): RoomGraph {
  const costs = terrainCosts(terrain);
  return roomGraph(costs, clusters(exitsOf(costs)));
}

/** The approaches to the wall, or to the anchor itself while the wall is open. */
export function approachesFor(terrain: Terrain, { anchor, barriers, portals }: Omit<Fort, 'towers'>): Uint16Array {
  const costs = terrainCosts(terrain, 1, SWAMP_TICKS);
  const { outside, perimeter, held } = defencesOf(costs, barriers, anchor, portals);
  if (outside[anchor]) return approachWeights(costs, [anchor], barriers, anchor, portals);
  return approachWeights(costs, perimeter, held, anchor, portals);
}

export function coverageFor(terrain: Terrain, fort: Fort, weights: Uint16Array): FrontCoverage {
  const { anchor, barriers, towers, portals } = fort;
  const { front } = defencesOf(terrainCosts(terrain), barriers, anchor, portals);
  return { front, ...coverageOf(towers, { tiles: front, weights }, towerDamage) };
}
