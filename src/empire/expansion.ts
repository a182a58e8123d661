// Chooses the next room to claim: explores, ranks what it finds, and plans the best few.
import _ from 'lodash';
import { type Colony, allColonies, workingColonies } from '../colony/colony';
import { isControllerOpen } from '../colony/mining/territory';
import { isImpassable } from '../movement/pathfinder';
import { type Job, startJob } from '../runtime/jobs';
import { log } from '../runtime/log';
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { maxBy } from '../util/lists';
import { roomsAround } from '../world/atlas';
import { intelOf } from '../world/intel';
import { askToSee } from '../world/sight';
import { isVacant, promiseOf, tryPlan, worthOf, UNFIT } from './appraisal';
import { PARENT_LEVEL, claimedRooms, freeLevels, isShunned, stakeClaim } from './claims';
import { isYoung } from './support';

/** Settlers who walk farther spend a third of their lives on it. */
const SEARCH_DEPTH = 4;

/** A room next door is better kept as a remote. */
const LEAST_DISTANCE = 2;

/** Scouts get this long to see everything in reach, and the choice is then made from what they have seen. */
const EXPLORING_TICKS = 1000;

/** With nothing worth claiming, the search starts again after this long. */
const SEARCH_PERIOD = 5000;

/** A plan costs about 500 CPU. */
const PLANS_TRIED = 3;

/** What each colony needs to be worth having, and a bucket that shows that the present ones leave some. */
const SPARE_CPU = { perColony: 6, bucket: 5000 };

const planScores = section<number>('appraisals');
const search = section<number>('expansion');

function mayExpand(): boolean {
  const { limit, bucket } = Game.cpu;
  const hasCpu = limit >= SPARE_CPU.perColony * (allColonies().length + 1) && bucket >= SPARE_CPU.bucket;
  return setting('expand') && freeLevels() > 0 && hasCpu && claimedRooms().length === 0 && !allColonies().some(isYoung);
}

/** Each with its exits from the nearest colony. */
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
  const parents = workingColonies().filter(({ controller }) => controller.level >= PARENT_LEVEL);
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
