// The sources that a colony works, chosen again when its means or its neighbours change.
import { allColonies, type Colony, workingColonies } from '../../colony/colony';
import { range } from '../../grid/tile';
import { mayFinishWork } from '../../mission/cpu-price';
import { wasMemoryEdited } from '../../mission/manager';
import type { Mission } from '../../mission/mission';
import { missionById, missionId, spawnLoadOf } from '../../mission/registry';
import { partsIn } from '../../mission/spawning/staffing';
import { isWithin } from '../../movement/travel';
import type { Limit } from '../../rules/income-limit';
import { spillageAt } from '../../rules/mine-account';
import { canAfford } from '../../runtime/cpu/budget';
import { setting } from '../../runtime/settings/settings';
import { stateFor } from '../../runtime/state/heap';
import { every, perTickBy } from '../../runtime/tick';
import { allAllies } from '../../world/intel/diplomacy';
import { hasAnyChangedSince, hasChangedSince } from '../../world/intel/intel';
import { type Stock, stockOf, stocksNear } from '../../world/stocks';
import type { Unit } from '../../world/units';
import { chooseMines, FAR_MINE_PARTS, roomsOf } from './choice';
import { closeThreatened } from './closures';
import { watchRooms } from './intruders';
import type { Mine, MiningPlan } from './mine';

/** Roads and structures change the trips only a little in this time. */
const REVIEW_PERIOD = 200;

interface Review {
  /** What the choice depended on, and when it was made. */
  key: string;
  time: number;
  cpuPrice: number;
  /** `chosen` is all that the spawns have time for; `worked` leaves out what the player has paused. */
  chosen: MiningPlan;
  worked: MiningPlan;
}

const NO_MINES: MiningPlan = {
  mines: [],
  rooms: [],
  outbid: [],
  partPrice: 0,
  around: new Map(),
  spareParts: 0,
  limit: { harvested: 0, spawning: 0, decay: 0 },
};

const reviewOf = stateFor<Colony, Review>(() => ({
  key: '',
  time: -Infinity,
  cpuPrice: 0,
  chosen: NO_MINES,
  worked: NO_MINES,
}));

export const miningMissionOf = ({ id }: Mine): Mission | undefined => missionById(missionId('mining', id));

function hasNewIntel({ chosen, time }: Review): boolean {
  if (!hasAnyChangedSince(time)) return false;
  return [...chosen.around.keys()].some(room => hasChangedSince(room, time));
}

/** The mines are chosen again at once when the price of CPU has moved by this share, and by more than a trifle. */
const PRICE_CHANGE = { share: 0.15, least: 0.3 };

function hasPriceMoved({ cpuPrice }: Review, { prices }: Colony): boolean {
  return Math.abs(prices.cpu - cpuPrice) > Math.max(PRICE_CHANGE.least, cpuPrice * PRICE_CHANGE.share);
}

function isReviewDue(colony: Colony, review: Review, key: string): boolean {
  if (review.chosen === NO_MINES) return true;
  const isOld = Game.time >= review.time + REVIEW_PERIOD;
  const isOutdated = isOld || key !== review.key || hasPriceMoved(review, colony) || hasNewIntel(review);
  return isOutdated && canAfford('routine');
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
    mayFinishWork(),
    ...workingColonies().map(({ controller }) => controller.level),
  ].join();
}

/** A new or lost colony changes which colony has each remote. That is noticed within this many ticks. */
const KEY_PERIOD = 20;

/** Call it before the missions are listed. */
export function reviewMines(colony: Colony): void {
  const review = reviewOf(colony);
  const { events } = colony;
  const isKeyDue = events.has('structures') || wasMemoryEdited() || every(KEY_PERIOD);
  let { key } = review;
  if (isKeyDue) key = keyOf(colony);
  watchRooms(colony, review.chosen.around.keys(), review.worked.rooms);
  if (closeThreatened(colony, review.chosen)) events.add('mines');
  if (isReviewDue(colony, review, key)) {
    Object.assign(review, { key, time: Game.time, cpuPrice: colony.prices.cpu, chosen: chooseMines(colony) });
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

/** All the chosen mines, including those that the player has paused. */
export const chosenMines = (colony: Colony): Mine[] => reviewOf(colony).chosen.mines;

/** The rooms that the colony works in or hauls through, and can see. Another colony on a path looks after itself. */
export const roomsInSight = (colony: Colony): Room[] =>
  miningPlanOf(colony)
    .rooms.flatMap(name => Game.rooms[name] ?? [])
    .filter(({ name, controller }) => name === colony.name || !controller?.my);

const minersAt = (mine: Mine): readonly Unit[] => miningMissionOf(mine)?.creeps ?? [];

/** What the mine gives with the miners that it has. */
export const yieldOf = (mine: Mine): number => Math.min(mine.rate, HARVEST_POWER * partsIn(minersAt(mine), WORK));

/** What a mine gives that has to be hauled, in energy a tick. */
export function flowOf(mine: Mine): number {
  if (mine.trip === 0) return 0;
  return Math.max(0, yieldOf(mine) - spillageAt(mine));
}

const loadOf = perTickBy((miner: Unit): Stock => stockOf(miner.creep));

/** The energy that waits at a mine: on the ground, in its container, and in small miners. */
export function stocksAt(mine: Mine): Stock[] {
  const isInReach = ({ tile }: Stock): boolean => mine.workTiles.some(workTile => range(workTile, tile) <= 1);
  const stocks = stocksNear(mine.room, mine.tile, 1).filter(isInReach);
  if (mine.trip === 0 || mine.hasContainer) return stocks;
  for (const miner of minersAt(mine)) {
    if (miner.parts.carry > 0 && isWithin(miner, mine, 1)) stocks.push(loadOf(miner));
  }
  return stocks;
}
