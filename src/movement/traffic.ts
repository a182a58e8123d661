// Creeps say where they would like to be during the tick; all moves are decided together at its end.
import { type Tile, directionTo } from '../grid/tile';
import { canAfford } from '../runtime/budget';
import { guard } from '../runtime/errors';
import { perTick, perTickBy } from '../runtime/tick';
import { dangerIn } from '../threat/field';
import { strangersIn } from '../world/hostiles';
import { type Place, tilesUnder } from '../world/place';
import { type Unit, allUnits } from '../world/units';
import { groundOf } from '../world/walking';
import { QUEUE_JUMP, resolveJam, type Walker } from './jam';

const wishes = perTick(() => new Map<Unit, Pick<Walker, 'steps' | 'post'> & { precedence?: number }>());
const ordered = perTick(() => new Set<Unit>());
const closedTiles = perTickBy<string, Tile[]>(() => []);

/** Those who wanted to move last tick: from where, and for how long they had been trying. */
let attempts = new Map<string, { tile: Tile; waited: number }>();

export function stepTo(unit: Unit, steps: readonly Tile[]): void {
  wishes().set(unit, { steps });
}

/** The creep goes before all others, and they give way at once. */
export function pushTo(unit: Unit, step: Tile): void {
  wishes().set(unit, { steps: [step], precedence: CREEP_LIFE_TIME });
}

/** The creep stays put, and when it has to give way it keeps within range of the tile. */
export function hold(unit: Unit, post: { tile: Tile; range: number }): void {
  wishes().set(unit, { post });
}

export const stepsWished = (unit: Unit): readonly Tile[] | undefined => wishes().get(unit)?.steps;

/** Takes back the creep's wish to move. */
export function stay(unit: Unit): void {
  wishes().delete(unit);
}

/** For this tick the creep goes where it is told, into danger if need be, and ahead of the workers. */
export function order(unit: Unit): void {
  ordered().add(unit);
}

export const isUnderOrders = (unit: Unit): boolean => ordered().has(unit);

/** Empties a tile for this tick. */
export function keepClear({ room, tile }: Place): void {
  closedTiles(room).push(tile);
}

/** For how many ticks the creep has been able and willing to move, and has not. */
export function ticksWaited({ name, tile }: Unit): number {
  const attempt = attempts.get(name);
  return attempt?.tile === tile ? attempt.waited : 0;
}

/** Where the creep stood last tick, if it has just moved. */
export function cameFrom({ name, tile }: Unit): Tile | undefined {
  const last = attempts.get(name)?.tile;
  return last === tile ? undefined : last;
}

export function canMove({ creep, parts }: Unit): boolean {
  return creep.fatigue === 0 && parts.move > 0 && (creep.hits === creep.hitsMax || creep.getActiveBodyparts(MOVE) > 0);
}

function resolveRoom(room: string, units: readonly Unit[], nextAttempts: typeof attempts): void {
  const walkers = units.map((unit): Walker => {
    const wish = wishes().get(unit);
    const waited = ticksWaited(unit);
    const able = wish?.steps && canMove(unit);
    if (able) nextAttempts.set(unit.name, { tile: unit.tile, waited: waited + 1 });
    const { steps, post, precedence = isUnderOrders(unit) ? 2 * QUEUE_JUMP : 0 } = wish ?? {};
    return { tile: unit.tile, steps, post, waited: waited + precedence, canMove: () => able ?? canMove(unit) };
  });
  const closed = [...closedTiles(room), ...tilesUnder(strangersIn(Game.rooms[room]))];
  const moves = resolveJam(walkers, groundOf(room, 'laden').costs, closed, dangerIn(room)?.danger);
  walkers.forEach((walker, i) => {
    const next = moves.get(walker);
    if (next !== undefined) units[i].creep.move(directionTo(walker.tile, next) as DirectionConstant);
  });
}

export function resolveTraffic(): void {
  if (wishes().size === 0 && !canAfford('vital')) return;
  const byRoom = new Map<string, Unit[]>();
  for (const unit of allUnits()) {
    if (unit.spawning) continue;
    const units = byRoom.get(unit.room);
    if (units) units.push(unit);
    else byRoom.set(unit.room, [unit]);
  }
  const nextAttempts: typeof attempts = new Map();
  for (const [room, units] of byRoom) guard(`traffic in ${room}`, () => resolveRoom(room, units, nextAttempts));
  attempts = nextAttempts;
}
