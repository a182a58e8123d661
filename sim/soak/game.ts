// One game of the soak: a saved opening, some disturbances, and the rules after every tick.
import _ from 'lodash';
import { Recorder } from '../replay/recorder';
import { randomFor } from '../util/random';
import { Books, difference, type Totals } from '../world/books';
import { CATALOGUE, type Planned } from './disturbances/catalogue';
import { type Opening, sceneFrom } from './opening';
import { churn, idleCreeps } from './rules/creeps';
import { errors } from './rules/errors';
import { badDeals, demolition, doneTwice, droppedGoods } from './rules/losses';
import { unmetNeeds } from './rules/needs';
import { outputExcuses, PERIOD, shortfall } from './rules/output';
import { type Rule, sightOf } from './rules/rule';
import type { Finding, Scene } from './scene';

const RULES: Rule[] = [
  errors,
  idleCreeps,
  churn,
  unmetNeeds,
  demolition,
  droppedGoods,
  badDeals,
  doneTwice,
  outputExcuses,
];

/** A period for the disturbances, two for the bot to get over them, and one to measure. */
const TICKS = 4 * PERIOD;

export interface Fault extends Finding {
  /** Counted from the opening, as in the replay. */
  tick: number;
}

export interface Played {
  /** The first of each kind. */
  faults: Fault[];
  /** What each disturbance did. */
  story: string[];
  /** What was earned in each whole period. */
  periods: Totals[];
  recorder?: Recorder;
}

export interface PlayOptions {
  /** The game ends once it has this fault, or at this tick. */
  until?: Pick<Fault, 'kind' | 'tick'>;
  isRecorded?: boolean;
}

function disturb(scene: Scene, seed: number, { number, name, tick }: Planned): string {
  const done = CATALOGUE[name](scene, randomFor(seed, 'disturbance', number));
  return `${number}. Tick ${tick}: ${done ?? `${name} finds nothing to disturb`}`;
}

/** The same world is played undisturbed only if the last period is far below an earlier one, which halves the time. */
async function outputFaults(opening: Opening, { periods }: Played): Promise<Fault[]> {
  const last = periods[periods.length - 1];
  if (!periods.some(period => shortfall(last, period))) return [];
  opening.undisturbed ??= (await play(opening, [])).periods;
  const usual = opening.undisturbed.at(periods.length - 1);
  if (!usual) return [];
  const text = shortfall(last, usual);
  if (!text) return [];
  return [{ kind: 'output', room: opening.homes[0], tick: TICKS, text: `${text} in the same world undisturbed` }];
}

export async function play(opening: Opening, planned: readonly Planned[], options: PlayOptions = {}): Promise<Played> {
  const { until, isRecorded } = options;
  const scene = await sceneFrom(opening);
  const { world, player, excused } = scene;
  const played: Played = { faults: [], story: [], periods: [] };
  if (isRecorded) played.recorder = new Recorder(world);
  const books = new Books(world, player);
  const checks = RULES.map(rule => rule(scene));
  const has = (kind?: string): boolean => played.faults.some(fault => fault.kind === kind);
  const lastTick = Math.min(TICKS, until?.tick ?? TICKS);
  let lastReading = books.read();

  function noteFaults(tick: number): void {
    const sight = sightOf(scene);
    for (const finding of checks.flatMap(check => check(sight))) {
      if (!excused.has(finding.kind) && !has(finding.kind)) played.faults.push({ ...finding, tick });
    }
  }

  function endPeriod(): void {
    const reading = books.read();
    played.periods.push(difference(lastReading, reading));
    lastReading = reading;
  }

  for (let tick = 1; tick <= lastTick; tick++) {
    for (const due of _.filter(planned, { tick })) played.story.push(disturb(scene, opening.seed, due));
    await world.step();
    noteFaults(tick);
    if (tick % PERIOD === 0) endPeriod();
    // After an error, all else that goes wrong most likely follows from it.
    if (has('error') || has(until?.kind)) break;
  }

  const isWhole = played.periods.length * PERIOD === TICKS;
  if (!isWhole || isRecorded) return played;
  const mustRecover = planned.length > 0 && !excused.has('output');
  if (mustRecover) played.faults.push(...(await outputFaults(opening, played)));
  return played;
}
