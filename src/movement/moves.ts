// Creeps ask for their moves during the tick, and traffic decides them all at its end.
import type { Tile } from '../grid/tile';
import { expectWithin } from '../runtime/deadline';
import { stateFor } from '../runtime/state/heap';
import type { Mover, Unit } from '../world/units';
import type { Walker } from './jam';

/** A request for a move replaces an earlier one only if its priority is as high. */
export const MOVE_PRIORITY = {
  work: 0,
  dodge: 1,
  /** A fighter goes where it is told, into danger if need be, and ahead of the workers. */
  order: 2,
  evacuate: 3,
};

type MovePriority = (typeof MOVE_PRIORITY)[keyof typeof MOVE_PRIORITY];

export interface Move {
  /** The tick that the request is for. */
  time: number;
  priority: MovePriority;
  steps: Walker['steps'];
  area: Walker['area'];
  /** Every other creep gives way to this one at once. */
  isPushing: boolean;
  /** The last tick on which the creep was under orders, and the last on which it was right to be doing nothing. */
  orderedAt: number;
  standbyAt: number;
  /** The last tick on which the creep waited with a deadline of its own. */
  waitingAt: number;
  /** The creep's last try to move: when, from where, after how long a wait, and from where it had come. */
  triedAt: number;
  triedFrom: Tile;
  waited: number;
  before: Tile | undefined;
  /** The last tick on which no path to the creep's goal was found. */
  lostAt: number;
  /** What last took the creep from its work or held it back, and on which tick. */
  diversion: string;
  divertedAt: number;
}

export const moveOf = stateFor<Mover, Move>(() => ({
  time: -1,
  priority: 0,
  steps: undefined,
  area: undefined,
  isPushing: false,
  orderedAt: -1,
  standbyAt: -1,
  waitingAt: -1,
  triedAt: -1,
  triedFrom: 0,
  waited: 0,
  before: undefined,
  lostAt: -1,
  diversion: '',
  divertedAt: -1,
}));

function request(unit: Mover, steps: Move['steps'], area: Move['area'], given?: MovePriority, isPushing = false): void {
  const move = moveOf(unit);
  const { time } = Game;
  const usual = move.orderedAt === time ? MOVE_PRIORITY.order : MOVE_PRIORITY.work;
  const priority = given ?? usual;
  if (move.time === time && move.priority > priority) return;
  move.time = time;
  move.priority = priority;
  move.steps = steps;
  move.area = area;
  move.isPushing = isPushing;
}

/** The creep steps to the first of these tiles that it can get. With none, it waits on an exit to be carried across. */
export const stepTo = (unit: Mover, steps: readonly Tile[], priority?: MovePriority): void =>
  request(unit, steps, undefined, priority);

/** The creep goes before all others, and they give way at once. */
export const pushTo = (unit: Mover, step: Tile): void => request(unit, [step], undefined, MOVE_PRIORITY.order, true);

/** The creep stays put, and when it has to give way it keeps within range of the tile. */
export const hold = (unit: Mover, area: { tile: Tile; range: number }, priority?: MovePriority): void =>
  request(unit, undefined, area, priority);

/** The creep stays put, unless it is in the way or on an exit. */
export const stay = (unit: Mover, priority?: MovePriority): void => request(unit, undefined, undefined, priority);

export function stepsWished(unit: Mover): readonly Tile[] | undefined {
  const move = moveOf(unit);
  return move.time === Game.time ? move.steps : undefined;
}

/** For the rest of this tick, the creep's moves have the priority of an order. */
export function order(unit: Mover): void {
  moveOf(unit).orderedAt = Game.time;
}

export const isUnderOrders = (unit: Mover): boolean => moveOf(unit).orderedAt === Game.time;

/** The creep waits, and is overdue after so many ticks from when it began, whatever it achieves meanwhile. */
export function waitAtMost(unit: Unit, ticks: number): void {
  moveOf(unit).waitingAt = Game.time;
  if (unit.memory.due === undefined) expectWithin(unit.memory, ticks);
}

/** Waiting is this creep's work just now, so it has no deadline. */
export function standBy(unit: Mover): void {
  moveOf(unit).standbyAt = Game.time;
}

/** For how many ticks the creep has been able and willing to move, and has not. */
export function ticksWaited(unit: Mover): number {
  const move = moveOf(unit);
  const wasBlocked = move.triedAt === Game.time - 1 && move.triedFrom === unit.tile;
  return wasBlocked ? move.waited : 0;
}

/** Where the creep took its last step from, if it has been on its way since. */
export function cameFrom(unit: Mover): Tile | undefined {
  const { triedAt, triedFrom, before } = moveOf(unit);
  if (triedAt !== Game.time - 1) return undefined;
  return triedFrom === unit.tile ? before : triedFrom;
}

/** Whether Picket can move the creep in this tick. A power creep never tires. */
export function canMove({ creep, parts, hitsMax, memory }: Mover): boolean {
  if (memory.isManual) return false;
  if (!('fatigue' in creep)) return true;
  if (creep.fatigue !== 0 || parts.move === 0) return false;
  return creep.hits === hitsMax || creep.getActiveBodyparts(MOVE) > 0;
}

/** Says what moves or holds the creep in this tick in place of its work. The words follow "The creep is". */
export function divert(unit: Mover, doing: string): void {
  const move = moveOf(unit);
  move.diversion = doing;
  move.divertedAt = Game.time;
}

export function diversionOf(unit: Mover): string | undefined {
  const { diversion, divertedAt } = moveOf(unit);
  return divertedAt === Game.time ? diversion : undefined;
}
