// A process holds one world at a time, so games are shared out among one process for each core.
import { availableParallelism } from 'node:os';
import { execaNode, getEachMessage, type Message, sendMessage } from 'execa';
import { ENGINE_FLAGS } from '../engine/process';
import { ensureServer } from '../server/install';

/** Each process that hosts the engine takes about half a gigabyte. */
const MOST_WORKERS = 16;

export const WORKERS = Math.min(MOST_WORKERS, availableParallelism());

type Answer<Result> = { result: Result } | { error: string };

function describeError({ stack, message }: Error): string {
  if (process.env.PICKET_DEBUG && stack) return stack;
  return message;
}

/** Call it in the file that a worker runs. */
export async function serveJobs<Job, Result>(work: (job: Job) => Promise<Result>): Promise<void> {
  for await (const job of getEachMessage()) {
    const answer = await work(job as Job).then(
      result => ({ result }),
      (error: Error) => ({ error: describeError(error) }),
    );
    await sendMessage(answer);
  }
}

export interface Pool<Job, Result> {
  /** The file that calls `serveJobs`. */
  file: URL;
  /** The next job is taken when a worker is free. */
  jobs: Iterator<Job>;
  onResult(result: Result, job: Job): void;
  /** Ends the workers at once. The jobs under way give no result. */
  interrupt: AbortSignal;
}

async function runWorker<Job, Result>(pool: Pool<Job, Result>, nodePath: string, stop: AbortSignal): Promise<void> {
  const nodeOptions = [...ENGINE_FLAGS, '--import', import.meta.resolve('tsx')];
  const options = { nodePath, nodeOptions, cancelSignal: stop, reject: false } as const;
  let next = pool.jobs.next();
  if (next.done) return;
  const worker = execaNode(pool.file, { ...options, ipc: true, stdout: 'inherit', stderr: 'inherit' });
  try {
    while (!next.done) {
      const [answer] = await Promise.all([worker.getOneMessage(), worker.sendMessage(next.value as Message)]);
      const given = answer as Answer<Result>;
      if ('error' in given) throw new Error(given.error);
      pool.onResult(given.result, next.value);
      next = pool.jobs.next();
    }
  } finally {
    worker.kill();
    await worker;
  }
}

export async function runInWorkers<Job, Result>(pool: Pool<Job, Result>): Promise<void> {
  const { node } = await ensureServer();
  const failure = new AbortController();
  const stop = AbortSignal.any([pool.interrupt, failure.signal]);
  const run = (): Promise<void> => runWorker(pool, node, stop).catch((error: unknown) => failure.abort(error));
  await Promise.all(Array.from({ length: WORKERS }, run));
  if (!pool.interrupt.aborted) failure.signal.throwIfAborted();
}
