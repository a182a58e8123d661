import { isObstacle } from '../rules/structures';
import { type Job, startJob } from '../runtime/jobs';
import { log } from '../runtime/log';
import { count } from '../runtime/counters';
import { every } from '../runtime/tick';
import { type Census, censusOf, ownSites } from '../world/structures';
import { clearLeftovers } from './clearing';
import { describeMissing, figuresOf } from './figures';
import { layOut } from './layout/search';
import { lotOf } from './lot';
import type { Lot, Plan } from './plan';
import { demolish, misplaced, nextToMove } from './rebuild';
import { lacksSpawn, placeSites } from './sites';
import { notebookOf, orderPlan, planOf, savePlan, statusOf } from './store';
import { isImmovable } from './tenure';

/** A room that could not be planned is tried again after this long, in case something has been cleared. */
const RETRY_AFTER = 5000;

/** Builders take longer than this over the sites that are placed at once. */
const SITE_PERIOD = 10;

/** Sites that could not be placed, or that were removed, are looked at again this often. */
const RECHECK_PERIOD = 200;

const lastChecked = new WeakMap<Census, string>();

function* planRoom(room: string, lot: Lot): Job {
  let plan: Plan | undefined;
  try {
    plan = yield* layOut(lot, notebookOf(room));
  } finally {
    // A planner that throws has failed too, and must not be started again on every tick.
    count('plans');
    savePlan(room, plan);
  }
  const missing = plan ? describeMissing(figuresOf(lot, plan.placements)) : 'a base';
  if (missing) log(`${room} has no room for ${missing}.`);
}

/** The next step of a rebuild, once what the last one took down stands again. */
function moveOn(room: Room, plan: Plan, level: number, astray: readonly AnyStructure[]): void {
  if (ownSites(room).some(site => isObstacle(site.structureType))) return;
  // A store has filled with goods while it waited to be moved.
  if (astray.some(isImmovable)) return orderPlan(room.name, true);
  const next = nextToMove(room, plan, level, astray);
  if (next.length > 0) return demolish(room, next);
  // Whatever is left has no place to go at this level, and the next plan is made round it.
  statusOf(room.name).rebuilding = undefined;
  log(`${room.name} is rebuilt.`);
}

function followPlan(room: Room, plan: Plan, level: number): void {
  const { rebuilding } = statusOf(room.name);
  const astray = misplaced(room, plan);
  // Something was built by hand.
  if (!rebuilding && astray.length > 0) return orderPlan(room.name, undefined);
  clearLeftovers(room, plan, level);
  if (placeSites(room, plan, level) === 0 && rebuilding) moveOn(room, plan, level, astray);
}

export function runPlanner(room: Room, controller: StructureController): void {
  const { name } = room;
  const plan = planOf(name);
  const { time = -Infinity, scores, rebuilding } = statusOf(name);
  if (scores || (!plan && Game.time - time >= RETRY_AFTER)) {
    startJob(`plan ${name}`, () => planRoom(name, lotOf(room, controller, rebuilding)));
  } else if (plan && every(SITE_PERIOD)) {
    const state = `${controller.level} ${ownSites(room).length} ${time} ${rebuilding}`;
    const isDue = every(RECHECK_PERIOD) || rebuilding || lacksSpawn(room);
    if (lastChecked.get(censusOf(room)) === state && !isDue) return;
    lastChecked.set(censusOf(room), state);
    followPlan(room, plan, controller.level);
  }
}

/** Plans the room afresh, round only what cannot be moved, and then moves the rest. */
export function orderRebuild(room: Room): void {
  for (const site of ownSites(room)) if (site.structureType !== STRUCTURE_SPAWN) site.remove();
  orderPlan(room.name, true);
}
