// Chooses a colony's mines: all its own sources, and the remotes that pay and that its spawns have time for.
import { type Colony, controllerWalk, spawnCapacityOf } from '../../colony/colony';
import { linkBeside } from '../../logistics/links';
import { mayFinishWork } from '../../mission/cpu-price';
import { missionId, spawnLoadOf } from '../../mission/registry';
import { limitFor } from '../../rules/income-limit';
import { accountFor, type Means, SPILLAGE, suitsRoadBody } from '../../rules/mine-account';
import { type Appraised, chooseRemotes, type RemoteChoice } from '../../rules/remotes';
import { perTick } from '../../runtime/tick';
import { isSated } from '../../stock/budget';
import { horizonOf } from '../../stock/worth';
import { sumBy } from '../../util/lists';
import { areKeepersKilled, intelOf, isKeeperRoom } from '../../world/intel/intel';
import { unguardedSources } from '../../world/intel/keepers';
import { isControllerOpen } from '../../world/intel/reach';
import { tilesUnder } from '../../world/place';
import { allUnits } from '../../world/units';
import { isCutOff } from './closures';
import { burdened } from './contest';
import { isContested } from './intruders';
import type { Mine, MiningPlan } from './mine';
import { reserverSpawnerFor, upgraderSpawnerFor } from './parent';
import { roomsOn, routeToSource } from './source-route';
import { FALLBACK_DEPTH, isDenied, isForced, isFreeToMine, surroundingsOf } from './territory';

/** The rest of the spawn's time goes to builders, scouts and the filler, and to waiting for energy. */
const SPAWN_SHARE = 0.97;

/** Five WORK and a MOVE, which empty a source alone. */
const WHOLE_MINER_COST = 550;

/** The share of a keeper's source that is mined, given the waits while each new keeper is killed. */
const BETWEEN_KEEPERS = 0.9;

/** What the WORK and the CARRY with which a miner repairs its container cost in a tick, with their spawn time. */
const TENDING_PARTS_PRICE = 0.25;

/** The ticks in which a remote's container saves what it costs. */
const CONTAINER_PAYBACK = CONSTRUCTION_COST.container / (SPILLAGE.pile - SPILLAGE.container - TENDING_PARTS_PRICE);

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
  if (isKeeperRoom(room)) {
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

/** By the creeps' Memory, which is right even in the first tick after a global reset. */
const staffedMissions = perTick(() => new Set(allUnits().map(({ memory }) => memory.mission)));

const spawnsMoreUpgraders = (colony: Colony): boolean => colony.controller.level < 8 && !upgraderSpawnerFor(colony);

export const meansOf = (colony: Colony): Means => ({
  energy: colony.room.energyCapacityAvailable,
  spawns: Math.max(1, colony.spawns.length),
  controllerWalk: spawnsMoreUpgraders(colony) ? controllerWalk(colony) : undefined,
  parts: SPAWN_SHARE * spawnCapacityOf(colony) - spawnLoadOf(colony),
  prices: colony.prices,
});

export function minesIn(room: string, colony: Colony, around: readonly string[]): Mine[] {
  const terms = termsIn(room, colony);
  const mines: Mine[] = [];
  for (const tile of sourcesIn(room, colony)) {
    const route = routeToSource(colony, { room, tile }, around);
    if (!route || route.workTiles.length === 0) continue;
    const hasLink = room === colony.name && linkBeside(colony, route.workTiles[0]) !== undefined;
    const mine = {
      ...route,
      ...terms,
      trip: hasLink ? 0 : route.trip,
      isHandedOver: colony.room.energyCapacityAvailable < WHOLE_MINER_COST,
      hasContainer: room !== colony.name && terms.rate >= AT_HOME.rate && horizonOf(colony) >= CONTAINER_PAYBACK,
      isForced: isForced(room),
      isClosed: terms.isTaken || isCutOff(colony, route),
      isWorked: staffedMissions().has(missionId('mining', route.id)),
    };
    mines.push({ ...mine, hasRoadBody: suitsRoadBody(mine, meansOf(colony)) });
  }
  return mines;
}

/** Home, and the rooms that the mines' paths cross. */
export const roomsOf = ({ name }: Colony, mines: readonly Mine[]): string[] => [
  ...new Set([name, ...mines.flatMap(({ path }) => roomsOn(path))]),
];

/** The cost of a contested room falls on those of its sources that are chosen, which a first choice tells. */
function bestRemotes(colony: Colony, candidates: readonly Mine[], means: Means): RemoteChoice<Mine> {
  const first = chooseRemotes(burdened(colony, candidates, candidates), means);
  const sharers = first.chosen.map(({ source }) => source);
  if (!sharers.some(({ burden }) => burden)) return first;
  return chooseRemotes(burdened(colony, candidates, sharers), means);
}

const withAccount = ({ source, account }: Appraised<Mine>): Mine => ({ ...source, account });

/** The remotes that are no longer chosen, and whose miners are paid for and still bring in more than is spent on them. */
function endingAmong(candidates: readonly Mine[], chosen: readonly Mine[], means: Means): Mine[] {
  if (!mayFinishWork()) return [];
  const isLeft = ({ id }: Mine): boolean => chosen.every(mine => mine.id !== id);
  const left = candidates.filter(mine => mine.isWorked && !mine.isClosed && !mine.needsKeeperKiller && isLeft(mine));
  const peaceful = left.filter(({ path }) => !roomsOn(path).some(isContested));
  return peaceful.map(mine => ({ ...mine, account: accountFor(mine, means), isEnding: true }));
}

function chooseAmong(colony: Colony, around: Map<string, number>): MiningPlan {
  const names = [...around.keys()];
  const home = minesIn(colony.name, colony, names).sort((a, b) => a.distance - b.distance);
  const candidates = names.filter(room => isFreeToMine(colony, room)).flatMap(room => minesIn(room, colony, names));
  const means = meansOf(colony);
  const limit = limitFor(home, candidates, { ...means, parts: spawnCapacityOf(colony) });
  means.parts -= sumBy(home, mine => accountFor(mine, means).parts);

  const choice = bestRemotes(colony, isSated(colony) ? [] : candidates, means);
  const chosen = choice.chosen.map(withAccount);
  const ending = endingAmong(candidates, chosen, means);
  const outbid = choice.outbid.map(withAccount).filter(({ id }) => ending.every(mine => mine.id !== id));
  const staffed = choice.chosen.filter(({ source }) => !source.isTaken);
  const spareParts = means.parts - sumBy(staffed, ({ account }) => account.parts);
  const mines = [...home, ...chosen, ...ending];
  return { mines, rooms: roomsOf(colony, mines), outbid, partPrice: choice.partPrice, around, spareParts, limit };
}

/** A colony whose neighbours have the near rooms looks farther. */
export function chooseMines(colony: Colony): MiningPlan {
  const near = chooseAmong(colony, surroundingsOf(colony));
  const isCrowdedOut = near.spareParts > FAR_MINE_PARTS && [...near.around.keys()].some(isDenied);
  if (!isCrowdedOut || near.outbid.length > 0) return near;
  return chooseAmong(colony, surroundingsOf(colony, FALLBACK_DEPTH));
}
