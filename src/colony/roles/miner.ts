import { type Tile, tileOf } from '../../grid/tile';
import { hasReached, isWithin, near, travel } from '../../movement/travel';
import type { Parts } from '../../rules/body';
import { isUnderCurfew } from '../../threat/curfew';
import { isSafeAt } from '../../threat/field';
import { minBy } from '../../util/lists';
import { give, spaceOf, stocksNear, totalOf } from '../../world/energy';
import { surveyOf } from '../../world/survey';
import type { Unit } from '../../world/units';
import { type Colony, PARKING_RANGE, teamOf } from '../colony';
import { retire } from '../commissions';
import { bodyBudget } from '../economy';
import { book } from '../ledger';
import { linkBeside } from '../links';
import { minerBody } from '../mining/bodies';
import { type Mine, estateOf, minersAt, minesOf, postMiner, yieldOf } from '../mining/mines';
import { PRIORITY, minePriority } from '../priority';
import type { Role } from '../role';
import { shelter } from '../shelter';
import type { SpawnRequest } from '../spawn-queue';
import { outlasts, partsIn, queueTicks } from '../staffing';

/** A MOVE part's energy and spawn time are worth this many ticks of a miner's walk. */
const MOVE_WORTH = 30;

/** A heap of this size loses a third of what is dug. The spawn's time is better spent on haulers until it has gone down. */
const HEAP = 3000;

const workFor = (mine: Mine): number => Math.ceil(mine.rate / HARVEST_POWER);

/** On plain, for a body that may be short of MOVE. */
const walkTime = (mine: Mine, { work = 1, move = 1 }: Parts): number =>
  Math.max(mine.distance, mine.trip - mine.distance) * Math.ceil(work / move);

function bodyFor(colony: Colony, mine: Mine, lacking: number): Parts {
  const energy = bodyBudget(colony);
  // Twice the WORK mines the same in half the intents.
  const work = workFor(mine) * (estateOf(colony).isCpuBound ? 2 : 1);
  const isHanded = mine.isHandedOver && teamOf(colony, 'hauler').length > 0;
  const parts = isHanded ? minerBody(energy, lacking, 1) : minerBody(energy, work, mine.trip === 0 ? 1 : 0);
  const worthwhile = Math.max(1, Math.round(Math.sqrt((mine.distance * (parts.work ?? 1)) / MOVE_WORTH)));
  return { ...parts, move: Math.min(parts.move ?? 1, worthwhile) };
}

function requestFor(colony: Colony, mine: Mine, place: number): SpawnRequest | undefined {
  const crew = minersAt(colony, mine);
  const lasting = crew.filter(unit => outlasts(unit, walkTime(mine, unit.parts) + queueTicks(colony)));
  const lacking = workFor(mine) - partsIn(lasting, WORK);
  const isShutOut = isUnderCurfew(colony.name) && (mine.room !== colony.name || !isSafeAt(mine.room, mine.seats[0]));
  if (mine.isPaused || isShutOut || lacking <= 0 || lasting.length >= mine.seats.length) return undefined;
  if (mine.room !== colony.name && totalOf(stocksNear(mine.room, mine.tile, 1)) > HEAP) return undefined;
  const priority =
    lasting.length < crew.length
      ? Math.min(PRIORITY.relief + place, minePriority(place, 'miner'))
      : minePriority(place, 'miner');
  return { priority, parts: bodyFor(colony, mine, lacking), memory: { role: 'miner', post: mine.id } };
}

function request(colony: Colony): SpawnRequest | undefined {
  return minBy(
    minesOf(colony).flatMap((mine, place) => requestFor(colony, mine, place) ?? []),
    ({ priority }) => priority,
  );
}

function mineOf(unit: Unit, colony: Colony): Mine | undefined {
  const mines = minesOf(colony);
  const own = mines.find(({ id }) => id === unit.memory.post);
  if (own) return own;
  const hasPlace = (mine: Mine): boolean =>
    !mine.isPaused && yieldOf(colony, mine) < mine.rate && minersAt(colony, mine).length < mine.seats.length;
  const mine =
    mines.find(other => isWithin(unit, other, 1)) ??
    minBy(mines, other => (hasPlace(other) ? other.distance : Infinity));
  postMiner(colony, unit, mine);
  return mine;
}

function harvest(unit: Unit, colony: Colony, mine: Mine): void {
  const source = unit.creep.room.find(FIND_SOURCES).find(({ pos }) => tileOf(pos) === mine.tile);
  const amount = Math.min(source?.energy ?? 0, unit.parts.work * HARVEST_POWER);
  if (!source || amount === 0 || unit.creep.harvest(source) !== OK) return;
  book(colony, 'harvested', amount);
  const link = mine.trip === 0 && linkBeside(colony, unit.tile);
  if (link && spaceOf(unit) < amount * 2) give(unit, link, LINK_CAPACITY);
}

/** Guards reopen a raided room sooner than this. One that stays shut for longer is shut for most of a life. */
const PATIENCE = 250;

/** Its mine is closed. At home it is safe, and near whichever opens next. */
function wait(unit: Unit, colony: Colony, mine: Mine | undefined): void {
  unit.memory.waited = (unit.memory.waited ?? 0) + 1;
  if (unit.memory.waited > PATIENCE) retire(unit);
  else if (!mine) travel(unit, near(colony.heart, PARKING_RANGE));
}

function run(unit: Unit, colony: Colony): void {
  const mine = mineOf(unit, colony);
  if (mine && shelter(unit, colony)) return;
  if (!mine || (mine.isPaused && unit.room !== mine.room)) return wait(unit, colony, mine);
  unit.memory.waited = undefined;
  if (!hasReached(unit, mine, 2)) return void travel(unit, near(mine, 1));
  const miners = minersAt(colony, mine).filter(other => hasReached(other, mine, 2));
  const seat = mine.seats[miners.indexOf(unit)] as Tile | undefined;
  travel(unit, seat === undefined ? near(mine, 2) : { room: mine.room, tile: seat, range: 0 });
  if (isWithin(unit, mine, 1)) harvest(unit, colony, mine);
}

export const miner: Role = {
  name: 'miner',
  rank: () => 'vital',
  suits: unit =>
    unit.parts.work > 0 &&
    (unit.parts.carry === 0 || surveyOf(unit.room).sources.some(tile => isWithin(unit, { room: unit.room, tile }, 1))),
  request,
  run,
};
