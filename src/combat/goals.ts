// What a team has to break in a room, and the ground that it does so on.
import { exitsOf } from '../grid/area';
import { bottleneck } from '../grid/breach';
import { BLOCKED, type Costs, indoors, terrainCosts } from '../grid/costs';
import type { Tile } from '../grid/tile';
import { obstaclesIn } from '../world/ground/obstacles';
import { terrainOf } from '../world/ground/terrain';
import { groundOf, SWAMP_TICKS } from '../world/ground/walking';
import { type Base, baseIn } from '../world/intel/bases';
import { intelOf } from '../world/intel/intel';
import { volleysOf } from './fire';
import { isHolding, type SquadOrder } from './orders';

/** The room's costs, with all that can be broken taken away. A tile near the towers costs a step more. */
export function groundIn(room: string, base: Base): Costs {
  const ground = indoors(terrainCosts(terrainOf(room), 1, SWAMP_TICKS));
  const standing = baseIn(room).blocks;
  for (const tile of obstaclesIn(room).obstacles) if (!standing.has(tile)) ground[tile] = BLOCKED;
  const [volleys, fullFire] = [volleysOf(base.towers), base.towers.length * TOWER_POWER_ATTACK || 1];
  return ground.map((cost, tile) => (cost === BLOCKED ? cost : cost + Math.round(volleys[tile] / fullFire)));
}

export const exitsIn = (room: string): Tile[] => exitsOf(groundOf(room, 'light').costs);

/** What to break: the towers, then the spawns or the core, and then whatever walls keep our workers out. */
export function goalsIn(room: string, order: Pick<SquadOrder, 'kind' | 'tiles'>, base = baseIn(room)): Tile[] {
  const { towers, spawners, loot, blocks } = base;
  const { kind } = order;
  if (isHolding(order) || blocks.size === 0) return [];
  if (kind === 'dismantle') return (order.tiles ?? []).filter(tile => blocks.has(tile));
  if (kind === 'attack' && towers.length + spawners.length > 0) return towers.length > 0 ? towers : spawners;
  const { controller, sources = [], owner } = intelOf(room) ?? {};
  const wanted = kind === 'open' ? [controller, ...sources] : [owner ? controller : undefined, ...loot];
  const [ground, exits] = [groundIn(room, base), exitsIn(room)];
  const isShut = (tile: Tile): boolean => {
    // At 0 hits the way is open, and at Infinity no breaking would open one.
    const hits = bottleneck(ground, blocks, exits, [tile]);
    return hits !== 0 && hits !== Infinity;
  };
  return wanted.filter((tile): tile is Tile => tile !== undefined && (blocks.has(tile) || isShut(tile)));
}
