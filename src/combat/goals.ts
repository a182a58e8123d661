// What a team has to break in a room, and the ground that it does so on.
import { exitsOf } from '../grid/area';
import { bottleneck } from '../grid/breach';
import { BLOCKED, type Costs, indoors, terrainCosts } from '../grid/costs';
import type { Tile } from '../grid/tile';
import { SWAMP_TICKS } from '../rules/ranges';
import { obstaclesIn } from '../world/ground/obstacles';
import { terrainOf } from '../world/ground/terrain';
import { groundOf } from '../world/ground/walking';
import { type Base, baseIn } from '../world/intel/bases';
import { intelOf } from '../world/intel/intel';
import { volleysOf } from './fire';
import { isHolding, type SquadOrder } from './orders';

/** The room's costs, with all that can be broken taken away. A tile near the towers costs a step more. */
export function groundIn(room: string, base: Base): Costs {
  const ground = indoors(terrainCosts(terrainOf(room), 1, SWAMP_TICKS));
  const standing = baseIn(room).blocks;
  for (const tile of obstaclesIn(room).obstacles) if (!standing.has(tile)) ground[tile] = BLOCKED;
  const volleys = volleysOf(base.towers);
  const fullFire = Math.max(1, base.towers.length * TOWER_POWER_ATTACK);
  return ground.map((cost, tile) => {
    if (cost === BLOCKED) return cost;
    return cost + Math.round(volleys[tile] / fullFire);
  });
}

export const exitsIn = (room: string): Tile[] => exitsOf(groundOf(room, 'light').costs);

/** The tiles that our workers, claimers or looters have to get to. */
function workplacesIn(room: string, kind: SquadOrder['kind'], { loot }: Base): Tile[] {
  const { controller, sources = [], owner } = intelOf(room) ?? {};
  const controllers = controller === undefined ? [] : [controller];
  if (kind === 'open') return [...controllers, ...sources];
  if (owner) return [...controllers, ...loot];
  return loot;
}

function shutInAmong(tiles: readonly Tile[], room: string, base: Base): Tile[] {
  const ground = groundIn(room, base);
  const exits = exitsIn(room);
  return tiles.filter(tile => {
    if (base.blocks.has(tile)) return true;
    // At 0 hits the path is open, and at Infinity no breaking would open one.
    const hits = bottleneck(ground, base.blocks, exits, [tile]);
    return hits !== 0 && hits !== Infinity;
  });
}

/** What to break: the towers, then the spawns or the core, and then whatever walls keep our workers out. */
export function goalsIn(room: string, order: Pick<SquadOrder, 'kind' | 'tiles'>, base = baseIn(room)): Tile[] {
  const { towers, spawners, blocks } = base;
  const { kind, tiles = [] } = order;
  if (isHolding(order) || blocks.size === 0) return [];
  if (kind === 'dismantle') return tiles.filter(tile => blocks.has(tile));
  if (kind === 'attack' && towers.length > 0) return towers;
  if (kind === 'attack' && spawners.length > 0) return spawners;
  return shutInAmong(workplacesIn(room, kind, base), room, base);
}
