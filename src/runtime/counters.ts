import type { Table } from './state/memory';
import { NUMBER } from './state/shapes';
import { table } from './state/tables';

const counters = table('counters', { keyedBy: 'name', shape: NUMBER, outlastsRespawn: true, worth: 'history' });

/** Adds to a running total in `Memory.picket.counters`. */
export function count(name: string, amount = 1): void {
  const totals = counters();
  totals[name] = (totals[name] ?? 0) + amount;
}

export const allCounts = (): Table<number> => counters();
