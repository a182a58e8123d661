// Upgraders sit still round the depot. Those who reach it pass energy back to those who do not.
import { BLOCKED } from '../grid/costs';
import { descend, distanceMap, UNREACHED } from '../grid/distance';
import { type Tile, neighbours, range, tileOf, tilesInRange } from '../grid/tile';
import { hold, stepTo } from '../movement/traffic';
import { hasReached, isWithin, near, travel } from '../movement/travel';
import { UPGRADE_RANGE } from '../rules/ranges';
import { perTickBy } from '../runtime/tick';
import { maxBy, minBy } from '../util/lists';
import { distancesTo } from '../world/analysis';
import { type Stock, cargoOf, give, spaceOf, stockOf, stocksNear, take } from '../world/energy';
import type { Unit } from '../world/units';
import { type Ground, groundOf } from '../world/walking';
import { type Colony, teamOf } from './colony';
import { book } from './ledger';
import { networkOf } from './links';

/** For each seat, its row: 1 beside the depot, 2 behind that, and so on. */
type Seats = Map<Tile, number>;

/** So many sit beside the depot; any more depend on the rows in front. */
const FIRST_ROW_SEATS = 8;

/** Seats in this row have nobody behind them. */
const LAST_ROW = 3;

const known = new WeakMap<Ground, { depot: Tile; seats: Seats }>();

function findSeats({ name, depot, heart, controller }: Colony, { indoors }: Ground): Seats {
  const lane = descend(distancesTo(depot, 1, 'laden'), heart.tile);
  const open = new Uint8Array(indoors.length).fill(BLOCKED);
  const tiles = tilesInRange(tileOf(controller.pos), UPGRADE_RANGE);
  const mines = Game.rooms[name].find(FIND_SOURCES).flatMap(({ pos }) => neighbours(tileOf(pos)));
  const spare = tiles.filter(tile => indoors[tile] !== BLOCKED && tile !== depot.tile);
  const clear = spare.filter(tile => !lane.includes(tile) && !mines.includes(tile));
  // In a nook, sitting in the haulers' lane is better than not sitting.
  for (const tile of clear.some(other => range(other, depot.tile) === 1) ? clear : spare) open[tile] = 1;
  const rows = distanceMap(open, [depot.tile]);
  return new Map(tiles.filter(tile => rows[tile] > 0 && rows[tile] !== UNREACHED).map(tile => [tile, rows[tile]]));
}

export const seatsOf = perTickBy((colony: Colony): Seats => {
  const ground = groundOf(colony.name, 'laden');
  let last = known.get(ground);
  if (last?.depot !== colony.depot.tile)
    known.set(ground, (last = { depot: colony.depot.tile, seats: findSeats(colony, ground) }));
  return last.seats;
});

/** Who is on each tile, or is stepping on to it. */
const sittersOf = perTickBy(
  (colony: Colony): Map<Tile, Unit> =>
    new Map(
      ['upgrader', 'builder', 'mason']
        .flatMap(role => teamOf(colony, role))
        .filter(({ room }) => room === colony.name)
        .map(unit => [unit.tile, unit]),
    ),
);

const supplyOf = perTickBy((colony: Colony): Stock[] => {
  const link = networkOf(colony).depot;
  return [...stocksNear(colony.name, colony.depot.tile, 1), ...(link ? [stockOf(link)] : [])];
});

/** A creep can hand over only once in a tick. */
const giversOf = perTickBy<Colony, Set<Unit>>(() => new Set());

const isCrowded = (colony: Colony): boolean => sittersOf(colony).size > FIRST_ROW_SEATS;

const hasBackRow = perTickBy((colony: Colony): boolean =>
  [...sittersOf(colony).keys()].some(tile => (seatsOf(colony).get(tile) ?? 0) > 1),
);

const freeSeats = (colony: Colony): [Tile, number][] =>
  [...seatsOf(colony)].filter(([tile]) => !sittersOf(colony).has(tile));

/** In a crowd, the nearest seat will do, since the rows move up. A few walk round to the front. */
function findSeat(unit: Unit, colony: Colony): void {
  const { name, depot } = colony;
  if (!hasReached(unit, depot, 2 * UPGRADE_RANGE)) return void travel(unit, { ...near(depot), busy: true });
  const rowSteps = isCrowded(colony) ? 1 : 2 * UPGRADE_RANGE;
  const [tile] = minBy(freeSeats(colony), ([seat, row]) => row * rowSteps + range(seat, unit.tile)) ?? [];
  if (tile === undefined) return;
  if (range(tile, unit.tile) === 1) stepTo(unit, [tile]);
  else travel(unit, { room: name, tile, range: 0 });
  sittersOf(colony).set(tile, unit);
}

/** From the depot if it can reach, or else from the row in front; and if nobody sits there, it moves up. */
function resupply(unit: Unit, colony: Colony, row: number): void {
  const supply = supplyOf(colony).filter(({ amount }) => amount > 0);
  const stock = supply.find(other => isWithin(unit, other, 1));
  if (stock) return take(unit, stock);
  const sitters = sittersOf(colony);
  const ahead = neighbours(unit.tile).filter(tile => (seatsOf(colony).get(tile) ?? row) < row);
  const vacant = ahead.find(tile => !sitters.has(tile));
  if (vacant !== undefined) {
    sitters.set(vacant, unit);
    return stepTo(unit, [vacant]);
  }
  const spare = (other: Unit): number => cargoOf(other) - 2 * other.parts.work;
  const givers = ahead
    .flatMap(tile => sitters.get(tile) ?? [])
    .filter(other => isWithin(other, unit, 1) && !giversOf(colony).has(other));
  const giver = maxBy(givers, spare);
  if (giver && spare(giver) > 2 * unit.parts.work) {
    giversOf(colony).add(giver);
    unit.cargo = cargoOf(unit) + give(giver, unit.creep, Math.min(spare(giver), spaceOf(unit)), true);
  } else if (supply.length > 0 && supply.every(({ tile }) => tile !== colony.depot.tile)) travel(unit, near(supply[0]));
}

/** A hauler that is held up in the crowd unloads into it. */
export function feedUpgrader(hauler: Unit, colony: Colony): void {
  const beside = teamOf(colony, 'upgrader').filter(unit => !unit.spawning && isWithin(unit, hauler, 1));
  const emptiest = maxBy(beside, spaceOf);
  if (emptiest && spaceOf(emptiest) >= CARRY_CAPACITY / 2) give(hauler, emptiest.creep, spaceOf(emptiest));
}

export function upgrade(unit: Unit, colony: Colony): void {
  const { controller, name } = colony;
  const post = { room: name, tile: tileOf(controller.pos), range: UPGRADE_RANGE };
  const row = unit.room === name ? seatsOf(colony).get(unit.tile) : undefined;
  const isMisplaced =
    row === undefined || (row > 1 && !isCrowded(colony) && freeSeats(colony).some(([, other]) => other === 1));
  if (isMisplaced) findSeat(unit, colony);
  else {
    unit.memory.reached = undefined;
    hold(unit, post);
  }
  if (!isWithin(unit, post, UPGRADE_RANGE)) return;
  const { work } = unit.parts;
  const cargo = cargoOf(unit);
  if (cargo > 0 && unit.creep.upgradeController(controller) === OK) book(colony, 'controller', Math.min(cargo, work));
  // The front rows fill up early, so that they have something to pass on.
  const isPassing = row !== undefined && row < LAST_ROW && (isCrowded(colony) || hasBackRow(colony));
  if (cargo < (isPassing ? CARRY_CAPACITY / 2 : 2 * work)) resupply(unit, colony, row ?? 1);
}
