// Plays one seed, and cuts each fault down to the fewest disturbances that still cause it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import _ from 'lodash';
import { replayWriter } from '../replay/write';
import type { Modules } from '../world/modules';
import { disturbancesFor, type Planned } from './disturbances/catalogue';
import { type Fault, play, type Played } from './game';
import { buildOpening, type Opening, openingFrom } from './opening';
import { errorFinding } from './rules/errors';

export interface Trial {
  modules: Modules;
  seed: number;
  /** The numbers of the disturbances to play. All, by default. */
  only?: number[];
  /** The signatures of the faults that have been shrunk and recorded already. */
  known: string[];
  /** A saved world to disturb, in place of the seed's own. */
  world?: string;
  /** The folder for replays. */
  replays: string;
}

export interface Failure {
  signature: string;
  fault: Fault;
  /** The disturbances that it takes, and what they did. */
  numbers: number[];
  story: string[];
  replay?: string;
}

export interface Report {
  world: string;
  story: string[];
  failures: Failure[];
}

/** With fewer disturbances, a fault may come this much later. */
const DELAY = 150;

/** A fault that needs many disturbances comes mostly by chance, and would take hours to shrink. */
const MOST_SHRINKING_GAMES = 8;

function signatureOf({ kind, detail }: Fault): string {
  if (!detail) return kind;
  return `${kind} ${detail}`;
}

const failureIn = (fault: Fault, planned: readonly Planned[], { story }: Pick<Played, 'story'>): Failure => ({
  signature: signatureOf(fault),
  fault,
  numbers: planned.map(({ number }) => number),
  story,
});

async function shrink(opening: Opening, planned: readonly Planned[], first: Failure): Promise<Failure> {
  const { kind, tick } = first.fault;
  const earlier = planned.filter(each => each.tick <= tick);
  let least = { ...first, numbers: earlier.map(({ number }) => number) };
  let games = 0;
  async function passesWith(some: Planned[]): Promise<boolean> {
    if (some.length === earlier.length) return false;
    games++;
    if (games > MOST_SHRINKING_GAMES) return true;
    const played = await play(opening, some, { until: { kind, tick: tick + DELAY } });
    const fault = played.faults.find(each => each.kind === kind);
    if (fault) least = failureIn(fault, some, played);
    return !fault;
  }
  const keyOf = (some: Planned[]): string => some.map(({ number }) => number).join();
  const holds = _.memoize(passesWith, keyOf) as typeof passesWith;
  // fast-check starts from the example that fails, and tries smaller and smaller parts of it.
  await fc.check(fc.asyncProperty(fc.subarray(earlier), holds), { examples: [[earlier]], numRuns: 1 });
  return { ...least, signature: first.signature };
}

async function record(opening: Opening, failure: Failure, folder: string): Promise<Failure> {
  const { fault, numbers } = failure;
  const planned = disturbancesFor(opening.seed).filter(({ number }) => numbers.includes(number));
  const { recorder } = await play(opening, planned, { until: fault, isRecorded: true });
  const replay = path.join(folder, `soak-${opening.seed}-${fault.kind}.html`);
  if (recorder) {
    const write = await replayWriter();
    write(recorder.toReplay(`Seed ${opening.seed}: ${fault.text}`, fault), replay);
  }
  return { ...failure, replay };
}

async function playFrom(opening: Opening, { seed, only, known, replays }: Trial): Promise<Report> {
  const planned = disturbancesFor(seed).filter(({ number }) => only?.includes(number) ?? true);
  const played = await play(opening, planned);
  const failures: Failure[] = [];
  for (const fault of played.faults) {
    const failure = failureIn(fault, planned, played);
    // The later faults of a game most likely follow from the first.
    const isFollowUp = failures.length > 0 && !only;
    if (known.includes(failure.signature) || isFollowUp) {
      failures.push(failure);
    } else if (only) {
      failures.push(await record(opening, failure, replays));
    } else {
      const least = await shrink(opening, planned, failure);
      failures.push(await record(opening, least, replays));
    }
  }
  return { world: opening.description, story: played.story, failures };
}

export async function runTrial(trial: Trial): Promise<Report> {
  const folder = mkdtempSync(path.join(tmpdir(), 'picket-soak-'));
  try {
    const { modules, seed, world } = trial;
    const file = path.join(folder, 'opening.world');
    const opening = await (world === undefined
      ? buildOpening(modules, seed, file)
      : openingFrom(world, modules, seed, file));
    if (opening.errors.length === 0) return await playFrom(opening, trial);
    const fault = { ...errorFinding(opening.errors[0], opening.homes[0]), tick: 0 };
    return { world: opening.description, story: [], failures: [failureIn(fault, [], { story: [] })] };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
