// Made-up missions, and the missions' part of the tick in the order of src/main.ts.
import sinon from 'sinon';
import type * as Colonies from '../../../src/colony/colony';
import type * as CpuPrice from '../../../src/mission/cpu-price';
import type * as Idle from '../../../src/mission/idle';
import type * as Manager from '../../../src/mission/manager';
import type { Mission, MissionType, SpawnRequest } from '../../../src/mission/mission';
import type * as Errands from '../../../src/mission/errands';
import type * as Registry from '../../../src/mission/registry';
import type * as SpawnQueue from '../../../src/mission/spawning/queue';
import type * as Stalls from '../../../src/mission/deadlines';
import type * as Dodge from '../../../src/movement/dodge';
import type * as Traffic from '../../../src/movement/traffic';
import type * as Tracker from '../../../src/threat/tracker';
import { cpu, tickOnSameMemory } from './game';
import { load } from './heap';

export const registry = () => load<typeof Registry>('mission/registry');

export const missionOf = (id: string) => registry().missionById(id)!;

export const rosterOf = (id: string) => missionOf(id).creeps.map(({ name }) => name);

/** A kind of mission that does nothing, unless `own` says otherwise. */
export function missionType(name: string, own: Partial<MissionType> = {}) {
  const type: MissionType = {
    name,
    roles: ['worker'],
    period: 100,
    rank: 'vital',
    explain: () => '',
    plan: () => ({ state: undefined }),
    ...own,
  };
  return Object.assign(type, { plan: sinon.spy(type, 'plan') });
}

/** A plan that asks for one creep while its mission has none. */
export const wanting =
  (request: Partial<SpawnRequest> = {}) =>
  ({ creeps }: Mission) => ({
    state: undefined,
    spawns:
      creeps.length > 0 ? [] : [{ role: 'worker', priority: 1, parts: { carry: 1, move: 1 }, reason: '', ...request }],
  });

/** Plays ticks with these missions and the idle one. Each tick costs `used` CPU. */
export function play(types: MissionType[], ticks = 1, used = () => 0) {
  const all = [...types, load<typeof Idle>('mission/idle').idle];
  const { noticeDeaths, updateMissions, planMissions, applyPauses, runMissions } =
    load<typeof Manager>('mission/manager');
  const { reviewCpuPrice, cpuPrice, measureTick } = load<typeof CpuPrice>('mission/cpu-price');
  const { runSpawns } = load<typeof SpawnQueue>('mission/spawning/queue');
  const { allColonies } = load<typeof Colonies>('colony/colony');
  const { resolveTraffic } = load<typeof Traffic>('movement/traffic');
  const { detectStalls } = load<typeof Stalls>('mission/deadlines');
  const { runErrands } = load<typeof Errands>('mission/errands');
  const { trackThreats } = load<typeof Tracker>('threat/tracker');
  const { dodgeThreats } = load<typeof Dodge>('movement/dodge');
  for (let i = 0; i < ticks; i++) {
    tickOnSameMemory();
    noticeDeaths();
    trackThreats();
    updateMissions(all);
    planMissions();
    applyPauses();
    reviewCpuPrice(() => []);
    for (const colony of allColonies()) colony.prices = { ...colony.prices, cpu: cpuPrice() };
    runMissions([]);
    runErrands();
    for (const colony of allColonies()) runSpawns(colony, () => undefined);
    dodgeThreats();
    resolveTraffic();
    detectStalls();
    cpu.used = used();
    measureTick();
  }
}
