// All that could hurt a creep in a room, summed into one field: fleeing down it never leads from one threat into another.
import { BLOCKED, type Costs } from './costs';
import { TILE_COUNT, type Tile, neighbours, range, tilesInRange } from './tile';

export interface Hazard {
  /** The tiles that it could strike from, each with the ticks until it could. */
  origins: ReadonlyMap<Tile, number>;
  /** By range, as far as it reaches. */
  damage: readonly number[];
}

export interface DangerField {
  /** The damage that could land on each tile next tick, plus what could come later, halved for each tick. */
  danger: Float32Array;
  /** The ticks until the first of it could, or NO_WARNING. */
  warning: Uint8Array;
}

export const NO_WARNING = 255;

/** Where a walker could be within `horizon` ticks, if it sets out after `delay`. */
export function reachOf(costs: Costs, start: Tile, delay: number, horizon: number): Map<Tile, number> {
  const reach = new Map(delay <= horizon ? [[start, delay]] : []);
  for (const [tile, ticks] of reach) {
    if (ticks >= horizon) break;
    for (const next of neighbours(tile)) if (costs[next] !== BLOCKED && !reach.has(next)) reach.set(next, ticks + 1);
  }
  return reach;
}

/** `attackers` holds each one's alternatives, of which it would use the worst. Nothing reaches a `sheltered` tile. */
export function dangerField(attackers: readonly (readonly Hazard[])[], sheltered: Iterable<Tile>): DangerField {
  const danger = new Float32Array(TILE_COUNT);
  const warning = new Uint8Array(TILE_COUNT).fill(NO_WARNING);
  const worst = new Float32Array(TILE_COUNT);
  for (const hazards of attackers) {
    for (const { origins, damage } of hazards) {
      for (const [origin, ticks] of origins) {
        const weight = Math.min(1, 2 ** (1 - ticks));
        for (const tile of tilesInRange(origin, damage.length - 1)) {
          worst[tile] = Math.max(worst[tile], weight * damage[range(origin, tile)]);
          warning[tile] = Math.min(warning[tile], ticks);
        }
      }
    }
    for (let tile = 0; tile < TILE_COUNT; tile++) danger[tile] += worst[tile];
    worst.fill(0);
  }
  for (const tile of sheltered) {
    danger[tile] = 0;
    warning[tile] = NO_WARNING;
  }
  return { danger, warning };
}

/** The most dangerous tile is worth a detour of fifty steps on plain. */
const DEAREST_FIRE = 100;

/** A copy in which tiles cost more the more dangerous they are. */
export function underFire(costs: Costs, { danger }: DangerField): Costs {
  const peak = danger.reduce((most, value) => Math.max(most, value), 1);
  return costs.map((cost, tile) =>
    cost === BLOCKED ? cost : Math.min(BLOCKED - 1, cost + Math.ceil((DEAREST_FIRE * danger[tile]) / peak)),
  );
}
