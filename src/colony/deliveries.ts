// Where a loaded hauler takes its energy.
import { range } from '../grid/tile';
import { canMove, ticksWaited } from '../movement/traffic';
import { hasReached, isWithin, near, travel } from '../movement/travel';
import { sumBy } from '../util/lists';
import { cargoOf, drop, energyOf, give, stocksNear, totalOf } from '../world/energy';
import { placeOf } from '../world/place';
import { structureAt } from '../world/structures';
import type { Unit } from '../world/units';
import { type Colony, teamOf } from './colony';
import { linkOnTheWay } from './links';
import { refill, refillWanted } from './refill';
import { isQueueBusy } from './spawn-queue';
import { partsIn } from './staffing';
import { feedUpgrader } from './upgrading';
import { SUPPLIED_FROM, nextWork, workLeft } from './works';

interface Delivery {
  /** The energy that will be wanted there by the time this hauler comes. */
  wanted(unit: Unit, colony: Colony): number;
  /** False when there is nothing to do there after all. */
  deliver(unit: Unit, colony: Colony): boolean;
}

/** What a busy spawn uses each tick: a part of about 60 energy every three ticks. */
export const SPAWN_RATE = 20;

/** Kept waiting by a busy spawn, so that the next creep starts as soon as this one is out. */
const SPAWN_BUFFER = 100;

/** Builders and upgraders are kept this many ticks ahead: longer than a walk across the room. */
const SUPPLY_TICKS = 40;

const bringing = (task: string, unit: Unit, colony: Colony): Unit[] =>
  teamOf(colony, 'hauler').filter(other => other !== unit && other.memory.task === task);

const rangeHome = (unit: Unit, { heart }: Colony): number => range(unit.tile, heart.tile);

const spawnDelivery: Delivery = {
  wanted(unit, colony) {
    if (colony.storage && teamOf(colony, 'filler').some(filler => !filler.spawning)) return 0;
    const ahead = isQueueBusy(colony) ? SPAWN_RATE * rangeHome(unit, colony) + SPAWN_BUFFER : 0;
    // Those who will come later than this one do not count.
    const later = bringing('spawn', unit, colony).filter(other => rangeHome(other, colony) > rangeHome(unit, colony));
    return refillWanted(colony) + ahead + sumBy(later, cargoOf);
  },
  deliver(unit, colony) {
    if (refill(unit, colony)) return true;
    if (unclaimed('spawn', unit, colony) <= 0) return false;
    travel(unit, { ...near(colony.heart), busy: true });
    return true;
  },
};

const workDelivery: Delivery = {
  wanted(_unit, colony) {
    const work = nextWork(colony);
    if (work?.room !== colony.name || work.energy < SUPPLIED_FROM) return 0;
    const use = partsIn(teamOf(colony, 'builder'), WORK) * BUILD_POWER * SUPPLY_TICKS;
    return Math.min(use, workLeft(colony)) - totalOf(stocksNear(work.room, work.tile, 4));
  },
  deliver(unit, colony) {
    const work = nextWork(colony);
    if (work?.room !== colony.name) return false;
    const pile = hasReached(unit, work, 4) ? stocksNear(work.room, work.tile, 3)[0] : undefined;
    const isOnGround = pile && 'resourceType' in pile.holder && pile.tile !== work.tile;
    if (travel(unit, isOnGround ? near(pile, 0) : near(work, 2))) drop(unit);
    return true;
  },
};

const depotDelivery: Delivery = {
  wanted(_unit, colony) {
    if (!colony.storage) return Infinity;
    const use = partsIn(teamOf(colony, 'upgrader'), WORK) * SUPPLY_TICKS;
    return Math.min(use, CONTAINER_CAPACITY) - totalOf(stocksNear(colony.name, colony.depot.tile, 0));
  },
  deliver(unit, colony) {
    const { depot, room, storage } = colony;
    const isHeldUp = isWithin(unit, depot, 4) && (ticksWaited(unit) > 0 || !canMove(unit));
    if (!isWithin(unit, depot, 1)) {
      if (isHeldUp) feedUpgrader(unit, colony);
      travel(unit, { ...near(depot), busy: true });
      return true;
    }
    const container = structureAt(room, STRUCTURE_CONTAINER, depot.tile);
    const space = container ? CONTAINER_CAPACITY - energyOf(container) : 0;
    if (container && space >= (storage ? 1 : cargoOf(unit))) give(unit, container, space);
    else if (container && storage) return false;
    else if (ticksWaited(unit) > 1 || travel(unit, near(depot, 0))) drop(unit);
    return true;
  },
};

const storageDelivery: Delivery = {
  wanted: (_unit, { storage }) => (storage?.store.getFreeCapacity() ? Infinity : 0),
  deliver(unit, { storage, heart }) {
    if (!storage) return false;
    if (!travel(unit, { ...near(heart), busy: true })) return true;
    return give(unit, storage, storage.store.getFreeCapacity()) > 0;
  },
};

const linkDelivery: Delivery = {
  wanted(unit, colony) {
    const link = linkOnTheWay(colony, unit.tile);
    return link ? LINK_CAPACITY - energyOf(link) : 0;
  },
  deliver(unit, colony) {
    const link = linkOnTheWay(colony, unit.tile);
    if (link && travel(unit, near(placeOf(link)))) give(unit, link, LINK_CAPACITY - energyOf(link));
    return link !== undefined;
  },
};

/** The most urgent first. */
const DELIVERIES: Record<string, Delivery | undefined> = {
  spawn: spawnDelivery,
  work: workDelivery,
  link: linkDelivery,
  depot: depotDelivery,
  storage: storageDelivery,
};

/** What is wanted there, less what others are bringing. */
export function unclaimed(task: string, unit: Unit, colony: Colony): number {
  return (DELIVERIES[task]?.wanted(unit, colony) ?? 0) - sumBy(bringing(task, unit, colony), cargoOf);
}

export function deliver(unit: Unit, colony: Colony): void {
  const { memory } = unit;
  if (memory.task && DELIVERIES[memory.task]?.deliver(unit, colony)) return;
  const failed = memory.task;
  memory.task = Object.keys(DELIVERIES).find(task => task !== failed && unclaimed(task, unit, colony) > 0);
  if (memory.task) DELIVERIES[memory.task]?.deliver(unit, colony);
}
