// Upgraders stand still around the upgrade container. The front row passes energy back to the rows behind.
import { type Colony, creepsOf } from '../colony/colony';
import { book } from '../colony/ledger';
import { BLOCKED } from '../grid/costs';
import { descend, distanceMap, UNREACHED } from '../grid/distance';
import { neighbours, range, type Tile, tileOf, tilesInRange } from '../grid/tile';
import { networkOf } from './links';
import type { Goal } from '../movement/cached-paths';
import { hold, stepTo } from '../movement/moves';
import { hasReached, isWithin, near, travel } from '../movement/travel';
import { UPGRADE_RANGE } from '../rules/ranges';
import { stateFor } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { maxBy, minBy } from '../util/lists';
import { distancesTo } from '../world/ground/analysis';
import { placeOf } from '../world/place';
import { cargoOf, energyOf, give, spaceOf, type Stock, stockOf, stocksNear, take } from '../world/stocks';
import { perform, type Unit } from '../world/units';
import { type Ground, groundOf } from '../world/ground/walking';

/** For each work tile, its row: 1 beside the upgrade container, 2 behind that, and so on. */
type WorkTiles = Map<Tile, number>;

/** This many creeps fit beside the upgrade container; any more depend on the rows in front. */
const FIRST_ROW_WORK_TILES = 8;

/** Work tiles in this row have no row behind them. */
const LAST_ROW = 3;

const foundOn = stateFor<Ground, { key?: string; workTiles?: WorkTiles }>(() => ({}));

function findWorkTiles(
  { name, upgradeContainer, anchor, controller }: Colony,
  { indoors }: Ground,
  link: Tile[],
): WorkTiles {
  const lane = descend(distancesTo(upgradeContainer, 1, 'laden'), anchor.tile);
  const open = new Uint8Array(indoors.length).fill(BLOCKED);
  const tiles = tilesInRange(tileOf(controller.pos), UPGRADE_RANGE);
  const mines = Game.rooms[name].find(FIND_SOURCES).flatMap(({ pos }) => neighbours(tileOf(pos)));
  const spare = tiles.filter(tile => indoors[tile] !== BLOCKED && tile !== upgradeContainer.tile);
  const clear = spare.filter(tile => !lane.includes(tile) && !mines.includes(tile));
  // In a tight corner, standing in the haulers' lane is better than having no work tile.
  const hasClearFront = clear.some(tile => range(tile, upgradeContainer.tile) === 1);
  const usable = hasClearFront ? clear : spare;
  for (const tile of usable) open[tile] = 1;
  // A link that was not built for this upgrade container has a first row of its own.
  const apart = link.filter(tile => range(tile, upgradeContainer.tile) > 1);
  for (const tile of spare) {
    if (apart.some(other => range(other, tile) === 1)) open[tile] = 1;
  }
  const rows = distanceMap(open, [upgradeContainer.tile, ...apart]);
  return new Map(tiles.filter(tile => rows[tile] > 0 && rows[tile] !== UNREACHED).map(tile => [tile, rows[tile]]));
}

export const workTilesOf = perTickBy((colony: Colony): WorkTiles => {
  const ground = groundOf(colony.name, 'laden');
  const { controllerLink } = networkOf(colony);
  const link: Tile[] = [];
  if (controllerLink) link.push(tileOf(controllerLink.pos));
  const key = `${colony.upgradeContainer.tile} ${link[0]}`;
  const last = foundOn(ground);
  if (!last.workTiles || last.key !== key) {
    last.key = key;
    last.workTiles = findWorkTiles(colony, ground, link);
  }
  return last.workTiles;
});

/** The worker that is on each tile, or is stepping on to it. */
const sittersOf = perTickBy(
  (colony: Colony): Map<Tile, Unit> =>
    new Map(
      ['upgrader', 'builder', 'wallRepairer', 'pioneer']
        .flatMap(role => creepsOf(colony, role))
        .filter(({ room }) => room === colony.name)
        .map(unit => [unit.tile, unit]),
    ),
);

const supplyOf = perTickBy((colony: Colony): Stock[] => {
  const link = networkOf(colony).controllerLink;
  const stocks = stocksNear(colony.name, colony.upgradeContainer.tile, 1);
  if (link) stocks.push(stockOf(link));
  return stocks;
});

/** A creep can hand over only once in a tick. */
const giversOf = perTickBy<Colony, Set<Unit>>(() => new Set());

/** What an upgrader knew at its last tick of work, which spares it a look at its store and at the others. */
interface Settled {
  area: Goal;
  tile: Tile;
  time: number;
  cargo: number;
  /** With less cargo than this, the upgrader needs more. */
  least: number;
}

const habitOf = stateFor<Unit, { isFetching: boolean; settled?: Settled }>(() => ({ isFetching: false }));

const isCrowded = (colony: Colony): boolean => sittersOf(colony).size > FIRST_ROW_WORK_TILES;

const hasBackRow = perTickBy((colony: Colony): boolean =>
  [...sittersOf(colony).keys()].some(tile => (workTilesOf(colony).get(tile) ?? 0) > 1),
);

const freeWorkTiles = (colony: Colony): [Tile, number][] =>
  [...workTilesOf(colony)].filter(([tile]) => !sittersOf(colony).has(tile));

/** In a crowd the nearest work tile will do, because the rows move up. With few upgraders, each walks to the front. */
function findWorkTile(unit: Unit, colony: Colony): void {
  const { name, upgradeContainer } = colony;
  if (!hasReached(unit, upgradeContainer, 2 * UPGRADE_RANGE)) {
    travel(unit, { ...near(upgradeContainer), busy: true });
    return;
  }
  const rowSteps = isCrowded(colony) ? 1 : 2 * UPGRADE_RANGE;
  const best = minBy(freeWorkTiles(colony), ([workTile, row]) => row * rowSteps + range(workTile, unit.tile));
  if (!best) {
    // With every work tile taken, a load can still be spent from the haulers' lane.
    if (cargoOf(unit) > 0) travel(unit, near(placeOf(colony.controller), UPGRADE_RANGE));
    return;
  }
  const [tile] = best;
  if (range(tile, unit.tile) === 1) stepTo(unit, [tile]);
  else travel(unit, { room: name, tile, range: 0 });
  sittersOf(colony).set(tile, unit);
}

/** Each pile loses energy in every tick, so one that was dropped beside the container is used up first. */
function stockInReach(unit: Unit, colony: Colony, supply: readonly Stock[]): Stock | undefined {
  let inContainer: Stock | undefined;
  for (const stock of supply) {
    if (!isWithin(unit, stock, 1)) continue;
    if (stock.tile !== colony.upgradeContainer.tile) return stock;
    inContainer ??= stock;
  }
  return inContainer;
}

/** The energy that a worker can pass on. It keeps enough for two ticks of work. */
const spareEnergyOf = (unit: Unit): number => Math.min(cargoOf(unit), energyOf(unit.creep)) - 2 * unit.parts.work;

/** Takes energy from the worker in front that has the most to spare, and tells whether one had enough. */
function takeFromFront(unit: Unit, colony: Colony, ahead: readonly Tile[]): boolean {
  const givers: Unit[] = [];
  for (const tile of ahead) {
    const sitter = sittersOf(colony).get(tile);
    if (!sitter || giversOf(colony).has(sitter)) continue;
    if (isWithin(sitter, unit, 1)) givers.push(sitter);
  }
  const giver = maxBy(givers, spareEnergyOf);
  if (!giver || spareEnergyOf(giver) <= 2 * unit.parts.work) return false;
  giversOf(colony).add(giver);
  habitOf(giver).settled = undefined;
  unit.cargo = cargoOf(unit) + give(giver, unit.creep, Math.min(spareEnergyOf(giver), spaceOf(unit)), true);
  return true;
}

/** An upgrader takes energy from the container or from the row in front. If a tile in front is free, it moves up. */
function resupply(unit: Unit, colony: Colony, row: number): void {
  const supply = supplyOf(colony).filter(({ amount }) => amount > 0);
  const stock = stockInReach(unit, colony, supply);
  if (stock) return take(unit, stock);
  const sitters = sittersOf(colony);
  const ahead = neighbours(unit.tile).filter(tile => (workTilesOf(colony).get(tile) ?? row) < row);
  const vacant = ahead.find(tile => !sitters.has(tile));
  if (vacant !== undefined) {
    sitters.set(vacant, unit);
    return stepTo(unit, [vacant]);
  }
  if (takeFromFront(unit, colony, ahead)) return;
  if (supply.length === 0) return;
  const willBePassedBack = row !== 1 && supply.some(({ tile }) => tile === colony.upgradeContainer.tile);
  if (willBePassedBack) return;
  habitOf(unit).isFetching = true;
  travel(unit, near(supply[0]));
}

/** The path to a link or a pile may lead out of the work tiles, and an upgrader must not turn back for that. */
function isStillFetching(unit: Unit, colony: Colony): boolean {
  const habit = habitOf(unit);
  if (!habit.isFetching) return false;
  habit.isFetching = false;
  if (cargoOf(unit) !== 0) return false;
  const stock = supplyOf(colony).find(({ amount }) => amount > 0);
  if (!stock) return false;
  if (travel(unit, near(stock))) take(unit, stock);
  else habit.isFetching = true;
  return true;
}

/** A hauler that is held up in the crowd unloads into it. An upgrader that is still walking would only be slowed. */
export function feedUpgrader(hauler: Unit, colony: Colony): void {
  const beside = creepsOf(colony, 'upgrader').filter(
    unit => isWithin(unit, hauler, 1) && workTilesOf(colony).has(unit.tile),
  );
  const emptiest = maxBy(beside, spaceOf);
  if (emptiest && spaceOf(emptiest) >= CARRY_CAPACITY / 2) give(hauler, emptiest.creep, spaceOf(emptiest));
}

/** Gives the intent, and tells whether the game took it. */
function upgradeOnce(unit: Unit, controller: StructureController): boolean {
  if (controller.upgradeBlocked) return false;
  return perform(unit, 'upgradeController', controller);
}

/** The usual tick of an upgrader on its work tile. By its own count it has enough energy, so it looks at nothing. */
function keepsUpgrading(unit: Unit, colony: Colony): boolean {
  const { settled } = habitOf(unit);
  if (settled?.time !== Game.time - 1) return false;
  if (settled.tile !== unit.tile || settled.cargo < settled.least) return false;
  if (!upgradeOnce(unit, colony.controller)) return false;
  hold(unit, settled.area);
  book(colony, 'controller', unit.parts.work);
  settled.time = Game.time;
  settled.cargo -= unit.parts.work;
  return true;
}

/** The row of the creep's tile, if that is a work tile. */
function rowOf(unit: Unit, colony: Colony): number | undefined {
  if (unit.room !== colony.name) return undefined;
  return workTilesOf(colony).get(unit.tile);
}

/** Whether a creep in this row should go to another tile. In a crowd it stays, because the rows move up. */
function isMisplacedIn(row: number | undefined, colony: Colony): boolean {
  if (row === undefined) return true;
  if (row <= 1 || isCrowded(colony)) return false;
  return freeWorkTiles(colony).some(([, other]) => other === 1);
}

/** Whether this row passes energy to the row behind. */
function isPassingIn(row: number | undefined, colony: Colony): boolean {
  if (row === undefined || row >= LAST_ROW) return false;
  return isCrowded(colony) || hasBackRow(colony);
}

export function upgrade(unit: Unit, colony: Colony): void {
  if (keepsUpgrading(unit, colony)) return;
  if (isStillFetching(unit, colony)) return;
  const { controller, name } = colony;
  const area = { room: name, tile: tileOf(controller.pos), range: UPGRADE_RANGE };
  const row = rowOf(unit, colony);
  const isMisplaced = isMisplacedIn(row, colony);
  if (isMisplaced) {
    findWorkTile(unit, colony);
  } else {
    unit.memory.reached = undefined;
    hold(unit, area);
  }
  if (!isWithin(unit, area, UPGRADE_RANGE)) return;

  const { work } = unit.parts;
  const cargo = cargoOf(unit);
  if (cargo > 0 && upgradeOnce(unit, controller)) book(colony, 'controller', Math.min(cargo, work));
  // The front rows fill up early, so that they have something to pass on.
  const isPassing = isPassingIn(row, colony);
  const least = isPassing ? CARRY_CAPACITY / 2 : 2 * work;
  if (cargo < least) return resupply(unit, colony, row ?? 1);
  if (isMisplaced || isPassing) return;
  habitOf(unit).settled = { area, tile: unit.tile, time: Game.time, cargo: cargo - work, least };
}
