// When missions plan.
import { allColonies } from '../colony/colony';
import { canAfford, type Rank } from '../runtime/cpu/budget';
import { safely } from '../runtime/errors';
import { measured } from './cpu';
import { type Mission, wake } from './mission';
import { allMissions, missionsOf } from './registry';

/** A mission whose plan throws goes on with its last one, and tries again after this long. */
const RETRY_TICKS = 10;

export function planMission(mission: Mission): void {
  const { type, id, plan: last } = mission;
  const plan = safely(id, () => type.plan(mission, last?.state));
  const period = plan ? (plan.period ?? type.period) : RETRY_TICKS;
  mission.plan = plan ?? (last && { ...last, spawns: [] });
  mission.plannedAt = Game.time;
  // Each mission has its own ticks, so that missions which began together do not all plan together.
  mission.dueAt = Game.time + period - ((Game.time + allMissions().indexOf(mission)) % period);
}

export const rankOf = (mission: Mission): Rank =>
  typeof mission.type.rank === 'function' ? mission.type.rank(mission.colony) : mission.type.rank;

export function planDueMissions(): void {
  for (const colony of allColonies()) {
    const { events } = colony;
    if (events.size === 0) continue;
    for (const mission of missionsOf(colony)) if (mission.type.wakesOn?.some(event => events.has(event))) wake(mission);
    events.clear();
  }
  const { time } = Game;
  for (const mission of allMissions())
    if (mission.dueAt <= time && canAfford(rankOf(mission))) measured(mission, () => planMission(mission));
}
