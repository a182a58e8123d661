// When missions review and plan.
import { allColonies, type Colony, type ColonyEvent } from '../colony/colony';
import { canAfford, type Rank } from '../runtime/cpu/budget';
import { safely } from '../runtime/errors';
import { measured } from './cpu';
import { reviewMission } from './deadlines';
import { type Mission, type MissionPlan, wake } from './mission';
import { allMissions, missionsOf, noteRequestsChanged } from './registry';

/** A mission whose plan throws goes on with its last one, and tries again after this long. */
const RETRY_TICKS = 10;

const NO_PLAN = { state: undefined };

const hasRequests = (plan: Mission['plan']): boolean => plan?.spawns?.some(Boolean) === true;

function makePlan(mission: Mission): MissionPlan<unknown> {
  return mission.type.plan?.(mission, mission.plan?.state) ?? NO_PLAN;
}

/** The ticks until the next plan. There is no `plan` if making it threw. */
function periodAfter(plan: Mission['plan'], mission: Mission): number {
  if (!plan) return RETRY_TICKS;
  return plan.period ?? mission.type.period;
}

export function planMission(mission: Mission): void {
  const { id, index, plan: last } = mission;
  const plan = safely(id, makePlan, mission);
  if (hasRequests(last) || hasRequests(plan)) noteRequestsChanged();
  if (plan) mission.plan = plan;
  else if (last) mission.plan = { ...last, spawns: [] };
  const period = periodAfter(plan, mission);
  mission.plannedAt = Game.time;
  // Each mission has its own ticks, so that missions which began together do not all plan together.
  mission.dueAt = Game.time + period - ((Game.time + index) % period);
}

function reviewAndPlan(mission: Mission): void {
  const { id, type } = mission;
  const hasReview = type.review !== undefined || type.lasting !== undefined;
  if (hasReview) safely(id, reviewMission, mission);
  planMission(mission);
}

export function rankOf({ type, colony }: Mission): Rank {
  if (typeof type.rank === 'function') return type.rank(colony);
  return type.rank;
}

function wakeOnEvents(colony: Colony): void {
  const { events } = colony;
  if (events.size === 0) return;
  const hasHappened = (event: ColonyEvent): boolean => events.has(event);
  for (const mission of missionsOf(colony)) {
    if (mission.type.wakesOn?.some(hasHappened)) wake(mission);
  }
  events.clear();
}

export function planDueMissions(): void {
  allColonies().forEach(wakeOnEvents);
  const { time } = Game;
  for (const mission of allMissions()) {
    if (mission.dueAt <= time && canAfford(rankOf(mission))) measured(mission, reviewAndPlan);
  }
}
