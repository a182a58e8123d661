// Builds the rival's targets and plays its plans, in a process of its own.
import { serveJobs } from '../workers/pool';
import { type Bout, playBout } from './bout';
import { buildTarget, type Commission } from './target';

await serveJobs<Bout | Commission, unknown>(job => ('plan' in job ? playBout(job) : buildTarget(job)));
