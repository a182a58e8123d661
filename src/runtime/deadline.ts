// Whatever waits says by when it expects to be done. `mission/deadlines.ts` notices what is overdue, and tells its owner.

/** A creep's Memory, or a lasting mission's record. */
export interface Waiter {
  /** The tick by which there has to be progress. */
  due?: number;
}

export function expectWithin(waiter: Waiter, ticks: number): void {
  waiter.due = Game.time + Math.ceil(ticks);
}

export const isOverdue = ({ due }: Waiter): boolean => due !== undefined && Game.time >= due;

/** How a request grows more urgent while it waits. The lowest priority is the most urgent. */
export interface Ageing {
  /** A request may wait this long at its own priority. */
  usualWait: number;
  gainEachTick: number;
  /** No request gets past this priority by waiting. */
  mostUrgent: number;
}

export function agedPriority(priority: number, since: number, ageing: Ageing): number {
  const overdue = Game.time - since - ageing.usualWait;
  if (overdue <= 0 || priority <= ageing.mostUrgent) return priority;
  return Math.max(ageing.mostUrgent, priority - overdue * ageing.gainEachTick);
}
