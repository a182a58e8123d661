// Chooses the next room to claim: explores, ranks what it finds, and plans the best few.
import _ from 'lodash';
import { allColonies, type Colony, workingColonies } from '../colony/colony';
import { isControllerOpen } from '../economy/mining/territory';
import { canAffordColony } from '../mission/governor';
import { isImpassable } from '../movement/pathfinder';
import { type Job, startJob } from '../runtime/jobs';
import { log } from '../runtime/log';
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { maxBy } from '../util/lists';
import { intelOf } from '../world/intel';
import { askToSee } from '../world/sight';
import { roomsAround } from '../world/world-map';
import { isVacant, promiseOf, tryPlan, UNFIT, worthOf } from './appraisal';
import { claimedRooms, claimRefusal, freeLevels, isShunned, PARENT_RCL, stakeClaim } from './claims';
import { isYoung } from './pioneering';

/** Pioneers that walk farther spend a third of their lives walking. */
const SEARCH_DEPTH = 4;

/** A room next door is better kept as a remote. */
const LEAST_DISTANCE = 2;

/** Scouts get this long to see everything in reach, and the choice is then made from what they have seen. */
const EXPLORING_TICKS = 1000;

/** With nothing worth claiming, the search starts again after this long. */
const SEARCH_PERIOD = 5000;

/** A plan costs about 500 CPU. */
const PLANS_TRIED = 3;

/** With less in the bucket, the existing colonies have lately used more CPU than the limit. */
const LEAST_BUCKET = 5000;

const planScores = section<number>('appraisals');
const search = section<number>('expansion');

function mayExpand(): boolean {
  const hasCpu = Game.cpu.bucket >= LEAST_BUCKET && canAffordColony();
  const hasLevel = freeLevels() > 0 && !claimRefusal() && allColonies().length < setting('maxColonies');
  return setting('expand') && hasLevel && hasCpu && claimedRooms().length === 0 && !allColonies().some(isYoung);
}

/** The rooms within reach, each with its number of exits from the nearest colony. */
function roomsInReach(parents: readonly Colony[]): Map<string, number> {
  const reach = new Map<string, number>();
  for (const { name } of parents)
    for (const [room, depth] of roomsAround(name, SEARCH_DEPTH, isImpassable))
      reach.set(room, Math.min(depth, reach.get(room) ?? depth));
  return reach;
}

function* appraise(room: string): Job {
  let score = UNFIT;
  try {
    score = yield* tryPlan(room);
  } finally {
    planScores()[room] = score;
  }
}

export function reviewExpansion(): void {
  const parents = workingColonies().filter(
    ({ name, controller }) => controller.level >= PARENT_RCL && !setting('paused', name),
  );
  if (parents.length === 0 || !mayExpand()) return void delete search().since;
  const since = (search().since ??= Game.time);
  if (Game.time < since) return;
  const reach = roomsInReach(parents);
  const unseen = [...reach.keys()].filter(room => !intelOf(room));
  if (unseen.length > 0 && Game.time - since < EXPLORING_TICKS) return unseen.forEach(askToSee);

  prune(planScores(), (_score, room) => reach.has(room));
  const isOpen = (room: string): boolean => isVacant(room) && !isShunned(room) && !isImpassable(room);
  const ranked = [...reach]
    .filter(([room, depth]) => depth >= LEAST_DISTANCE && isOpen(room) && (planScores()[room] ?? 0) < UNFIT)
    .map(([room, depth]) => ({ room, promise: promiseOf(room, depth) }));
  const best = _.sortBy(ranked, ({ promise }) => -promise)
    .filter(({ room, promise }) => promise > 0 && isControllerOpen(room))
    .slice(0, PLANS_TRIED);
  const unplanned = best.filter(({ room }) => planScores()[room] === undefined);
  for (const { room } of unplanned) startJob(`appraise ${room}`, () => appraise(room));
  if (unplanned.length > 0) return;
  const choice = maxBy(best, ({ room, promise }) => worthOf(promise, planScores()[room] ?? UNFIT));
  if (!choice) return void (search().since = Game.time + SEARCH_PERIOD);
  stakeClaim(choice.room);
  log(`${choice.room} is the best room in reach, and will be claimed.`);
}
