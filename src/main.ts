// The game calls `loop` once a tick. Read `tick` and the lists of steps above it to see all that Picket does.
import { isShardAtRest } from './account/empty-shard';
import { noticeHandSpawned } from './account/hand-spawned';
import { hearOtherShards, informOtherShards } from './account/other-shards';
import { noticeRespawn } from './account/respawn';
import { runAlliance } from './alliance/manager';
import { allColonies, type Colony } from './colony/colony';
import { reviewInheritance } from './colony/inherited';
import { sampleLedger } from './colony/ledger';
import { defend } from './defence/manager';
import { observedRooms } from './defence/pickets/pickets';
import { reportSightings } from './defence/pickets/sightings';
import { runSafeMode } from './defence/safe-mode/activation';
import { limitOf, reviewMines, roomsInSight } from './economy/mining/mines';
import { remotesOfAll, reviewPrices } from './economy/prices';
import { runTravellers } from './expansion/travellers';
import { workBoosts } from './industry/boosting';
import { runLinks } from './logistics/links';
import { updateMissionCosts } from './mission/cpu';
import { measureTick, reviewCpuPrice } from './mission/cpu-price';
import { detectStalls } from './mission/deadlines';
import { runErrands } from './mission/errands';
import { applyPauses, noticeDeaths, planMissions, runMissions, updateMissions } from './mission/manager';
import { runSpawns } from './mission/spawning/queue';
import { MISSIONS, PREPARATIONS } from './missions';
import { dodgeThreats } from './movement/dodge';
import { stepsWished } from './movement/moves';
import { resolveTraffic } from './movement/traffic';
import { runPlanner } from './planner/manager';
import { watchBucket } from './runtime/cpu/bucket';
import { canAfford } from './runtime/cpu/budget';
import { runJobs } from './runtime/cpu/jobs';
import { profiled, startProfiledTick } from './runtime/cpu/profiler';
import { safely } from './runtime/errors';
import { sendMail } from './runtime/mail';
import { loadMemory } from './runtime/state/load-memory';
import { withParsedMemory } from './runtime/state/parsed-memory';
import { sweepTables } from './runtime/state/upkeep';
import { watchRivals } from './threat/first-strike';
import { watchNeutrals } from './threat/neutrals';
import { trackThreats } from './threat/tracker';
import { reviewDeals } from './trade/deals';
import { installConsole } from './ui/console';
import { obeyFlags } from './ui/flags';
import { writeStats } from './ui/stats';
import { takeOver, tellOfUnlisted } from './ui/taking-over';
import { drawDashboard } from './ui/visuals/dashboard';
import { drawOverlays, drawProposal } from './ui/visuals/overlays';
import { penFor } from './ui/visuals/pen';
import { sceneInGame } from './ui/visuals/scene';
import { recordBases } from './world/intel/bases';
import { recordHighways } from './world/intel/highways';
import { observe } from './world/intel/intel';
import { noteVisitors } from './world/intel/players';
import { runObservers } from './world/intel/sight';
import { watchColonies } from './world/news';
import { allUnits } from './world/units';

/** The name labels the step's errors, and its CPU in `bot.profile()`. */
type Step = readonly [name: string, work: () => void];

const forEachColony = (name: string, work: (colony: Colony) => void): Step => [
  name,
  () => {
    for (const colony of allColonies()) safely(colony.name, work, colony);
  },
];

function look(): void {
  watchNeutrals();
  observe();
  watchRivals();
  recordBases();
  recordHighways();
  noteVisitors();
}

function drawOverlaysOf({ room, anchor, plan }: Colony): void {
  drawOverlays(
    () => penFor(room.visual),
    () => sceneInGame(anchor, plan),
  );
}

/** The tick, in order. With an empty bucket it is cut short. */
const STEPS: readonly Step[] = [
  ['respawn', noticeRespawn],
  ['shards', hearOtherShards],
  ['rosters', noticeDeaths],
  ['news', watchBucket],
  ['news', watchColonies],
  ['observe', look],
  ['threats', trackThreats],
  forEachColony('prices', reviewPrices),
  forEachColony('mines', reviewMines),
  ['rosters', noticeHandSpawned],
  ['rosters', () => updateMissions(MISSIONS)],
  ['takeover', takeOver],
  forEachColony('defence', defend),
  ['safe mode', runSafeMode],
  // The inheritance has to count a lost colony's energy as gone before the sweep drops that colony's entry.
  ['inheritance', reviewInheritance],
  ['tables', sweepTables],
  ['settings', tellOfUnlisted],
  ['flags', obeyFlags],
  ['sightings', reportSightings],
  ['deals', reviewDeals],
  ['alliance', runAlliance],

  ['plans', planMissions],
  ['observers', () => runObservers(observedRooms())],
  ['pauses', applyPauses],
  ['prices', () => reviewCpuPrice(remotesOfAll)],
  ['missions', () => runMissions(PREPARATIONS)],
  ['shards', runTravellers],
  ['errands', runErrands],
  forEachColony('links', runLinks),
  forEachColony('spawning', colony => runSpawns(colony, workBoosts)),
  ['shards', informOtherShards],
];

/** The moves that creeps have asked for are made even in a tick that is cut short: the budget keeps CPU for them. */
const MOVES: readonly Step[] = [
  ['dodging', dodgeThreats],
  ['traffic', resolveTraffic],
];

const ACCOUNTING: readonly Step[] = [
  ['stalls', detectStalls],
  forEachColony('ledger', colony => sampleLedger(colony, roomsInSight, limitOf)),
  ['costs', updateMissionCosts],
  ['costs', measureTick],
];

const SPARE_TIME_STEPS: readonly Step[] = [
  forEachColony('planner', ({ room, controller }) => runPlanner(room, controller)),
  ['dashboard', drawDashboard],
  forEachColony('overlays', drawOverlaysOf),
  forEachColony('overlays', ({ room }) => drawProposal(room)),
  ['jobs', runJobs],
];

const STATS: Step = ['stats', () => writeStats(MISSIONS)];

/** Mail is sent in every tick: it costs next to nothing, and the player is needed most when CPU is short. */
const MAIL: Step = ['mail', sendMail];

const runStep = ([name, work]: Step): void => profiled(name, () => safely(name, work));

function tick(): void {
  loadMemory();
  startProfiledTick();
  for (const step of STEPS) if (canAfford('vital')) runStep(step);
  if (canAfford('vital') || allUnits().some(stepsWished)) MOVES.forEach(runStep);
  if (canAfford('vital')) ACCOUNTING.forEach(runStep);
  if (canAfford('spare')) SPARE_TIME_STEPS.forEach(runStep);
  if (canAfford('vital')) runStep(STATS);
  runStep(MAIL);
}

/** An error in the tick must not keep Memory from being saved. */
const tickSafely = (): void => safely('tick', tick);

export function loop(): void {
  if (isShardAtRest()) return;
  if (canAfford('vital')) safely('memory', withParsedMemory, tickSafely);
}

installConsole();
