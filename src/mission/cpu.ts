// What each mission costs. Reading the clock is not free, so only some ticks are measured.
import { moveOf } from '../movement/moves';
import { chargeTo, isProfiling } from '../runtime/cpu/profiler';
import { every, perTick } from '../runtime/tick';
import type { Mission } from './mission';
import { allMissions } from './registry';

/** A prime, so that the samples fall on every phase of the missions' timers. */
const SAMPLE_PERIOD = 7;

/** The weight of the newest sample in a mission's mean, so that the mean follows about the last 150 ticks. */
const NEWEST_SHARE = 0.05;

/** What the game charges for each intent. */
const INTENT_CPU = 0.2;

const spentBy = perTick(() => new Map<Mission, number>());

/** Runs some of a mission's work, and charges the mission for it. */
export function measured(mission: Mission, work: (mission: Mission) => void): void {
  const isSampled = every(SAMPLE_PERIOD);
  if (!isSampled && !isProfiling()) return work(mission);
  const before = Game.cpu.getUsed();
  work(mission);
  const spent = Game.cpu.getUsed() - before;
  chargeTo(mission.type.name, spent);
  if (isSampled) spentBy().set(mission, (spentBy().get(mission) ?? 0) + spent);
}

/** Call it after traffic, which gives the moves that the missions asked for. */
export function updateMissionCosts(): void {
  if (!every(SAMPLE_PERIOD)) return;
  for (const mission of allMissions()) {
    const moves = mission.creeps.filter(unit => moveOf(unit).triedAt === Game.time).length;
    const sample = (spentBy().get(mission) ?? 0) + moves * INTENT_CPU;
    mission.cpu += NEWEST_SHARE * (sample - mission.cpu);
  }
}
