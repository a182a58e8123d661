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

export interface Worker<Job> {
  /** Await each answer before the next job. */
  ask<Result>(job: Job): Promise<Result>;
  stop(): Promise<void>;
}

/** `file` calls `serveJobs`. */
export async function startWorker<Job>(file: URL, cancelSignal?: AbortSignal): Promise<Worker<Job>> {
  const { node: nodePath } = await ensureServer();
  const nodeOptions = [...ENGINE_FLAGS, '--import', import.meta.resolve('tsx')];
  const options = { nodePath, nodeOptions, cancelSignal, reject: false, killSignal: 'SIGKILL' } as const;
  const worker = execaNode(file, { ...options, ipc: true, stdout: 'inherit', stderr: 'inherit' });
  return {
    async ask<Result>(job: Job): Promise<Result> {
      const [answer] = await Promise.all([worker.getOneMessage(), worker.sendMessage(job as Message)]);
      const given = answer as Answer<Result>;
      if ('error' in given) throw new Error(given.error);
      return given.result;
    },
    async stop(): Promise<void> {
      worker.kill();
      await worker;
    },
  };
}

async function runWorker<Job, Result>(pool: Pool<Job, Result>, stop: AbortSignal): Promise<void> {
  let next = pool.jobs.next();
  if (next.done) return;
  const worker = await startWorker<Job>(pool.file, stop);
  try {
    for (; !next.done; next = pool.jobs.next()) pool.onResult(await worker.ask(next.value), next.value);
  } finally {
    await worker.stop();
  }
}

export async function runInWorkers<Job, Result>(pool: Pool<Job, Result>): Promise<void> {
  // The server is installed once, and not by each worker.
  await ensureServer();
  const failure = new AbortController();
  const stop = AbortSignal.any([pool.interrupt, failure.signal]);
  const run = (): Promise<void> => runWorker(pool, stop).catch((error: unknown) => failure.abort(error));
  await Promise.all(Array.from({ length: WORKERS }, run));
  if (!pool.interrupt.aborted) failure.signal.throwIfAborted();
}
