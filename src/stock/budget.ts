// What a colony earns, holds and can spend, in energy a tick unless said otherwise.
import { type Colony, controllerWalk, isStorageFull, spawnCapacityOf } from '../colony/colony';
import { energyStoredIn, keptEnergyIn } from '../colony/inherited';
import { isHungry, networkOf } from '../logistics/links';
import { strayStocksOf } from '../logistics/stores';
import { incomeOf, missionById, missionId } from '../mission/registry';
import type { Resources } from '../rules/resources';
import { setting } from '../runtime/settings/settings';
import { sumBy } from '../util/lists';
import { owedBy } from '../world/deliveries';
import { energyOf, stocksNear, totalOf } from '../world/stocks';

/** Energy that has piled up is spent over about this many ticks. Less would buy workers that soon stand idle. */
const BACKLOG_TICKS = { onGround: 600, inStorage: 3000 };

/** Raids, late replacements and rot take the rest. Workers that were spawned for it would stand idle. */
const DELIVERED_SHARE = 0.9;

/** What a link and a hauler or two bring from the storage in a tick. */
const USUAL_DRAW = 30;

/** A faster draw needs creeps of its own, so the backlog must last for two of their lives. */
const LEAST_DRAW_TICKS = 2 * CREEP_LIFE_TIME;

/** Those creeps get up to a third of a spawn's time. The rest keeps the best mines going. */
const DRAW_SHARE = 1 / 3;

/** The body parts that spend one energy a tick: a WORK with its share of CARRY and MOVE, and hauling for each tick of walk. */
const DRAW_PARTS = { upgrading: 1.3, hauling: 4 / CARRY_CAPACITY };

/** What the storage keeps for a siege or a restart, by RCL. */
const RESERVE = [0, 0, 0, 0, 2000, 20_000, 50_000, 100_000, 200_000];

/** With this much energy waiting, more income would only pile up, so builders and upgraders spawn before remotes. */
const SURPLUS = { onGround: 2000, inStorage: 15_000 };

/** The player's `stock` setting, with the colony's own amounts over the empire's. */
export const stockSetFor = ({ name }: Colony): Resources => ({ ...setting('stock'), ...setting('stock', name) });

export const reserveOf = ({ name, controller }: Colony): number =>
  setting('stock', name).energy ?? setting('stock').energy ?? RESERVE[controller.level];

/** Workers keep the storage near its reserve, so industry may go on down to this share of the reserve. */
const WELL_OFF_SHARE = 0.75;

export const isWellOff = (colony: Colony, share = WELL_OFF_SHARE): boolean =>
  !!colony.store && energyOf(colony.store) >= reserveOf(colony) * share;

const strayEnergyOf = (colony: Colony): number => totalOf(strayStocksOf(colony, RESOURCE_ENERGY));

/** Whether the colony has a store to draw on, be it only a former owner's. */
const hasStore = (colony: Colony): boolean => !!colony.store || strayEnergyOf(colony) > 0;

const whereBacklogLies = (colony: Colony): 'inStorage' | 'onGround' => (hasStore(colony) ? 'inStorage' : 'onGround');

const atController = ({ upgradeContainer: { room, tile } }: Colony): number => totalOf(stocksNear(room, tile, 1));

/** Below zero while the storage is short of its reserve and of what it has to send. */
function beyondReserve(colony: Colony): number {
  const { store, name } = colony;
  const stray = strayEnergyOf(colony);
  if (!store) return stray;
  const owed = owedBy(name).energy ?? 0;
  return stray + (energyOf(store) - reserveOf(colony) - owed);
}

/** Energy that waits to be spent. What is inherited is part of the reserve, and beyond that waits for the player. */
export function backlogOf(colony: Colony): number {
  const kept = keptEnergyIn(colony.name);
  let spendable = beyondReserve(colony);
  if (kept > 0) {
    const unkept = Math.max(0, energyStoredIn(colony.room) - kept);
    spendable = Math.min(spendable, unkept);
  }
  return atController(colony) + spendable;
}

export const hasLargeSurplus = (colony: Colony): boolean => backlogOf(colony) > SURPLUS[whereBacklogLies(colony)];

/** What another colony's haulers bring. */
function suppliedTo({ name }: Colony): number {
  const mission = missionById(missionId('supplying', name));
  if (!mission || mission.isPaused) return 0;
  return mission.plan?.spends ?? 0;
}

/** What is earned once the creeps are paid for, and what could be drawn from the backlog. */
function meansOf(colony: Colony): { earned: number; drawn: number } {
  const upkeep = sumBy(colony.creepsByRole.values(), team => sumBy(team, unit => unit.upkeep));
  const earned = (incomeOf(colony) + suppliedTo(colony)) * DELIVERED_SHARE - upkeep;
  // Filling the reserve never takes more than half.
  return {
    earned,
    drawn: Math.max(-earned / 2, backlogOf(colony) / BACKLOG_TICKS[whereBacklogLies(colony)]),
  };
}

/** What is left for building and upgrading. */
export function surplusOf(colony: Colony): number {
  const { earned, drawn } = meansOf(colony);
  return earned + Math.min(USUAL_DRAW, drawn);
}

/** What is earned for certain, even while the spawn never rests. */
export const steadySurplusOf = (colony: Colony): number =>
  Math.min(meansOf(colony).earned, incomeOf(colony) * DELIVERED_SHARE - SPAWN_RATE);

/** The most that the upgraders get from the storage, on top of what is earned. */
export function mostDrawnBy(colony: Colony): number {
  const lasting = backlogOf(colony) / LEAST_DRAW_TICKS;
  if (lasting <= USUAL_DRAW || colony.controller.level === 8) return USUAL_DRAW;
  const parts = DRAW_PARTS.upgrading + DRAW_PARTS.hauling * controllerWalk(colony);
  return Math.max(USUAL_DRAW, Math.min(lasting, (DRAW_SHARE * spawnCapacityOf(colony)) / parts));
}

/** While inherited energy pays for the creeps and the buildings, the controller gets the income, up to RCL 8's limit. */
export function keptUpBy(colony: Colony): number {
  if (keptEnergyIn(colony.name) <= 0 || beyondReserve(colony) <= 0) return -Infinity;
  return Math.min(CONTROLLER_MAX_UPGRADE_PER_TICK, incomeOf(colony) * DELIVERED_SHARE);
}

/** What is left for the upgraders after `others`. A rich storage pays for the others on top of what they draw. */
export function surplusAfter(colony: Colony, others: number): number {
  const { earned, drawn } = meansOf(colony);
  const left = Math.min(Math.max(0, earned) + mostDrawnBy(colony), earned + drawn - others);
  return Math.max(left, keptUpBy(colony));
}

/** What the upgraders may draw on. They are sized to what is earned, so inherited energy only tides them over. */
const drawableIn = (colony: Colony): number => atController(colony) + beyondReserve(colony);

/** Whether the hub's link is to be filled for the upgraders, and not emptied into the storage. */
export const isFeedingUpgraders = (colony: Colony): boolean =>
  isHungry(networkOf(colony).controllerLink) && drawableIn(colony) > 0;

/** Whether haulers should bring stored energy to the upgraders. At RCL 8, a pair of links brings all they can use. */
export function isDrawing(colony: Colony): boolean {
  const { hub, controllerLink } = networkOf(colony);
  if (!hasStore(colony)) return false;
  const hasLinks = hub !== undefined && controllerLink !== undefined;
  if (hasLinks && colony.controller.level === 8) return false;
  return drawableIn(colony) > CONTAINER_CAPACITY;
}

/** What a busy spawn uses each tick: a part of about 60 energy every three ticks. */
export const SPAWN_RATE = 20;

/** Builders and upgraders are supplied for this many ticks ahead: longer than a walk across the room. */
export const SUPPLY_TICKS = 40;

/** Whether more energy would have nowhere to go. In a storage that goods have filled, it has half of what they leave. */
export function isSated(colony: Colony): boolean {
  if (!colony.store || !isStorageFull(colony)) return false;
  return backlogOf(colony) > colony.store.store.getFreeCapacity();
}
