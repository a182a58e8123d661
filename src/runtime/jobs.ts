import { canAfford } from './budget';
import { guard } from './errors';

/** Work that may take longer than a tick. It yields every few CPU, and holds no game object across a yield. */
export type Job<Result = void> = Generator<void, Result, void>;

const jobs = new Map<string, Job>();

/** Queues a job, unless one of that name is under way. A global reset empties the queue, so callers ask again. */
export function startJob(name: string, start: () => Job): void {
  if (!jobs.has(name)) jobs.set(name, start());
}

export function cancelJob(name: string): void {
  jobs.delete(name);
}

/** Resumes the jobs, oldest first, for as long as the CPU budget allows. */
export function runJobs(): void {
  for (const [name, job] of jobs) {
    do if (!canAfford('spare')) return;
    while (guard(name, () => job.next().done) === false);
    jobs.delete(name);
  }
}
