import { type Job, startJob } from '../runtime/jobs';
import { log } from '../runtime/log';
import { count } from '../runtime/stats';
import { every } from '../runtime/tick';
import { type Census, censusOf, ownSites } from '../world/structures';
import { clearLeftovers } from './clearing';
import { layOut } from './layout';
import { lotOf } from './lot';
import type { Lot, Plan } from './plan';
import { placeSites } from './sites';
import { lastPlanned, planOf, savePlan } from './store';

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
    plan = yield* layOut(lot);
  } finally {
    // A planner that throws has failed too, and must not be started again on every tick.
    count('plans');
    savePlan(room, plan);
  }
  if (!plan) log(`${room}: no plan fits this room.`);
}

export function runPlanner(room: Room, controller: StructureController): void {
  const plan = planOf(room.name);
  if (!plan) {
    if (Game.time - (lastPlanned(room.name) ?? -Infinity) >= RETRY_AFTER)
      startJob(`plan ${room.name}`, () => planRoom(room.name, lotOf(room, controller)));
    return;
  }
  if (!every(SITE_PERIOD)) return;
  const state = `${controller.level} ${ownSites(room).length}`;
  if (lastChecked.get(censusOf(room)) === state && !every(RECHECK_PERIOD)) return;
  lastChecked.set(censusOf(room), state);
  clearLeftovers(room, plan, controller.level);
  placeSites(room, plan, controller.level);
}
