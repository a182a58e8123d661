import { safely } from '../errors';
import { accountState } from '../state/heap';
import { canAfford } from './budget';

/** Work that may take longer than a tick. It yields every few CPU, and holds no game object across a yield. */
export type Job<Result = void> = Generator<void, Result, void>;

/** The client's simulator does not measure CPU, so there a tick takes this many steps. */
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

/** Runs one step of a job, and tells whether the job is over. A job that throws is over. */
function takeStep(name: string, job: Job): boolean {
  queue.running = name;
  const isDone = safely(name, () => job.next().done);
  queue.running = undefined;
  return isDone !== false;
}

/** Resumes the jobs, oldest first, for as long as the CPU budget allows. */
export function runJobs(): void {
  // The game ended the script inside this job, so it can never be resumed. Its caller will ask again.
  if (queue.running !== undefined) queue.jobs.delete(queue.running);
  queue.running = undefined;
  let stepsLeft = Game.cpu.limit ? Infinity : UNMETERED_STEPS;
  for (const [name, job] of queue.jobs) {
    let isOver = false;
    while (!isOver) {
      if (stepsLeft === 0 || !canAfford('spare')) return;
      stepsLeft--;
      isOver = takeStep(name, job);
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
