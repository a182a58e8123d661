// Chooses a colony's mines: all its own sources, and the remotes that pay and that its spawns have time for.
import { type Colony, controllerWalk, spawnCapacityOf } from '../../colony/colony';
import { linkBeside } from '../../logistics/links';
import { spawnLoadOf } from '../../mission/registry';
import { FROM_RCL } from '../../planner/layout/schedule';
import { limitFor } from '../../rules/income-limit';
import { type Account, accountFor, chooseRemotes, type Means } from '../../rules/remotes';
import { isSated } from '../../stock/budget';
import { sumBy } from '../../util/lists';
import { obstaclesIn } from '../../world/ground/obstacles';
import { areKeepersKilled, hasOnlyKeepers, intelOf } from '../../world/intel/intel';
import { unguardedSources } from '../../world/intel/keepers';
import { isControllerOpen } from '../../world/intel/reach';
import { tilesUnder } from '../../world/place';
import { isCutOff } from './closures';
import { burdened } from './contest';
import type { Mine, MiningPlan } from './mine';
import { reserverSpawnerFor } from './parent';
import { roomsOn, routeToSource } from './source-route';
import { FALLBACK_DEPTH, isDenied, isForced, isFreeToMine, surroundingsOf } from './territory';

/** The rest of the spawn's time goes to builders, scouts and the filler, and to waiting for energy. */
const SPAWN_SHARE = 0.97;

/** With this share of their paths paved, haulers lose less on the gaps than they save in MOVE parts. */
const PAVED_SHARE = 0.85;

/** Five WORK and a MOVE, which empty a source alone. */
const WHOLE_MINER_COST = 550;

/** The share of a keeper's source that is mined, given the waits while each new keeper is killed. */
const BETWEEN_KEEPERS = 0.9;

/** About half of the body parts that a source three rooms away takes. */
export const FAR_MINE_PARTS = 40;

/** What all the sources of one room have in common. */
interface Terms {
  rate: number;
  needsReserver: boolean;
  needsKeeperKiller: boolean;
  isTaken: boolean;
}

const AT_HOME: Terms = {
  rate: SOURCE_ENERGY_CAPACITY / ENERGY_REGEN_TIME,
  needsReserver: false,
  needsKeeperKiller: false,
  isTaken: false,
};

function termsIn(room: string, colony: Colony): Terms {
  if (room === colony.name) return AT_HOME;
  const needsReserver = reserverSpawnerFor(colony, room) !== undefined && isControllerOpen(room);
  if (hasOnlyKeepers(room)) {
    const rate = (SOURCE_ENERGY_KEEPER_CAPACITY * BETWEEN_KEEPERS) / ENERGY_REGEN_TIME;
    return { rate, needsReserver, needsKeeperKiller: true, isTaken: !areKeepersKilled(room) };
  }
  const capacity = needsReserver ? SOURCE_ENERGY_CAPACITY : SOURCE_ENERGY_NEUTRAL_CAPACITY;
  const { core, reserver } = intelOf(room) ?? {};
  const isTaken = core === true || reserver !== undefined;
  return { rate: capacity / ENERGY_REGEN_TIME, needsReserver, needsKeeperKiller: false, isTaken };
}

function sourcesIn(room: string, colony: Colony): readonly number[] {
  if (room === colony.name) return tilesUnder(unguardedSources(colony.room));
  return intelOf(room)?.sources ?? [];
}

export function minesIn(room: string, colony: Colony, around: readonly string[]): Mine[] {
  const terms = termsIn(room, colony);
  const mines: Mine[] = [];
  for (const tile of sourcesIn(room, colony)) {
    const route = routeToSource(colony, { room, tile }, around);
    if (!route || route.workTiles.length === 0) continue;
    const hasLink = room === colony.name && linkBeside(colony, route.workTiles[0]) !== undefined;
    mines.push({
      ...route,
      ...terms,
      trip: hasLink ? 0 : route.trip,
      isHandedOver: colony.room.energyCapacityAvailable < WHOLE_MINER_COST,
      hasContainer: terms.needsReserver && colony.controller.level >= FROM_RCL.remoteContainer,
      isForced: isForced(room),
      isClosed: terms.isTaken || isCutOff(colony, route),
      distance: route.path.length,
    });
  }
  return mines;
}

function pavedShare(mines: readonly Mine[]): number {
  const tiles = mines.flatMap(({ path }) => path);
  return tiles.filter(({ room, tile }) => obstaclesIn(room).roads.includes(tile)).length / Math.max(1, tiles.length);
}

/** Home, and the rooms that the mines' paths cross. */
export const roomsOf = ({ name }: Colony, mines: readonly Mine[]): string[] => [
  ...new Set([name, ...mines.flatMap(({ path }) => roomsOn(path))]),
];

export const meansOf = (colony: Colony, isPaved: boolean): Means => ({
  energy: colony.room.energyCapacityAvailable,
  isPaved,
  controllerWalk: controllerWalk(colony),
  parts: SPAWN_SHARE * spawnCapacityOf(colony) - spawnLoadOf(colony),
});

/** The cost of a contested room falls on those of its sources that are chosen, which a first choice tells. */
function bestRemotes(
  colony: Colony,
  candidates: readonly Mine[],
  worked: readonly Mine[],
  means: Means,
): [Mine, Account][] {
  const first = chooseRemotes(burdened(colony, candidates, candidates, worked), means);
  const isContested = first.some(([{ burden }]) => burden);
  if (!isContested) return first;
  const sharers = first.map(([mine]) => mine);
  return chooseRemotes(burdened(colony, candidates, sharers, worked), means);
}

/** A remote that the player has forced gets no worth, so that it is never paused to save CPU. */
function withWorth([mine, { net, creeps }]: [Mine, Account]): Mine {
  if (mine.isForced) return { ...mine, worth: undefined };
  return { ...mine, worth: { value: net, creeps } };
}

function chooseAmong(colony: Colony, around: Map<string, number>, worked: readonly Mine[]): MiningPlan {
  const names = [...around.keys()];
  const home = minesIn(colony.name, colony, names).sort((a, b) => a.distance - b.distance);
  const candidates = names
    .filter(room => !isSated(colony) && isFreeToMine(colony, room))
    .flatMap(room => minesIn(room, colony, names));

  function choose(isPaved: boolean): Omit<MiningPlan, 'limit'> {
    const means = meansOf(colony, isPaved);
    means.parts -= sumBy(home, mine => accountFor(mine, means).parts);
    const chosen = bestRemotes(colony, candidates, worked, means);
    const staffed = chosen.filter(([{ isTaken }]) => !isTaken);
    const spareParts = means.parts - sumBy(staffed, ([, { parts }]) => parts);
    const remotes = chosen.map(withWorth);
    return { mines: [...home, ...remotes], rooms: roomsOf(colony, remotes), isPaved, around, spareParts };
  }

  let plan = choose(false);
  if (pavedShare(plan.mines) >= PAVED_SHARE) plan = choose(true);
  const allMeans = { ...meansOf(colony, plan.isPaved), parts: spawnCapacityOf(colony) };
  return { ...plan, limit: limitFor(home, candidates, allMeans) };
}

/** `worked` are the mines of the last choice. A colony whose neighbours have the near rooms looks farther. */
export function chooseMines(colony: Colony, worked: readonly Mine[]): MiningPlan {
  const near = chooseAmong(colony, surroundingsOf(colony), worked);
  const isCrowdedOut = near.spareParts > FAR_MINE_PARTS && [...near.around.keys()].some(isDenied);
  if (!isCrowdedOut) return near;
  return chooseAmong(colony, surroundingsOf(colony, FALLBACK_DEPTH), worked);
}
