// What a colony earns, holds and can spend, in energy a tick unless said otherwise.
import { costOf } from '../rules/body';
import { perTickBy } from '../runtime/tick';
import { sumBy } from '../util/lists';
import { energyOf, stocksIn, stocksNear, totalOf } from '../world/energy';
import { type Colony, teamOf } from './colony';
import { isHungry, networkOf } from './links';
import { minesOf, yieldOf } from './mining/mines';
import { spillageAt } from './mining/remotes';
import { partsIn } from './staffing';

/** A body may cost what comes in over this many ticks; saving for longer leaves the spawn idle. */
const SAVING_TICKS = 60;

/** Nor may it take the colony's haulers and fillers more than this many trips to bring. */
const SAVING_LOADS = 5;

/** Energy that has piled up is spent over about this many ticks. Less would buy workers that soon stand idle. */
const BACKLOG_TICKS = { onGround: 400, inStorage: 1000 };

/** However much is stored, a link and a hauler or two bring no more than this to the upgraders in a tick. */
export const MOST_DRAWN = 30;

/** What the storage keeps for a siege or a restart, by controller level. */
const RESERVE = [0, 0, 0, 0, 2000, 20_000, 50_000, 100_000, 200_000];

/** With this much waiting, more income would only add to the heap, so spenders go before the remotes. */
const GLUT = { onGround: 2000, inStorage: 6000 };

export const incomeOf = perTickBy((colony: Colony): number =>
  sumBy(minesOf(colony), mine => Math.max(0, yieldOf(colony, mine) - spillageAt(mine))),
);

/** Energy at home that a hauler could bring to the spawn. */
export const storedIn = ({ name, storage }: Colony): number =>
  totalOf(stocksIn(name)) + (storage ? energyOf(storage) : 0);

/** The most that the next creep may cost. */
export function bodyBudget(colony: Colony): number {
  const { energyAvailable, energyCapacityAvailable } = colony.room;
  const carry = partsIn([...teamOf(colony, 'hauler'), ...teamOf(colony, 'filler')], CARRY);
  const within = Math.min(incomeOf(colony) * SAVING_TICKS + storedIn(colony), carry * CARRY_CAPACITY * SAVING_LOADS);
  return Math.min(energyCapacityAvailable, Math.max(energyAvailable, within));
}

export const reserveOf = ({ controller }: Colony): number => RESERVE[controller.level];

/** Upgraders and masons keep the storage at about its reserve, so industry may go on until it is down to this share of it. */
const WELL_OFF_SHARE = 0.75;

export const isWellOff = (colony: Colony, share = WELL_OFF_SHARE): boolean =>
  !!colony.storage && energyOf(colony.storage) >= reserveOf(colony) * share;

/** Energy that waits to be spent; below zero while the storage is short of its reserve. */
export function backlogOf(colony: Colony): number {
  const { storage, depot } = colony;
  return totalOf(stocksNear(depot.room, depot.tile, 1)) + (storage ? energyOf(storage) - reserveOf(colony) : 0);
}

export const hasGlut = (colony: Colony): boolean => backlogOf(colony) > GLUT[colony.storage ? 'inStorage' : 'onGround'];

/** What is left for building and upgrading once the creeps are paid for. */
export function surplusOf(colony: Colony): number {
  const upkeep = sumBy(
    [...colony.teams.values()].flat(),
    ({ parts }) => costOf(parts) / (parts.claim > 0 ? CREEP_CLAIM_LIFE_TIME : CREEP_LIFE_TIME),
  );
  const earned = incomeOf(colony) - upkeep;
  // Filling the reserve never takes more than half.
  const drawn = backlogOf(colony) / BACKLOG_TICKS[colony.storage ? 'inStorage' : 'onGround'];
  return earned + Math.min(MOST_DRAWN, Math.max(-earned / 2, drawn));
}

/** Whether the hub's link is to be filled for the upgraders, and not emptied into the storage. */
export const isFeedingDepot = (colony: Colony): boolean => isHungry(networkOf(colony).depot) && backlogOf(colony) > 0;
