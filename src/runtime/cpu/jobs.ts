import { safely } from '../errors';
import { accountState } from '../state/heap';
import { canAfford } from './budget';

/** Work that may take longer than a tick. It yields every few CPU, and holds no game object across a yield. */
export type Job<Result = void> = Generator<void, Result, void>;

/** The game's simulator does not measure CPU, so there a tick takes this many steps. */
const UNMETERED_STEPS = 10;

const queue = accountState(() => ({
  jobs: new Map<string, Job>(),
  /** The job that is running. It is still set in the next tick if the game ended the script. */
  running: undefined as string | undefined,
}));

/** Queues a job, unless one of that name is under way. A global reset empties the queue, so callers ask again. */
export function startJob(name: string, start: () => Job): void {
  if (!queue.jobs.has(name)) queue.jobs.set(name, start());
}

export function cancelJob(name: string): void {
  queue.jobs.delete(name);
}

/** Resumes the jobs, oldest first, for as long as the CPU budget allows. */
export function runJobs(): void {
  // The game ended the script inside this job, so it can never be resumed. Its caller will ask again.
  if (queue.running !== undefined) queue.jobs.delete(queue.running);
  queue.running = undefined;
  let steps = Game.cpu.limit ? Infinity : UNMETERED_STEPS;
  for (const [name, job] of queue.jobs) {
    let isDone: boolean | undefined = false;
    while (isDone === false) {
      if (steps-- <= 0 || !canAfford('spare')) return;
      queue.running = name;
      isDone = safely(name, () => job.next().done);
      queue.running = undefined;
    }
    queue.jobs.delete(name);
  }
}

/** Runs a short job to its end, here and now. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
