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
  for (const tile of clear.some(other => range(other, upgradeContainer.tile) === 1) ? clear : spare) open[tile] = 1;
  // A link that was not built for this upgrade container has a first row of its own.
  const apart = link.filter(tile => range(tile, upgradeContainer.tile) > 1);
  for (const tile of spare) if (apart.some(other => range(other, tile) === 1)) open[tile] = 1;
  const rows = distanceMap(open, [upgradeContainer.tile, ...apart]);
  return new Map(tiles.filter(tile => rows[tile] > 0 && rows[tile] !== UNREACHED).map(tile => [tile, rows[tile]]));
}

export const workTilesOf = perTickBy((colony: Colony): WorkTiles => {
  const ground = groundOf(colony.name, 'laden');
  const { controllerLink } = networkOf(colony);
  const link = controllerLink ? [tileOf(controllerLink.pos)] : [];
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
  return [...stocksNear(colony.name, colony.upgradeContainer.tile, 1), ...(link ? [stockOf(link)] : [])];
});

/** A creep can hand over only once in a tick. */
const giversOf = perTickBy<Colony, Set<Unit>>(() => new Set());

const habitOf = stateFor<
  Unit,
  { isFetching: boolean; settled?: { area: Goal; tile: Tile; time: number; cargo: number; least: number } }
>(() => ({ isFetching: false }));

const isCrowded = (colony: Colony): boolean => sittersOf(colony).size > FIRST_ROW_WORK_TILES;

const hasBackRow = perTickBy((colony: Colony): boolean =>
  [...sittersOf(colony).keys()].some(tile => (workTilesOf(colony).get(tile) ?? 0) > 1),
);

const freeWorkTiles = (colony: Colony): [Tile, number][] =>
  [...workTilesOf(colony)].filter(([tile]) => !sittersOf(colony).has(tile));

/** In a crowd the nearest work tile will do, because the rows move up. With few upgraders, each walks to the front. */
function findWorkTile(unit: Unit, colony: Colony): void {
  const { name, upgradeContainer } = colony;
  if (!hasReached(unit, upgradeContainer, 2 * UPGRADE_RANGE))
    return void travel(unit, { ...near(upgradeContainer), busy: true });
  const rowSteps = isCrowded(colony) ? 1 : 2 * UPGRADE_RANGE;
  const [tile] = minBy(freeWorkTiles(colony), ([workTile, row]) => row * rowSteps + range(workTile, unit.tile)) ?? [];
  if (tile === undefined) return;
  if (range(tile, unit.tile) === 1) stepTo(unit, [tile]);
  else travel(unit, { room: name, tile, range: 0 });
  sittersOf(colony).set(tile, unit);
}

/** An upgrader takes energy from the container or from the row in front. If a tile in front is free, it moves up. */
function resupply(unit: Unit, colony: Colony, row: number): void {
  const supply = supplyOf(colony).filter(({ amount }) => amount > 0);
  // Each pile loses energy in every tick, so one that was dropped beside the container is used up first.
  const stock = minBy(supply, other =>
    isWithin(unit, other, 1) ? Number(other.tile === colony.upgradeContainer.tile) : Infinity,
  );
  if (stock) return take(unit, stock);
  const sitters = sittersOf(colony);
  const ahead = neighbours(unit.tile).filter(tile => (workTilesOf(colony).get(tile) ?? row) < row);
  const vacant = ahead.find(tile => !sitters.has(tile));
  if (vacant !== undefined) {
    sitters.set(vacant, unit);
    return stepTo(unit, [vacant]);
  }
  const spare = (other: Unit): number => Math.min(cargoOf(other), energyOf(other.creep)) - 2 * other.parts.work;
  const givers = ahead
    .flatMap(tile => sitters.get(tile) ?? [])
    .filter(other => isWithin(other, unit, 1) && !giversOf(colony).has(other));
  const giver = maxBy(givers, spare);
  if (giver && spare(giver) > 2 * unit.parts.work) {
    giversOf(colony).add(giver);
    habitOf(giver).settled = undefined;
    unit.cargo = cargoOf(unit) + give(giver, unit.creep, Math.min(spare(giver), spaceOf(unit)), true);
  } else if (supply.length > 0 && (row === 1 || supply.every(({ tile }) => tile !== colony.upgradeContainer.tile))) {
    habitOf(unit).isFetching = true;
    travel(unit, near(supply[0]));
  }
}

/** The path to a link or a pile may lead out of the work tiles, and an upgrader must not turn back for that. */
function isStillFetching(unit: Unit, colony: Colony): boolean {
  const habit = habitOf(unit);
  const stock = habit.isFetching && cargoOf(unit) === 0 && supplyOf(colony).find(({ amount }) => amount > 0);
  habit.isFetching = !!stock && !travel(unit, near(stock));
  if (stock && !habit.isFetching) take(unit, stock);
  return !!stock;
}

/** A hauler that is held up in the crowd unloads into it. An upgrader that is still walking would only be slowed. */
export function feedUpgrader(hauler: Unit, colony: Colony): void {
  const beside = creepsOf(colony, 'upgrader').filter(
    unit => isWithin(unit, hauler, 1) && workTilesOf(colony).has(unit.tile),
  );
  const emptiest = maxBy(beside, spaceOf);
  if (emptiest && spaceOf(emptiest) >= CARRY_CAPACITY / 2) give(hauler, emptiest.creep, spaceOf(emptiest));
}

/** The usual tick of an upgrader on its work tile: by its own count it has energy enough, so nothing has to be looked at. */
function keepsUpgrading(unit: Unit, colony: Colony): boolean {
  const { settled } = habitOf(unit);
  if (settled?.time !== Game.time - 1 || settled.tile !== unit.tile || settled.cargo < settled.least) return false;
  if (colony.controller.upgradeBlocked || !perform(unit, 'upgradeController', colony.controller)) return false;
  hold(unit, settled.area);
  book(colony, 'controller', unit.parts.work);
  settled.time = Game.time;
  settled.cargo -= unit.parts.work;
  return true;
}

export function upgrade(unit: Unit, colony: Colony): void {
  if (keepsUpgrading(unit, colony) || isStillFetching(unit, colony)) return;
  const { controller, name } = colony;
  const area = { room: name, tile: tileOf(controller.pos), range: UPGRADE_RANGE };
  const row = unit.room === name ? workTilesOf(colony).get(unit.tile) : undefined;
  const isMisplaced =
    row === undefined || (row > 1 && !isCrowded(colony) && freeWorkTiles(colony).some(([, other]) => other === 1));
  if (isMisplaced) findWorkTile(unit, colony);
  else {
    unit.memory.reached = undefined;
    hold(unit, area);
  }
  if (!isWithin(unit, area, UPGRADE_RANGE)) return;
  const { work } = unit.parts;
  const cargo = cargoOf(unit);
  if (cargo > 0 && !controller.upgradeBlocked && perform(unit, 'upgradeController', controller))
    book(colony, 'controller', Math.min(cargo, work));
  // The front rows fill up early, so that they have something to pass on.
  const isPassing = row !== undefined && row < LAST_ROW && (isCrowded(colony) || hasBackRow(colony));
  const least = isPassing ? CARRY_CAPACITY / 2 : 2 * work;
  if (cargo < least) resupply(unit, colony, row ?? 1);
  else if (!isMisplaced && !isPassing)
    habitOf(unit).settled = { area, tile: unit.tile, time: Game.time, cargo: cargo - work, least };
}
