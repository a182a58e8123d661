import { type Colony, allColonies } from './colony/colony';
import { defend } from './colony/defence/manager';
import { runIndustry } from './colony/industry/manager';
import { tidyColonies, runColony, runSpawns } from './colony/manager';
import { muster } from './colony/muster';
import { runEmpire } from './empire/manager';
import { dodgeThreats } from './movement/dodge';
import { resolveTraffic } from './movement/traffic';
import { runPlanner } from './planner/manager';
import { canAfford } from './runtime/budget';
import { sweepCache } from './runtime/cache';
import { guard } from './runtime/errors';
import { runJobs } from './runtime/jobs';
import { loadMemory } from './runtime/memory';
import { profiled, startProfiledTick } from './runtime/profiler';
import { every } from './runtime/tick';
import { runSquads } from './squad/manager';
import { trackThreats } from './threat/tracker';
import { installConsole } from './ui/console';
import { drawDashboard } from './ui/dashboard';
import { drawOverlays } from './ui/overlays';
import { penFor } from './ui/pen';
import { sceneInGame } from './ui/scene';
import { writeStats } from './ui/stats';
import { forgetBases, recordBases } from './world/bases';
import { recordHighways } from './world/highways';
import { observe } from './world/intel';
import { forgetVisitors, noteVisitors } from './world/players';
import { forgetDeadUnits } from './world/units';

/** What is dead or lost costs only a little Memory until then. */
const TIDY_PERIOD = 50;

function step(name: string, work: () => void): void {
  profiled(name, () => guard(name, work));
}

function eachColony(name: string, work: (colony: Colony) => void): void {
  step(name, () => allColonies().forEach(colony => guard(`${name} in ${colony.name}`, () => work(colony))));
}

function tidy(): void {
  forgetDeadUnits();
  tidyColonies(allColonies());
  forgetBases();
  forgetVisitors();
  sweepCache();
}

function look(): void {
  observe();
  recordBases();
  recordHighways();
  noteVisitors();
}

function useSpareTime(): void {
  eachColony('planner', ({ room, controller }) => runPlanner(room, controller));
  step('dashboard', drawDashboard);
  eachColony('overlays', ({ room, heart, plan }) =>
    drawOverlays(
      () => penFor(room.visual),
      () => sceneInGame(heart, plan),
    ),
  );
  step('jobs', runJobs);
}

function tick(): void {
  loadMemory();
  startProfiledTick();
  if (every(TIDY_PERIOD)) step('tidy', tidy);
  step('observe', look);
  step('threats', trackThreats);
  step('muster', () => muster(allColonies()));
  step('empire', runEmpire);
  step('squads', runSquads);
  eachColony('defence', defend);
  eachColony('colony', runColony);
  eachColony('industry', runIndustry);
  eachColony('spawning', runSpawns);
  step('dodging', dodgeThreats);
  step('traffic', resolveTraffic);

  if (canAfford('spare')) useSpareTime();
  if (canAfford('vital')) step('stats', writeStats);
}

export function loop(): void {
  guard('tick', tick);
}

installConsole();
