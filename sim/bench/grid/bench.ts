import { Bench } from 'tinybench';
import { printTable, formatCount } from '../../command-line/format';
import { printGoal } from '../goal';
import { caveTerrain } from './cave';
import { comparisonsIn } from './comparisons';

/**
 * Each sample runs on all these rooms in turn, so that the processor's caches and branch prediction cannot favour one.
 */
const SEEDS = [1, 2, 3, 4];

const SAMPLING = { time: 400, iterations: 5, warmupTime: 150, warmupIterations: 2, throws: true };

/** The goal is set for the distance map, because nearly every other algorithm uses it. */
const GOAL = { algorithm: 'Distance map', times: 15 };

/** The median time for one room, in microseconds. */
function microseconds(runs: readonly (() => unknown)[]): number {
  const bench = new Bench(SAMPLING).add('all rooms', () => runs.map(run => run()));
  const [{ result }] = bench.runSync();
  return (1000 * (result?.latency.p50 ?? NaN)) / runs.length;
}

/** Times each algorithm and prints the table. Returns whether the goal is met. */
export function benchGrid(): boolean {
  const rooms = SEEDS.map(seed => comparisonsIn(caveTerrain(seed)));
  const results = Object.keys(rooms[0]).map(name => {
    const [picket, plain] = [0, 1].map(side => microseconds(rooms.map(comparisons => comparisons[name][side])));
    return { name, picket, plain, times: plain / picket };
  });
  printTable([
    ['Algorithm', 'Picket, µs', 'Plain, µs', 'Times as fast'],
    ...results.map(({ name, picket, plain, times }) => [
      name,
      formatCount(picket),
      formatCount(plain),
      times.toFixed(1),
    ]),
  ]);
  const isMet = results.some(({ name, times }) => name === GOAL.algorithm && times >= GOAL.times);
  console.log();
  printGoal(isMet, `the distance map is at least ${GOAL.times} times as fast`);
  return isMet;
}
