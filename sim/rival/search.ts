// Searches for the plans that cost a bot most for what they cost the rival.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { printable } from '../util/printable';
import { INTERRUPTED, listenForInterrupt } from '../util/interrupt';
import { randomFor } from '../util/random';
import { runInWorkers } from '../workers/pool';
import type { Modules } from '../world/modules';
import { Archive, isDefeat, MOST_RATIO, type Played } from './archive';
import type { Bout, Outcome } from './bout';
import { KNOWN_PLANS } from './known-plans';
import type { Plan } from './plan';
import type { Commission, Target } from './target';
import { describeOutcome, describePlan } from './words';

interface SavedPlan {
  plan: Plan;
  file: string;
}

type Targets = Map<number, Target>;

export interface SearchOptions {
  /** Chooses the rooms, and the plans that are tried. */
  seed: number;
  levels: readonly Plan['rcl'][];
  minutes: number;
  /** The plan to play, in place of a search. */
  saved?: SavedPlan;
  /** The folder for the worst plans and their replays. */
  replays: string;
  /** The command that plays a saved plan again. */
  commandFor(planFile: string): string;
}

const WORKER = new URL('worker.ts', import.meta.url);

/** How many of the worst plans are reported. */
const REPORTED = 5;

async function buildTargets(commissions: Commission[], interrupt: AbortSignal): Promise<Targets> {
  const targets = new Map<number, Target>();
  function onResult(target: Target): void {
    targets.set(target.rcl, target);
    console.error(`A colony at RCL ${target.rcl} stands in ${target.home}, with ${target.remotes.length} remotes`);
  }
  await runInWorkers({ file: WORKER, jobs: commissions.toReversed().values(), onResult, interrupt });
  return targets;
}

function* plansToTry(archive: Archive, { seed, levels, minutes }: SearchOptions): Generator<Plan> {
  const end = Date.now() + minutes * 60_000;
  const random = randomFor(seed, 'plans');
  const known = KNOWN_PLANS.filter(({ rcl }) => levels.includes(rcl));
  while (Date.now() < end) yield known.shift() ?? archive.next(levels, random);
}

function print({ plan, outcome }: Played, ...details: string[]): void {
  console.log(printable(describeOutcome(plan, outcome)));
  for (const line of [...describePlan(plan), ...details]) console.log(`    ${line}`);
}

async function explore(targets: Targets, options: SearchOptions, interrupt: AbortSignal): Promise<Archive> {
  const archive = new Archive();
  function* jobs(): Generator<Bout> {
    for (const plan of plansToTry(archive, options)) yield { plan, target: targets.get(plan.rcl)! };
  }
  function onResult(outcome: Outcome, { plan }: Bout): void {
    const isNews = archive.add({ plan, outcome });
    if (isNews && isDefeat({ plan, outcome })) print({ plan, outcome });
  }
  await runInWorkers({ file: WORKER, jobs: jobs(), onResult, interrupt });
  return archive;
}

/** Plays each saved plan for its replay, which goes beside it in the folder for replays, and prints it. */
async function replay(
  saved: readonly SavedPlan[],
  targets: Targets,
  options: SearchOptions,
  interrupt: AbortSignal,
): Promise<Played[]> {
  const jobs = saved.map(({ plan, file }) => {
    const page = path.join(options.replays, `${path.parse(file).name}.html`);
    return { plan, target: targets.get(plan.rcl)!, replay: page };
  });
  const played: Played[] = [];
  function onResult(outcome: Outcome, bout: (typeof jobs)[number]): void {
    played[jobs.indexOf(bout)] = { plan: bout.plan, outcome };
  }
  await runInWorkers({ file: WORKER, jobs: jobs.values(), onResult, interrupt });
  played.forEach((each, i) => print(each, `Again: ${options.commandFor(saved[i].file)}`, `Replay: ${jobs[i].replay}`));
  return played;
}

function save({ plan }: Played, place: number, { replays, seed }: SearchOptions): SavedPlan {
  const file = path.join(replays, `rival-${seed}-${place + 1}.json`);
  writeFileSync(file, `${JSON.stringify(plan, undefined, 2)}\n`);
  return { plan, file };
}

async function findWorst(targets: Targets, options: SearchOptions, interrupt: AbortSignal): Promise<Played[]> {
  const archive = await explore(targets, options, interrupt);
  const worst = archive.worst.slice(0, REPORTED);
  const saved = worst.map((played, place) => save(played, place, options));
  console.log(
    `\nThe worst of ${archive.played} plans, with seed ${options.seed}. None should be above ${MOST_RATIO} to 1.`,
  );
  if (interrupt.aborted) worst.forEach((played, i) => print(played, `Again: ${options.commandFor(saved[i].file)}`));
  else await replay(saved, targets, options, interrupt);
  return worst;
}

async function searchIn(folder: string, modules: Modules, options: SearchOptions): Promise<boolean> {
  const { seed, saved } = options;
  const interrupt = listenForInterrupt();
  const levels = saved ? [saved.plan.rcl] : options.levels;
  const commissions = levels.map(rcl => ({ modules, seed, rcl, file: path.join(folder, `${rcl}.world`) }));
  const targets = await buildTargets(commissions, interrupt);
  let worst: Played[] = [];
  if (!interrupt.aborted && saved) worst = await replay([saved], targets, options, interrupt);
  else if (!interrupt.aborted) worst = await findWorst(targets, options, interrupt);
  if (interrupt.aborted) process.exitCode = INTERRUPTED;
  return !worst.some(isDefeat);
}

/** Returns whether the bot withstood every plan. Ctrl-C ends the search with the worst so far. */
export async function search(modules: Modules, options: SearchOptions): Promise<boolean> {
  mkdirSync(options.replays, { recursive: true });
  const folder = mkdtempSync(path.join(tmpdir(), 'picket-rival-'));
  try {
    return await searchIn(folder, modules, options);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
