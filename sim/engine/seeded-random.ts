// All the server's random numbers come from here, so that a seeded world plays the same game each time.
import { replacing } from './patches';

const unseeded = Math.random;
let source = unseeded;

const random = (): number => source();

/**
 * Loads server code. The server's lodash saves `Math.random` as it loads, so the seeded version must be in place by
 * then.
 */
export const loadWithSeededRandom = <T>(load: () => PromiseLike<T>): Promise<T> => replacing(Math, { random }, load);

/** Runs server code with `numbers` as its `Math.random`. */
export async function withSeededRandom<T>(numbers: () => number, work: () => PromiseLike<T>): Promise<T> {
  source = numbers;
  try {
    return await replacing(Math, { random }, work);
  } finally {
    source = unseeded;
  }
}
