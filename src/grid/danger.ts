// All that could hurt a creep in a room, summed into one field: fleeing down it
// never leads from one threat into another.
import { BLOCKED, type Costs } from './costs';
import { neighbours, ROOM_SIZE, type Tile, TILE_COUNT, xOf, yOf } from './tile';

export interface Hazard {
  /** The tiles that the hazard could strike from, each with the ticks until it could. */
  origins: ReadonlyMap<Tile, number>;
  /** Damage by range, as far as the hazard reaches. */
  damage: readonly number[];
}

export interface DangerField {
  /** The damage that could land on each tile next tick, plus what could come later, halved for each tick. */
  danger: Float32Array;
  /** The ticks until any damage could land on each tile, or NO_WARNING. */
  warning: Uint8Array;
}

export const NO_WARNING = 255;

/** Where a walker could be within `horizon` ticks, if it sets out after `delay`. */
export function reachOf(costs: Costs, start: Tile, delay: number, horizon: number): Map<Tile, number> {
  const reach = new Map<Tile, number>();
  if (delay <= horizon) reach.set(start, delay);
  for (const [tile, ticks] of reach) {
    if (ticks >= horizon) break;
    for (const next of neighbours(tile)) if (costs[next] !== BLOCKED && !reach.has(next)) reach.set(next, ticks + 1);
  }
  return reach;
}

/** Raises `worst` and lowers `warning` on each tile that the hazard could strike. */
function markHazard({ origins, damage }: Hazard, worst: Float32Array, warning: Uint8Array): void {
  const radius = damage.length - 1;
  for (const [origin, ticks] of origins) {
    const weight = Math.min(1, 2 ** (1 - ticks));
    const originX = xOf(origin);
    const originY = yOf(origin);
    const right = Math.min(ROOM_SIZE - 1, originX + radius);
    const bottom = Math.min(ROOM_SIZE - 1, originY + radius);
    for (let y = Math.max(0, originY - radius); y <= bottom; y++) {
      for (let x = Math.max(0, originX - radius); x <= right; x++) {
        const tile = y * ROOM_SIZE + x;
        const distance = Math.max(Math.abs(x - originX), Math.abs(y - originY));
        const harm = weight * damage[distance];
        if (harm > worst[tile]) worst[tile] = harm;
        if (ticks < warning[tile]) warning[tile] = ticks;
      }
    }
  }
}

/** `attackers` holds each attacker's weapons, of which it would use the worst. Nothing reaches a `sheltered` tile. */
export function dangerField(attackers: readonly (readonly Hazard[])[], sheltered: Iterable<Tile>): DangerField {
  const danger = new Float32Array(TILE_COUNT);
  const warning = new Uint8Array(TILE_COUNT).fill(NO_WARNING);
  const worst = new Float32Array(TILE_COUNT);
  for (const hazards of attackers) {
    for (const hazard of hazards) markHazard(hazard, worst, warning);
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
const HIGHEST_DANGER_COST = 100;

/** A copy in which tiles cost more the more dangerous they are. */
export function underFire(costs: Costs, { danger }: DangerField): Costs {
  let peak = 1;
  for (let tile = 0; tile < TILE_COUNT; tile++) if (danger[tile] > peak) peak = danger[tile];
  const raised = costs.slice();
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (danger[tile] <= 0 || costs[tile] === BLOCKED) continue;
    const extra = Math.ceil((HIGHEST_DANGER_COST * danger[tile]) / peak);
    raised[tile] = Math.min(BLOCKED - 1, costs[tile] + extra);
  }
  return raised;
}
