import type { Job } from '../backend/jobs';
import { roomsBetween } from '../geometry/world-map';
import { sendCaravan } from '../npc/caravan';
import { pick, randomFor } from '../util/random';
import type { World } from '../world/world';

/**
 * Ticks between caravans. One takes about 1,100 ticks to pass a sector, so a caravan is travelling half of the time.
 */
const PERIOD = 2000;
/** The crossings round the home sector, in order. A caravan elsewhere would slow the game and meet nobody. */
const CROSSINGS = ['W0N0', 'W10N0', 'W10N10', 'W0N10'];

/** Sends caravans from one crossing to the next, in either direction. */
export function caravanJob(world: World): Job {
  const sides = CROSSINGS.map((from, index) => roomsBetween(from, CROSSINGS[(index + 1) % CROSSINGS.length]));
  const routes = sides.flatMap(rooms => [rooms, rooms.toReversed()]);
  return { period: PERIOD, run: () => sendCaravan(world, pick(routes, randomFor(world.seed, 'caravan', world.time))) };
}
