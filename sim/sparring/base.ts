import { raiseFortresses } from '../world/fortress';
import type { Room } from '../world/room';
import type { World } from '../world/world';

/** Enough ticks for the bot to plan a base and place all its construction sites, a few at a time. */
export const BUILDING_TICKS = 700;

/** Enough hits to hold a boosted dismantler for about 180 ticks. The siege benchmark uses the same. */
export const BARRIER_HITS = 1_000_000;

/** The most hits that the game allows a rampart below RCL 3. */
const SMALL_BARRIER_HITS = 300_000;

export function buildBase(world: World, room: Room, rcl: number): Promise<void> {
  const hits = rcl < 3 ? SMALL_BARRIER_HITS : BARRIER_HITS;
  return raiseFortresses(world, [room], rcl, BUILDING_TICKS, hits);
}
