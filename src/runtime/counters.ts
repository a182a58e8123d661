import { section, type Table } from './state/memory';

const counters = section<number>('counters');

/** Adds to a running total in `Memory.picket.counters`. */
export function count(name: string, amount = 1): void {
  const totals = counters();
  totals[name] = (totals[name] ?? 0) + amount;
}

export const allCounts = (): Table<number> => counters();
