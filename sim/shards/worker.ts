import { listenForInterrupt } from '../util/interrupt';
import { serveJobs } from '../workers/pool';
import { Outpost, type OutpostOptions } from './outpost';

export type Call = { open: OutpostOptions } | { method: keyof Outpost; args: unknown[] };

// After Ctrl-C the main process still asks for the replay.
listenForInterrupt();

let outpost: Outpost;
await serveJobs(async (call: Call): Promise<unknown> => {
  if ('method' in call) return (outpost[call.method] as (...args: unknown[]) => unknown)(...call.args);
  outpost = await Outpost.open(call.open);
  return undefined;
});
