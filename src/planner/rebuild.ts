// Moving a base to a fresh plan. Nothing else of ours is demolished, except on the orders in `dismantling.ts`.
import _ from 'lodash';
import { tileOf } from '../grid/tile';
import { isBarrier, isObstacle } from '../rules/structures';
import { log } from '../runtime/journal';
import { sumBy } from '../util/lists';
import { hostileCreepsIn } from '../world/hostiles';
import { destroy } from '../world/news';
import { energyOf, stocksIn, totalOf } from '../world/stocks';
import { allStructures, ownStructures } from '../world/structures';
import { isImmovable, isLeftover } from './demolition-rules';
import type { Buildable, Placement, Plan } from './layout/plan';
import { takenTiles, takesTile } from './sites';

/** Five extensions are a twelfth of a full base, which still spawns what it needs without them. */
const MOVED_AT_ONCE = 5;

/** What has to be left for the spawns once the new structures are paid for. */
const ENERGY_MARGIN = 2000;

/** Roads and ramparts are left to decay, and walls and containers to stand unless they are in the way. */
function isMisplaced(structure: AnyStructure, { placements }: Plan): boolean {
  const { structureType } = structure;
  if (!(structureType in CONTROLLER_STRUCTURES) || isLeftover(structure, structure.room)) return false;
  const tile = tileOf(structure.pos);
  const planned = (): Buildable[] => placements.filter(placement => placement.tile === tile).map(({ type }) => type);
  if (structureType === STRUCTURE_CONTAINER) return planned().some(isObstacle);
  if (structureType === STRUCTURE_WALL) return planned().some(type => !isBarrier(type));
  return isObstacle(structureType) && !planned().includes(structureType as Buildable);
}

/** Our structures that are not where the plan has them. */
export const misplaced = (room: Room, plan: Plan): AnyStructure[] =>
  allStructures(room).filter(structure => isMisplaced(structure, plan));

const priceOf = ({ structureType }: Structure): number => CONSTRUCTION_COST[structureType as Buildable];

/** Those of the structures for which the plan has a free tile. A wall needs none. */
function withVacancy(room: Room, due: readonly Placement[], structures: readonly AnyStructure[]): AnyStructure[] {
  const taken = takenTiles(room);
  const vacant = due.filter(({ tile }) => !taken.has(tile));
  const vacancies = _.countBy(vacant, 'type');
  const ready: AnyStructure[] = [];
  for (const structure of structures) {
    const { structureType } = structure;
    const left = vacancies[structureType] ?? 0;
    if (left > 0 || structureType === STRUCTURE_WALL) ready.push(structure);
    vacancies[structureType] = left - 1;
  }
  return ready;
}

/** The misplaced structures that can be rebuilt at once, the cheapest first; or else one that blocks a planned tile. */
export function nextToMove(room: Room, plan: Plan, level: number, toMove: readonly AnyStructure[]): AnyStructure[] {
  const due = plan.placements.filter(placement => placement.level <= level);
  const cheapestFirst = [...toMove].sort((a, b) => priceOf(a) - priceOf(b));
  const ready = withVacancy(room, due, cheapestFirst);
  if (ready.length > 0) return ready;
  const blocksPlan = ({ pos }: Structure): boolean =>
    due.some(({ type, tile }) => tile === tileOf(pos) && takesTile(type));
  return cheapestFirst.filter(blocksPlan).slice(0, 1);
}

/** Whether the base can do without a structure just now, as well as without the `batch`. */
function canSpare(structure: AnyStructure, batch: readonly AnyStructure[]): boolean {
  if (isImmovable(structure)) return false;
  if (structure.structureType === STRUCTURE_SPAWN && structure.spawning) return false;
  // Except for extensions, a base has too few of each type to spare two at once.
  if (structure.structureType === STRUCTURE_EXTENSION) return true;
  return batch.every(other => other.structureType !== structure.structureType);
}

/** Demolishes as many of the candidates as can be spared and paid for. */
export function demolish(room: Room, candidates: readonly AnyStructure[]): void {
  if (hostileCreepsIn(room).length > 0) return;
  const stores = [...ownStructures(room, STRUCTURE_STORAGE), ...ownStructures(room, STRUCTURE_TERMINAL)];
  const funds = sumBy(stores, energyOf) + totalOf(stocksIn(room.name)) - ENERGY_MARGIN;
  const batch: AnyStructure[] = [];
  for (const structure of candidates) {
    if (!canSpare(structure, batch)) continue;
    if (sumBy([...batch, structure], priceOf) > funds) continue;
    batch.push(structure);
    if (batch.length === MOVED_AT_ONCE) break;
  }
  if (batch.length === 0) return;
  for (const structure of batch) destroy(structure);
  log('base', `${room.name}: moving ${batch.map(({ structureType }) => structureType).join(', ')}.`);
}
