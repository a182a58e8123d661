// The backend's timed jobs, run one at a time on demand. Its web server is never loaded.
import type { Engine } from '../engine/engine';
import type { Common } from '../engine/internals';
import { quietly, replacing } from '../engine/patches';
import { withSeededRandom } from '../engine/seeded-random';

export interface CronJob {
  seconds: number;
  run: () => PromiseLike<unknown>;
}

export interface Strongholds {
  templates: Record<string, unknown>;
  spawnStronghold(room: string, options: { templateName: string; deployTime: number }): PromiseLike<unknown>;
}

export function cronJob({ load }: Engine, name: string): CronJob {
  load('@screeps/backend/lib/cronjobs');
  const [seconds, run] = (load('@screeps/common') as Common).configManager.config.cronjobs[name];
  return { seconds, run };
}

export function strongholds({ load }: Engine): Strongholds {
  return load('@screeps/backend/lib/strongholds') as Strongholds;
}

/** Runs backend code with `random` as its `Math.random`. */
export const withRandom = <T>(random: () => number, work: () => PromiseLike<T>): Promise<T> =>
  quietly(() => withSeededRandom(random, work));

/** Runs a job on `rooms` only, active or not. Such a job would otherwise look at every room that is not active. */
export function onlyIn<T>({ load }: Engine, rooms: readonly string[], work: () => PromiseLike<T>): Promise<T> {
  const collection = (load('@screeps/common') as Common).storage.db.rooms;
  const { find } = collection;
  const confined = { find: (query: object): unknown => find({ ...query, _id: { $in: rooms } }) };
  return replacing(collection, confined, work);
}
