// Chooses the next room to claim: explores, ranks what it finds, and plans the best few.
import _ from 'lodash';
import * as v from 'valibot';
import { allColonies, type Colony, workingColonies } from '../colony/colony';
import { isYoung, PARENT_RCL } from '../colony/nearest';
import { canAffordColony } from '../mission/cpu-price';
import { accountTask } from '../mission/mission';
import { isImpassable } from '../movement/pathfinder';
import { backOff } from '../runtime/back-off';
import { cpuInReserve } from '../runtime/cpu/bucket';
import { type Job, startJob } from '../runtime/cpu/jobs';
import { log } from '../runtime/journal';
import { setting } from '../runtime/settings/settings';
import { prune } from '../runtime/state/memory';
import { MAYBE_NUMBER, NUMBER } from '../runtime/state/shapes';
import { table, valuesOf } from '../runtime/state/tables';
import { maxBy } from '../util/lists';
import { isControllerOpen } from '../world/intel/reach';
import { returnPortals, roomsAround } from '../world/intel/world-map';
import { intelOf } from '../world/intel/intel';
import { askToSee } from '../world/intel/sight';
import { appraise, guessIncome, isVacant, UNFIT, worthOf } from './appraisal';
import { claimedRooms, claimRefusal, freeLevels, isShunned, outlastsSettling, stakeClaim } from './claims';

/** Pioneers that walk farther spend a third of their lives walking. */
const SEARCH_DEPTH = 4;

/** A room next door is better kept as a remote. */
const LEAST_DISTANCE = 2;

/** Scouts get this long to see everything in reach, and the choice is then made from what they have seen. */
const EXPLORING_TICKS = 1000;

/** Scouts set out this many control points before the next GCL, which is about 2,000 ticks for one colony. */
const NEAR_LEVEL_POINTS = 120_000;

/** With nothing worth claiming, the search starts again only much later. */
const fruitless = backOff('expansion', { first: 5000, longest: 20_000 });

/** A plan costs about 500 CPU. */
const PLANS_TRIED = 5;

/** With less in the bucket, the existing colonies have lately used more CPU than the limit. */
const LEAST_BUCKET = 5000;

/** A plan's score holds for good. The income holds for one search, since neighbours change. */
const appraisals = table('appraisals', {
  keyedBy: 'room',
  shape: v.object({ planScore: NUMBER, income: MAYBE_NUMBER }),
  worth: 'history',
});

/** `since` is the tick on which the search began. */
const search = table('expansion', { keyedBy: 'name', shape: NUMBER });

/** Whether the GCL allows another room, or soon will. */
function hasLevelInSight(): boolean {
  if (freeLevels() > 0) return true;
  return freeLevels() === 0 && Game.gcl.progressTotal - Game.gcl.progress < NEAR_LEVEL_POINTS;
}

function maySearch(): boolean {
  if (!setting('expand') || allColonies().length >= setting('maxColonies')) return false;
  if (!hasLevelInSight() || claimRefusal()) return false;
  // One colony is raised at a time.
  if (claimedRooms().length > 0 || allColonies().some(isYoung)) return false;
  return cpuInReserve() >= LEAST_BUCKET && canAffordColony();
}

/** The rooms within reach and their next neighbours, each with its number of exits from the nearest colony. */
function roomsInReach(parents: readonly Colony[]): Map<string, number> {
  const reach = new Map<string, number>();
  const portals = returnPortals().filter(outlastsSettling);
  for (const { name } of parents)
    for (const [room, depth] of roomsAround(name, SEARCH_DEPTH + 1, isImpassable, portals))
      reach.set(room, Math.min(depth, reach.get(room) ?? depth));
  return reach;
}

function* noteAppraisal(room: string): Job {
  let appraisal = { planScore: UNFIT, income: 0 };
  try {
    appraisal = yield* appraise(room);
  } finally {
    appraisals()[room] = appraisal;
  }
}

interface Ranked {
  room: string;
  /** Exits from the nearest colony. */
  depth: number;
  worth: number;
}

function isCandidate(room: string, depth: number): boolean {
  if (depth < LEAST_DISTANCE || depth > SEARCH_DEPTH) return false;
  if (!isVacant(room) || isImpassable(room)) return false;
  if (isShunned(room) || setting('forbiddenRemotes').includes(room)) return false;
  return (appraisals()[room]?.planScore ?? 0) < UNFIT;
}

/** The best few of the rooms in reach, by intel alone. */
function* shortlistOf(reach: ReadonlyMap<string, number>): Job<Ranked[]> {
  const guessed: Ranked[] = [];
  for (const [room, depth] of reach) {
    if (!isCandidate(room, depth)) continue;
    const worth = worthOf(room, depth, { planScore: 0, income: guessIncome(room) });
    if (worth > 0 && isControllerOpen(room)) guessed.push({ room, depth, worth });
    yield;
  }
  return _.sortBy(guessed, ({ worth }) => -worth).slice(0, PLANS_TRIED);
}

/** Each appraisal is kept in Memory, so that a global reset loses one at the most. */
function* chooseRoom(reach: ReadonlyMap<string, number>): Job {
  prune(appraisals(), (_appraisal, room) => reach.has(room));
  const best = yield* shortlistOf(reach);
  for (const { room } of best) if (appraisals()[room]?.income === undefined) yield* noteAppraisal(room);
  const choice = maxBy(best, ({ room, depth }) =>
    worthOf(room, depth, { planScore: UNFIT, income: 0, ...appraisals()[room] }),
  );
  // By the next search, other colonies and neighbours will have other sources.
  for (const appraisal of valuesOf(appraisals())) delete appraisal.income;
  // The plans have drawn on the bucket, so only what the player may have changed meanwhile is asked again.
  const isLevelFree = claimedRooms().length === 0 && freeLevels() > 0;
  if (!setting('expand') || !isLevelFree) return;
  if (!choice) {
    fruitless.fail('search');
    return;
  }
  stakeClaim(choice.room);
  log('claim', `${choice.room} is the best room in reach, and will be claimed.`);
}

function reviewExpansion(): void {
  const parents = workingColonies().filter(
    ({ name, controller }) => controller.level >= PARENT_RCL && !setting('paused', name),
  );
  const canSearch = parents.length > 0 && maySearch();
  if (!canSearch || fruitless.isHeld('search')) {
    delete search().since;
    return;
  }
  const since = search().since ?? Game.time;
  search().since = since;

  const reach = roomsInReach(parents);
  const unseen = [...reach.keys()].filter(room => !intelOf(room));
  const isWaitingForScouts = unseen.length > 0 && Game.time - since < EXPLORING_TICKS;
  if (freeLevels() <= 0 || isWaitingForScouts) unseen.forEach(askToSee);
  else startJob('choose a room', () => chooseRoom(reach));
}

/** Scouts take longer than this from one room to the next. */
const PERIOD = 30;

export const expanding = accountTask('expanding', PERIOD, reviewExpansion);
