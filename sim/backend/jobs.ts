// Raids, strongholds, power banks, deposits and NPC orders come from the backend's timed jobs, not from the engine.
// The backend times them by the wall clock, which means nothing at the simulator's pace, so here they go by ticks.
import type { Engine } from '../engine/engine';
import type { RoomObject } from '../engine/objects';
import { randomFor } from '../util/random';
import { type CronJob, cronJob, onlyIn, withRandom } from './internals';

/** About what a tick takes on the shard. */
const SECONDS_PER_TICK = 3;

/**
 * The jobs that the simulator runs. Strongholds come first, because only a sector that has one is raided.
 * sendNotifications, deletePowerCreeps and calcMarketStats are left out, because they count days of real time.
 */
const BACKEND_JOBS = [
  'genStrongholds',
  'expandStrongholds',
  'genInvaders',
  'genPowerBanks',
  'genDeposits',
  'recreateNpcOrders',
  'purgeTransactions',
  'roomsForceUpdate',
] as const;
export type BackendJob = (typeof BACKEND_JOBS)[number];

/** Types of object that do not change in a room that nobody visits. */
const INERT = new Set(['source', 'mineral', 'controller', 'extractor', 'terminal', 'portal', 'constructedWall']);

/**
 * Limits a job to the rooms that hold a matching object, which is quicker than checking every room. Without this,
 * genInvaders would also skip every room that is being mined: a full server reaches those only during a tick.
 */
const ROOMS_FOR: Partial<Record<BackendJob, (object: RoomObject) => boolean>> = {
  genInvaders: ({ invaderHarvested }) => Boolean(invaderHarvested),
  roomsForceUpdate: ({ type, reservation }) => !INERT.has(type) || Boolean(reservation),
};

/** What a job needs from a `World`. */
interface JobWorld {
  readonly engine: Engine;
  readonly seed: number;
  readonly time: number;
}

export interface Job {
  /** The job runs after each tick that brings the game's time to a multiple of this. */
  period: number;
  run(): unknown;
}

export function backendJobs(world: JobWorld): Job[] {
  return BACKEND_JOBS.map(name => ({
    period: Math.round(cronJob(world.engine, name).seconds / SECONDS_PER_TICK),
    run: () => runBackendJob(world, name),
  }));
}

/**
 * Runs a job now, even in a world opened with `raids: false`. Its random numbers depend only on the seed and the time.
 */
export async function runBackendJob({ engine, seed, time }: JobWorld, name: BackendJob): Promise<void> {
  const work = workOf(engine, name);
  try {
    await withRandom(randomFor(seed, name, time), work);
  } catch (cause) {
    if (!isRefusal(cause)) throw new Error(`The backend's job ${name} failed`, { cause });
  }
}

/** The job's function, limited to the rooms that `ROOMS_FOR` chooses for it. */
function workOf(engine: Engine, name: BackendJob): CronJob['run'] {
  const { run } = cronJob(engine, name);
  const concerns = ROOMS_FOR[name];
  if (!concerns) return run;
  const objects = engine.storage.peek<RoomObject>('rooms.objects').filter(concerns);
  const rooms = [...new Set(objects.map(({ room }) => room))];
  return () => onlyIn(engine, rooms, run);
}

/**
 * Whether a job failed only because it found no place for something. Such a job rejects with a string, and tries again
 * in its next run. In a sector with no highway, genDeposits throws a ReferenceError instead, because its message uses a
 * variable that does not exist.
 */
function isRefusal(cause: unknown): boolean {
  if (typeof cause === 'string') return true;
  return cause instanceof ReferenceError && cause.message.includes('sectorRegex');
}
