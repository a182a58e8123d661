import { type Colony, allColonies } from './colony/colony';
import { forgetLostColonies, runColony, runSpawns } from './colony/manager';
import { muster } from './colony/muster';
import { resolveTraffic } from './movement/traffic';
import { runPlanner } from './planner/manager';
import { canAfford } from './runtime/budget';
import { sweepCache } from './runtime/cache';
import { guard } from './runtime/errors';
import { runJobs } from './runtime/jobs';
import { loadMemory } from './runtime/memory';
import { every } from './runtime/tick';
import { installConsole } from './ui/console';
import { drawOverlays } from './ui/overlays';
import { penFor } from './ui/pen';
import { sceneInGame } from './ui/scene';
import { forgetDeadUnits } from './world/units';

/** What is dead or lost costs only a little Memory until then. */
const TIDY_PERIOD = 50;

function eachColony(step: string, work: (colony: Colony) => void): void {
  for (const colony of allColonies()) guard(`${step} in ${colony.name}`, () => work(colony));
}

function tidy(): void {
  forgetDeadUnits();
  forgetLostColonies(allColonies());
  sweepCache();
}

function tick(): void {
  loadMemory();
  if (every(TIDY_PERIOD)) guard('tidy', tidy);
  muster(allColonies());
  eachColony('colony', runColony);
  eachColony('spawning', runSpawns);
  resolveTraffic();

  if (!canAfford('spare')) return;
  eachColony('planner', ({ room, controller }) => runPlanner(room, controller));
  runJobs();
  eachColony('overlays', ({ room, heart, plan }) =>
    drawOverlays(
      () => penFor(room.visual),
      () => sceneInGame(heart, plan),
    ),
  );
}

export function loop(): void {
  guard('tick', tick);
}

installConsole();
