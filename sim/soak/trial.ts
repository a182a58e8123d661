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
import { buildOpening, type Opening } from './opening';
import { errorFinding } from './rules/errors';

export interface Trial {
  modules: Modules;
  seed: number;
  /** The numbers of the disturbances to play. All, by default. */
  only?: number[];
  /** The signatures of the faults that have been shrunk and recorded already. */
  known: string[];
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

/** A fault that hangs on many disturbances is chance more than cause, and would take hours to pin down. */
const MOST_SHRINKING_GAMES = 8;

const signatureOf = ({ kind, detail }: Fault): string => (detail ? `${kind} ${detail}` : kind);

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
  const holds = _.memoize(
    async (some: Planned[]): Promise<boolean> => {
      if (some.length === earlier.length) return false;
      if (++games > MOST_SHRINKING_GAMES) return true;
      const played = await play(opening, some, { until: { kind, tick: tick + DELAY } });
      const fault = played.faults.find(each => each.kind === kind);
      if (fault) least = failureIn(fault, some, played);
      return !fault;
    },
    (some: Planned[]) => some.map(({ number }) => number).join(),
  ) as (some: Planned[]) => Promise<boolean>;
  await fc.check(fc.asyncProperty(fc.subarray(earlier), holds), { examples: [[earlier]], numRuns: 1 });
  return { ...least, signature: first.signature };
}

async function record(opening: Opening, failure: Failure, folder: string): Promise<Failure> {
  const { fault, numbers } = failure;
  const planned = disturbancesFor(opening.seed).filter(({ number }) => numbers.includes(number));
  const { recorder } = await play(opening, planned, { until: fault, isRecorded: true });
  const replay = path.join(folder, `soak-${opening.seed}-${fault.kind}.html`);
  if (recorder) (await replayWriter())(recorder.toReplay(`Seed ${opening.seed}: ${fault.text}`, fault), replay);
  return { ...failure, replay };
}

async function playFrom(opening: Opening, { seed, only, known, replays }: Trial): Promise<Report> {
  const planned = disturbancesFor(seed).filter(({ number }) => only?.includes(number) ?? true);
  const played = await play(opening, planned);
  const failures: Failure[] = [];
  for (const fault of played.faults) {
    const failure = failureIn(fault, planned, played);
    // The later faults of a game most likely follow from the first.
    if (known.includes(failure.signature) || (failures.length > 0 && !only)) failures.push(failure);
    else failures.push(await record(opening, only ? failure : await shrink(opening, planned, failure), replays));
  }
  return { world: opening.description, story: played.story, failures };
}

export async function runTrial(trial: Trial): Promise<Report> {
  const folder = mkdtempSync(path.join(tmpdir(), 'picket-soak-'));
  try {
    const opening = await buildOpening(trial.modules, trial.seed, path.join(folder, 'opening.world'));
    if (opening.errors.length === 0) return await playFrom(opening, trial);
    const fault = { ...errorFinding(opening.errors[0], opening.homes[0]), tick: 0 };
    return { world: opening.description, story: [], failures: [failureIn(fault, [], { story: [] })] };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
