// Decides all of a room's moves together, so that creeps swap places and give way.
import { BLOCKED, type Costs } from '../grid/costs';
import { directionTo, isEdge, type Tile, TILE_COUNT } from '../grid/tile';
import { canAfford } from '../runtime/cpu/budget';
import { safely } from '../runtime/errors';
import { accepted } from '../runtime/intents';
import { accountState } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { dangerIn } from '../threat/field';
import { groundOf } from '../world/ground/walking';
import { blockersIn } from '../world/hostiles';
import { moversByRoom } from '../world/operators';
import { type Place, tilesUnder } from '../world/place';
import type { Mover } from '../world/units';
import { PATIENCE, QUEUE_JUMP, resolveJam, type Walker } from './jam';
import { cameFrom, canMove, type Move, moveOf, stepsWished, ticksWaited } from './moves';

const closedTiles = perTickBy<string, Tile[]>(() => []);

/** Empties a tile for this tick. */
export function keepClear({ room, tile }: Place): void {
  closedTiles(room).push(tile);
}

function step(unit: Mover, next: Tile): void {
  accepted('move', unit.creep, unit.creep.move(directionTo(unit.tile, next) as DirectionConstant));
}

/** Notes a try to move, and tells whether the creep is able to. */
function noteTry(unit: Mover): boolean {
  if (!canMove(unit)) return false;
  const move = moveOf(unit);
  move.before = cameFrom(unit);
  move.waited = ticksWaited(unit) + 1;
  move.triedAt = Game.time;
  move.triedFrom = unit.tile;
  return true;
}

/**
 * Some creeps count as if they had waited this many ticks longer. One on an exit cannot wait at all, because it would be
 * carried back across.
 */
function precedenceOf(move: Move, from: Tile): number {
  if (move.time === Game.time && move.isPushing) return CREEP_LIFE_TIME;
  if (move.orderedAt === Game.time) return 2 * QUEUE_JUMP;
  return isEdge(from) ? PATIENCE : 0;
}

function walkerOf(unit: Mover): Walker {
  const move = moveOf(unit);
  const isAsked = move.time === Game.time;
  const steps = isAsked ? move.steps : undefined;
  const area = isAsked ? move.area : undefined;
  const waited = ticksWaited(unit) + precedenceOf(move, unit.tile);
  if (!steps) return { tile: unit.tile, steps, area, waited, canMove: () => canMove(unit) };
  const isAble = noteTry(unit);
  return { tile: unit.tile, steps, area, waited, canMove: () => isAble };
}

/** For each tile, `marks` has the number of the last check in which a creep stood on it or asked for it. */
const flowChecks = accountState(() => ({ count: 0, marks: new Uint32Array(TILE_COUNT) }));

/** In most rooms on most ticks, every creep stands where it may and steps to a tile that nobody else has or wants. */
function isFreeFlowing(units: readonly Mover[], costs: Costs): boolean {
  flowChecks.count++;
  const check = flowChecks.count;
  const marks = flowChecks.marks;
  for (const { tile } of units) marks[tile] = check;
  for (const unit of units) {
    const steps = stepsWished(unit);
    if (costs[unit.tile] === BLOCKED) return false;
    if (!steps && isEdge(unit.tile)) return false;
    if (!steps?.length) continue;
    if (marks[steps[0]] === check || costs[steps[0]] === BLOCKED) return false;
    marks[steps[0]] = check;
  }
  return true;
}

/** Each creep takes the step that it likes best. */
function moveFreely(units: readonly Mover[]): void {
  for (const unit of units) {
    const steps = stepsWished(unit);
    if (!steps) continue;
    const isAble = noteTry(unit);
    if (isAble && steps.length > 0) step(unit, steps[0]);
  }
}

function resolveRoom(room: string, units: readonly Mover[]): void {
  const { costs } = groundOf(room, 'laden');
  const closed = closedTiles(room);
  const foreignCreeps = blockersIn(Game.rooms[room]);
  const isOpen = closed.length === 0 && foreignCreeps.length === 0;
  if (isOpen && isFreeFlowing(units, costs)) return moveFreely(units);
  const walkers = units.map(walkerOf);
  const moves = resolveJam(walkers, costs, [...closed, ...tilesUnder(foreignCreeps)], dangerIn(room)?.danger);
  walkers.forEach((walker, i) => {
    const next = moves.get(walker);
    if (next !== undefined) step(units[i], next);
  });
}

export function resolveTraffic(): void {
  for (const [room, units] of moversByRoom())
    if (canAfford('vital') || units.some(stepsWished)) safely('traffic', () => resolveRoom(room, units));
}
