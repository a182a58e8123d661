// The sources that a colony works, chosen again when its means or its neighbours change.
import { allColonies, type Colony, controllerWalk, spawnCapacityOf, workingColonies } from '../../colony/colony';
import { linkBeside } from '../../logistics/links';
import { wasMemoryEdited } from '../../mission/manager';
import type { Mission, Worth } from '../../mission/mission';
import { missionById, missionId, spawnLoadOf } from '../../mission/registry';
import { partsIn } from '../../mission/spawning/staffing';
import { isWithin } from '../../movement/travel';
import { FROM_RCL } from '../../planner/layout/schedule';
import { type Limit, limitFor } from '../../rules/income-limit';
import { type Account, accountFor, type Candidate, chooseRemotes, type Means, spillageAt } from '../../rules/remotes';
import { canAfford } from '../../runtime/cpu/budget';
import { setting } from '../../runtime/settings/settings';
import { stateFor } from '../../runtime/state/heap';
import { every, perTickBy } from '../../runtime/tick';
import { isSated } from '../../stock/budget';
import { sumBy } from '../../util/lists';
import { obstaclesIn } from '../../world/ground/obstacles';
import { isControllerOpen } from '../../world/ground/reach';
import { allAllies } from '../../world/intel/diplomacy';
import {
  areKeepersKilled,
  hasAnyChangedSince,
  hasChangedSince,
  hasOnlyKeepers,
  intelOf,
} from '../../world/intel/intel';
import { unguardedSources } from '../../world/intel/keepers';
import { tilesUnder } from '../../world/place';
import { type Stock, stockOf, stocksNear } from '../../world/stocks';
import type { Unit } from '../../world/units';
import { reserverSpawnerFor } from './parent';
import { closeThreatened, isCutOff } from './closures';
import { burdened } from './contest';
import { watchRooms } from './intruders';
import { FALLBACK_DEPTH, isDenied, isForced, isFreeToMine, surroundingsOf } from './territory';
import { roomsOn, routeToSource, type SourceRoute } from './source-route';

export interface Mine extends SourceRoute, Candidate {
  /** A core, keepers or another's reservation keep miners from the source. */
  isTaken: boolean;
  /** The mine is taken, or raiders are on its path, so no creep sets out for it. */
  isClosed: boolean;
  /** For a remote that may be paused to save CPU: what it nets, and the creeps that it takes. */
  worth?: Worth;
}

export interface MiningPlan {
  /** The mines at home, the nearest first, and then the remotes, the best first. */
  mines: Mine[];
  /** Home, and the rooms that the mines' paths cross. */
  rooms: string[];
  /** Whether haulers can count on roads. */
  isPaved: boolean;
  /** The rooms that are near enough to be remotes, with the number of exits to each. */
  around: Map<string, number>;
  /** The body parts that the spawns could keep alive beyond those that the mines take. */
  spareParts: number;
  limit: Limit;
}

/** Roads and structures change the trips only a little in this time. */
const REVIEW_PERIOD = 200;

/** The rest of the spawn's time goes to builders, scouts and the filler, and to waiting for energy. */
const SPAWN_SHARE = 0.97;

/** With this share of their paths paved, haulers lose less on the gaps than they save in MOVE parts. */
const PAVED_SHARE = 0.85;

/** Five WORK and a MOVE, which empty a source alone. */
const WHOLE_MINER_COST = 550;

/** The share of a keeper's source that is mined, given the waits while each new keeper is killed. */
const BETWEEN_KEEPERS = 0.9;

/** About half of what a source three rooms away takes. */
const FAR_MINE_PARTS = 40;

interface Review {
  /** What the choice depended on, and when it was made. */
  key: string;
  time: number;
  /** `chosen` is all that the spawns have time for; `worked` leaves out what the CPU governor has paused. */
  chosen: MiningPlan;
  worked: MiningPlan;
}

const NO_MINES: MiningPlan = {
  mines: [],
  rooms: [],
  isPaved: false,
  around: new Map(),
  spareParts: 0,
  limit: { harvested: 0, spawning: 0, decay: 0 },
};

const reviewOf = stateFor<Colony, Review>(() => ({ key: '', time: -Infinity, chosen: NO_MINES, worked: NO_MINES }));

export function minesIn(room: string, colony: Colony, around: readonly string[]): Mine[] {
  const energy = colony.room.energyCapacityAvailable;
  const isHome = room === colony.name;
  const needsReserver = !isHome && !!reserverSpawnerFor(colony, room) && isControllerOpen(room);
  const needsKeeperKiller = !isHome && hasOnlyKeepers(room);
  const usual = isHome || needsReserver ? SOURCE_ENERGY_CAPACITY : SOURCE_ENERGY_NEUTRAL_CAPACITY;
  const rate = (needsKeeperKiller ? SOURCE_ENERGY_KEEPER_CAPACITY * BETWEEN_KEEPERS : usual) / ENERGY_REGEN_TIME;
  const isTaken = needsKeeperKiller
    ? !areKeepersKilled(room)
    : !isHome && !!(intelOf(room)?.core ?? intelOf(room)?.reserver);
  const isHandedOver = energy < WHOLE_MINER_COST;
  return (isHome ? tilesUnder(unguardedSources(colony.room)) : (intelOf(room)?.sources ?? [])).flatMap(tile => {
    const found = routeToSource(colony, { room, tile }, around);
    if (!found || found.workTiles.length === 0) return [];
    const trip = isHome && linkBeside(colony, found.workTiles[0]) ? 0 : found.trip;
    return [
      {
        ...found,
        trip,
        rate,
        needsReserver,
        needsKeeperKiller,
        isHandedOver,
        hasContainer: needsReserver && colony.controller.level >= FROM_RCL.remoteContainer,
        isTaken,
        isForced: isForced(room),
        isClosed: isTaken || isCutOff(colony, found),
        distance: found.path.length,
      },
    ];
  });
}

function pavedShare(mines: readonly Mine[]): number {
  const tiles = mines.flatMap(({ path }) => path);
  return tiles.filter(({ room, tile }) => obstaclesIn(room).roads.includes(tile)).length / Math.max(1, tiles.length);
}

const roomsOf = ({ name }: Colony, mines: readonly Mine[]): string[] => [
  ...new Set([name, ...mines.flatMap(({ path }) => roomsOn(path))]),
];

export const meansOf = (colony: Colony, isPaved: boolean): Means => ({
  energy: colony.room.energyCapacityAvailable,
  isPaved,
  controllerWalk: controllerWalk(colony),
  parts: SPAWN_SHARE * spawnCapacityOf(colony) - spawnLoadOf(colony),
});

function chooseAmong(colony: Colony, around: Map<string, number>): MiningPlan {
  const names = [...around.keys()];
  const home = minesIn(colony.name, colony, names).sort((a, b) => a.distance - b.distance);
  const candidates = names
    .filter(room => !isSated(colony) && isFreeToMine(colony, room))
    .flatMap(room => minesIn(room, colony, names));
  const worked = chosenMines(colony);
  const choose = (isPaved: boolean): Omit<MiningPlan, 'limit'> => {
    const means = meansOf(colony, isPaved);
    means.parts -= sumBy(home, mine => accountFor(mine, means).parts);
    const choice = (sharers: readonly Mine[]): [Mine, Account][] =>
      chooseRemotes(burdened(colony, candidates, sharers, worked), means);
    // The cost of a contested room falls on those of its sources that are chosen, which a first choice tells.
    const first = choice(candidates);
    const isContested = first.some(([{ burden }]) => burden);
    const chosen = isContested ? choice(first.map(([mine]) => mine)) : first;
    const spareParts = means.parts - sumBy(chosen, ([{ isTaken }, { parts }]) => (isTaken ? 0 : parts));
    const remotes = chosen.map(([mine, { net, creeps }]) => ({
      ...mine,
      worth: mine.isForced ? undefined : { value: net, creeps },
    }));
    return { mines: [...home, ...remotes], rooms: roomsOf(colony, remotes), isPaved, around, spareParts };
  };
  const unpaved = choose(false);
  const plan = pavedShare(unpaved.mines) >= PAVED_SHARE ? choose(true) : unpaved;
  return {
    ...plan,
    limit: limitFor(home, candidates, { ...meansOf(colony, plan.isPaved), parts: spawnCapacityOf(colony) }),
  };
}

function chooseMines(colony: Colony): MiningPlan {
  const near = chooseAmong(colony, surroundingsOf(colony));
  const isCrowdedOut = near.spareParts > FAR_MINE_PARTS && [...near.around.keys()].some(isDenied);
  return isCrowdedOut ? chooseAmong(colony, surroundingsOf(colony, FALLBACK_DEPTH)) : near;
}

export const miningMissionOf = ({ id }: Mine): Mission | undefined => missionById(missionId('mining', id));

function isReviewDue(review: Review, key: string): boolean {
  if (review.chosen === NO_MINES) return true;
  const hasNews =
    hasAnyChangedSince(review.time) &&
    [...review.chosen.around.keys()].some(room => hasChangedSince(room, review.time));
  return (key !== review.key || hasNews || Game.time >= review.time + REVIEW_PERIOD) && canAfford('routine');
}

function keyOf(colony: Colony): string {
  const { room, upgradeContainer, anchor } = colony;
  const lists = [setting('avoided'), allAllies(), setting('forcedRemotes'), setting('forbiddenRemotes')];
  const settings = [setting('remotes', room.name), lists.join('|')];
  return [
    room.energyCapacityAvailable,
    upgradeContainer.tile,
    anchor.tile,
    Math.round(spawnLoadOf(colony) / FAR_MINE_PARTS),
    ...settings,
    allColonies().length,
    ...workingColonies().map(({ controller }) => controller.level),
  ].join();
}

/** A new or lost colony changes which colony has each remote. That is noticed within this many ticks. */
const KEY_PERIOD = 20;

/** Call it before the missions are listed. */
export function reviewMines(colony: Colony): void {
  const review = reviewOf(colony);
  const { events } = colony;
  const key = events.has('structures') || wasMemoryEdited() || every(KEY_PERIOD) ? keyOf(colony) : review.key;
  watchRooms(colony, review.chosen.around.keys(), review.worked.rooms);
  if (closeThreatened(colony, review.chosen)) events.add('mines');
  if (isReviewDue(review, key)) {
    Object.assign(review, { key, time: Game.time, chosen: chooseMines(colony) });
    events.add('mines');
  }
  if (!events.has('mines')) return;
  const mines = review.chosen.mines.filter(mine => !miningMissionOf(mine)?.isPaused);
  review.worked = { ...review.chosen, mines, rooms: roomsOf(colony, mines) };
  colony.territory = { around: review.chosen.around, sources: mines };
}

export const miningPlanOf = (colony: Colony): MiningPlan => reviewOf(colony).worked;

export const limitOf = (colony: Colony): Limit => miningPlanOf(colony).limit;

/** The mines that are worked now. */
export const minesOf = (colony: Colony): Mine[] => miningPlanOf(colony).mines;

/** All the chosen mines, including those that the CPU governor has paused. */
export const chosenMines = (colony: Colony): Mine[] => reviewOf(colony).chosen.mines;

/** The rooms that the colony works in or hauls through, and can see. Another colony on the way looks after itself. */
export const roomsInSight = (colony: Colony): Room[] =>
  miningPlanOf(colony)
    .rooms.flatMap(name => Game.rooms[name] ?? [])
    .filter(({ name, controller }) => name === colony.name || !controller?.my);

const minersAt = (mine: Mine): readonly Unit[] => miningMissionOf(mine)?.creeps ?? [];

/** What the mine gives with the miners that it has. */
export const yieldOf = (mine: Mine): number => Math.min(mine.rate, HARVEST_POWER * partsIn(minersAt(mine), WORK));

/** What a mine gives that has to be hauled, in energy a tick. */
export const flowOf = (mine: Mine): number => (mine.trip === 0 ? 0 : Math.max(0, yieldOf(mine) - spillageAt(mine)));

const loadOf = perTickBy((miner: Unit): Stock => stockOf(miner.creep));

/** The energy that waits at a mine: on the ground, in its container, and in small miners. */
export function stocksAt(mine: Mine): Stock[] {
  const stocks = stocksNear(mine.room, mine.tile, 1);
  if (mine.trip > 0 && !mine.hasContainer)
    for (const miner of minersAt(mine))
      if (miner.parts.carry > 0 && isWithin(miner, mine, 1)) stocks.push(loadOf(miner));
  return stocks;
}
