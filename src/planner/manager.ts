// The planner's part of the tick: it starts the planning, places the plan's sites, and sees a rebuild through.
import { isObstacle } from '../rules/structures';
import { count } from '../runtime/counters';
import { cancelJob, type Job, startJob } from '../runtime/cpu/jobs';
import { log } from '../runtime/journal';
import { setting } from '../runtime/settings/settings';
import { stateFor } from '../runtime/state/heap';
import { every } from '../runtime/tick';
import { displaceSite } from '../world/sites';
import { describeStructures, ownSites, type StructureIndex, structureIndexOf } from '../world/structures';
import { clearLeftovers } from './clearing';
import { isImmovable } from './demolition-rules';
import { plannerInputOf } from './input';
import { describeMissing, figuresOf } from './layout/figures';
import { anchorOf, type Plan, type PlannerInput, tilesOf } from './layout/plan';
import { layOut } from './layout/search';
import { leftOutOf } from './layout/wishes';
import { demolish, misplaced, nextToMove } from './rebuild';
import { lacksSpawn, placeSites } from './sites';
import { adoptProposal, orderPlan, planOf, proposalOf, proposePlan, savePlan, statusOf, trialScoresOf } from './store';

/** A room that could not be planned is tried again after this long, in case something has been cleared. */
const RETRY_AFTER = 5000;

/** Builders take longer than this over the sites that are placed at once. */
const SITE_PERIOD = 10;

/** Sites that could not be placed, or that were removed, are looked at again this often. */
const RECHECK_PERIOD = 200;

/** Time for the player to cancel something that cannot be undone. */
export const GRACE_TICKS = 100;

/** What the sites were last placed for. They are not looked at again until that or a structure changes. */
const lastChecked = stateFor<StructureIndex, { state?: string }>(() => ({}));

/** Tells the player if the plan's storage is not where it was pinned. */
function checkPin(room: string, { pinned, standing }: PlannerInput, plan: Plan): void {
  if (pinned === undefined || anchorOf(plan.placements) === pinned) return;
  const isBuilt = tilesOf(standing, STRUCTURE_STORAGE).length > 0;
  const reason = isBuilt ? 'the storage stands, and is moved only by bot.rebuild, when empty' : 'no base fits there';
  log('base', `${room} is planned without its anchor: ${reason}.`);
}

function checkLayout(room: string, input: PlannerInput, plan: Plan): void {
  const leftOut = leftOutOf(input, plan);
  if (leftOut.length > 0) log('base', `${room} is planned without ${leftOut.length} of its layout: ${leftOut[0]}.`);
}

const describeMisplaced = (room: Room, plan: Plan): string => describeStructures(misplaced(room, plan)) || 'nothing';

function announceRebuild(room: Room, plan: Plan, isPreview: boolean): string {
  const { name } = room;
  const moves = `moves ${describeMisplaced(room, plan)}, and removes the construction sites`;
  if (isPreview)
    return `The preview is drawn in ${name}. A rebuild to it ${moves}. To begin: bot.rebuild('${name}'). To drop it: bot.preview('${name}', false)`;
  return `In ${GRACE_TICKS} ticks the rebuild of ${name} begins. It ${moves}. To cancel: bot.rebuild('${name}', false)`;
}

function* planRoom(room: string, input: PlannerInput): Job {
  let plan: Plan | undefined;
  try {
    plan = yield* layOut(input, trialScoresOf(room));
  } finally {
    // A planner that throws has failed too, and must not be started again on every tick.
    count('plans');
    savePlan(room, plan);
  }
  if (!plan) return log('base', `${room} has no room for a base.`);
  checkPin(room, input, plan);
  checkLayout(room, input, plan);
  const missing = describeMissing(figuresOf(input, plan.placements));
  if (missing) log('base', `${room} has no room for ${missing}.`);
}

function* proposeRebuild(name: string, input: PlannerInput, isPreview: boolean): Job {
  let plan: Plan | undefined;
  try {
    plan = yield* layOut(input, trialScoresOf(name));
  } finally {
    count('plans');
    const due = isPreview ? undefined : Game.time + GRACE_TICKS;
    proposePlan(name, plan, due);
  }
  const room = Game.rooms[name] as Room | undefined;
  if (!plan || !room) return log('base', `${name} has no room for another base, and stays as it is.`);
  checkPin(name, input, plan);
  checkLayout(name, input, plan);
  log('waiting', announceRebuild(room, plan, isPreview));
}

function beginRebuild(room: Room): void {
  for (const site of ownSites(room)) if (site.structureType !== STRUCTURE_SPAWN) displaceSite(site, 'the rebuild');
  adoptProposal(room.name);
}

/** The next step of a rebuild, once the structures that the last step demolished have been built again. */
function moveOn(room: Room, plan: Plan, level: number, toMove: readonly AnyStructure[]): void {
  if (ownSites(room).some(site => isObstacle(site.structureType))) return;
  // A store that has filled with resources while it waited to be moved stays where it is.
  const movable = toMove.filter(structure => !isImmovable(structure));
  const next = nextToMove(room, plan, level, movable);
  if (next.length > 0) return demolish(room, next);
  // Whatever is left has no place to go at this RCL, and the next plan is made around it.
  statusOf(room.name).rebuilding = undefined;
  log('base', `${room.name} is rebuilt.`);
}

function followPlan(room: Room, plan: Plan, level: number): void {
  const { rebuilding } = statusOf(room.name);
  const toMove = misplaced(room, plan);
  // Something was built by hand.
  if (!rebuilding && toMove.length > 0) return orderPlan(room.name, undefined);
  clearLeftovers(room, plan, level);
  const placed = placeSites(room, plan, level);
  if (rebuilding && placed === 0) moveOn(room, plan, level, toMove);
}

/** Follows the plan if anything has changed since it was last followed, or if that was long ago. */
function reviewSites(room: Room, plan: Plan, level: number): void {
  if (!every(SITE_PERIOD) || setting('paused', room.name)) return;
  const { time, rebuilding } = statusOf(room.name);
  const state = `${ownSites(room).length} ${time} ${rebuilding}`;
  const checked = lastChecked(structureIndexOf(room));
  const isUrgent = rebuilding === true || lacksSpawn(room);
  const isDue = checked.state !== state || every(RECHECK_PERIOD);
  if (!isUrgent && !isDue) return;
  checked.state = state;
  followPlan(room, plan, level);
}

export function runPlanner(room: Room, controller: StructureController): void {
  const { name } = room;
  const plan = planOf(name);
  const { time = -Infinity, scores, rebuilding, proposal } = statusOf(name);
  if (proposal?.due !== undefined) {
    if (Game.time >= proposal.due && !setting('paused', name)) beginRebuild(room);
    return;
  }
  if (proposal && !proposal.plan) {
    startJob(`plan ${name}`, () => proposeRebuild(name, plannerInputOf(room, controller, true), !!proposal.isPreview));
    return;
  }
  const isOrdered = scores !== undefined;
  const isRetryDue = !plan && Game.time - time >= RETRY_AFTER;
  if (isOrdered || isRetryDue) {
    startJob(`plan ${name}`, () => planRoom(name, plannerInputOf(room, controller, rebuilding)));
    return;
  }
  if (plan) reviewSites(room, plan, controller.level);
}

/** Plans the room afresh, around only what cannot be moved, says what that moves, and after a wait moves it. */
export function orderRebuild(room: string, isPreview = false): void {
  orderPlan(room, undefined);
  statusOf(room).proposal = isPreview ? { isPreview } : {};
}

export const isPreviewing = (room: string): boolean => !!statusOf(room).proposal?.isPreview;

/** Turns a preview that is ready into a rebuild, and says what that moves. */
export function acceptPreview(room: Room): string | undefined {
  if (!isPreviewing(room.name)) return undefined;
  const plan = proposalOf(room.name);
  if (!plan) return undefined;
  proposePlan(room.name, plan, Game.time + GRACE_TICKS);
  return announceRebuild(room, plan, false);
}

/** What has been moved stays where it is now, and the room is planned again around what stands. */
export function cancelRebuild(room: string): void {
  const status = statusOf(room);
  delete status.proposal;
  if (status.rebuilding || !status.plan) return orderPlan(room, undefined);
  cancelJob(`plan ${room}`);
  delete status.scores;
}

/** How far a rebuild has got, if there is one. */
export function describeRebuild(room: Room): string | undefined {
  const { proposal, rebuilding } = statusOf(room.name);
  const plan = planOf(room.name);
  if (proposal?.isPreview && proposal.plan) return 'previewed, and waits for bot.rebuild';
  if (proposal?.due !== undefined) return `begins in ${Math.max(0, proposal.due - Game.time)} ticks`;
  if (proposal) return 'being planned';
  if (!rebuilding || !plan) return undefined;
  return `under way, with ${describeMisplaced(room, plan)} left to move`;
}
