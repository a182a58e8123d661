// Plays the soak's seeds, in a process of its own.
import { serveJobs } from '../workers/pool';
import { runTrial, type Trial } from './trial';

await serveJobs((trial: Trial) =>
  runTrial(trial).catch((cause: Error) => {
    throw new Error(`The simulator failed in seed ${trial.seed}: ${cause.message}`, { cause });
  }),
);
