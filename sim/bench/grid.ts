import { Bench } from 'tinybench';
import { formatCount } from '../play/summary';
import { caveTerrain } from './cave';
import { racesIn } from './races';
import { printTable } from './table';

/** Each sample takes all these rooms in turn, so that the processor cannot learn one of them by heart. */
const SEEDS = [1, 2, 3, 4];

const SAMPLING = { time: 400, iterations: 5, warmupTime: 150, warmupIterations: 2, throws: true };

/** Nearly every other question is answered with distance maps. */
const GOAL = { race: 'Distance map', times: 15 };

/** The median for one room. */
function microseconds(runs: readonly (() => unknown)[]): number {
  const bench = new Bench(SAMPLING).add('all rooms', () => runs.map(run => run()));
  const [{ result }] = bench.runSync();
  return (1000 * (result?.latency.p50 ?? NaN)) / runs.length;
}

/** Tells whether the goal is met. */
export function benchGrid(): boolean {
  const rooms = SEEDS.map(seed => racesIn(caveTerrain(seed)));
  const results = Object.keys(rooms[0]).map(name => {
    const [picket, plain] = [0, 1].map(side => microseconds(rooms.map(races => races[name][side])));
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
  const isMet = results.some(({ name, times }) => name === GOAL.race && times >= GOAL.times);
  console.log(`\n${isMet ? 'ok    ' : 'FAILED'}  the distance map is at least ${GOAL.times} times as fast`);
  return isMet;
}
