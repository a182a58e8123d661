// Moving a base to a fresh plan. This is the only code that demolishes anything of ours.
import _ from 'lodash';
import { tileOf } from '../grid/tile';
import { isObstacle } from '../rules/structures';
import { log } from '../runtime/log';
import { sumBy } from '../util/lists';
import { energyOf, stocksIn, totalOf } from '../world/energy';
import { enemiesIn } from '../world/hostiles';
import { allStructures, isForeign, ownStructures } from '../world/structures';
import type { Buildable, Plan } from './plan';
import { takenTiles, takesTile } from './sites';

/** Five extensions are a twelfth of a full base, which still spawns what it needs without them. */
const AT_A_TIME = 5;

/** What has to be left for the spawns once the new structures are paid for. */
const ENERGY_MARGIN = 2000;

/** The energy in these is working stock, worth little beside the structure. */
const NOT_STORES: readonly StructureConstant[] = ['spawn', 'extension', 'tower', 'link'];

export function holdsGoods(structure: AnyStructure): boolean {
  if (!('store' in structure) || NOT_STORES.includes(structure.structureType)) return false;
  return Object.values(structure.store).some(amount => amount > 0);
}

/** A store with goods in it, or the last spawn that works. */
export function isImmovable(structure: AnyStructure): boolean {
  if (structure.structureType !== STRUCTURE_SPAWN) return holdsGoods(structure);
  return ownStructures(structure.room, STRUCTURE_SPAWN).every(spawn => spawn.id === structure.id);
}

/** Roads and ramparts are left to decay, and walls and containers to stand unless they are in the way. */
function isMisplaced(structure: AnyStructure, { placements }: Plan): boolean {
  const { structureType } = structure;
  if (!(structureType in CONTROLLER_STRUCTURES) || isForeign(structure)) return false;
  const tile = tileOf(structure.pos);
  const planned = (): Buildable[] => placements.filter(placement => placement.tile === tile).map(({ type }) => type);
  if (structureType === STRUCTURE_CONTAINER) return planned().some(isObstacle);
  if (structureType === STRUCTURE_WALL)
    return planned().some(type => type !== STRUCTURE_WALL && type !== STRUCTURE_RAMPART);
  return isObstacle(structureType) && !planned().includes(structureType as Buildable);
}

/** Ours, and not where the plan has one. */
export const misplaced = (room: Room, plan: Plan): AnyStructure[] =>
  allStructures(room).filter(structure => isMisplaced(structure, plan));

const priceOf = ({ structureType }: Structure): number => CONSTRUCTION_COST[structureType as Buildable];

/** Those that can be built again at once, the cheapest first. If every new place is taken, one that is taking one. */
export function nextToMove(room: Room, plan: Plan, level: number, astray: readonly AnyStructure[]): AnyStructure[] {
  const due = plan.placements.filter(placement => placement.level <= level);
  const taken = takenTiles(room);
  const vacancies = _.countBy(
    due.filter(({ tile }) => !taken.has(tile)),
    'type',
  );
  const sorted = [...astray].sort((a, b) => priceOf(a) - priceOf(b));
  const ready = sorted.filter(
    ({ structureType }) => structureType === STRUCTURE_WALL || vacancies[structureType]-- > 0,
  );
  if (ready.length > 0) return ready;
  return sorted.filter(({ pos }) => due.some(({ type, tile }) => tile === tileOf(pos) && takesTile(type))).slice(0, 1);
}

/** Takes down as many of them as can be spared and paid for. */
export function demolish(room: Room, candidates: readonly AnyStructure[]): void {
  if (enemiesIn(room).length > 0) return;
  const stores = [...ownStructures(room, STRUCTURE_STORAGE), ...ownStructures(room, STRUCTURE_TERMINAL)];
  const funds = sumBy(stores, energyOf) + totalOf(stocksIn(room.name)) - ENERGY_MARGIN;
  const batch: AnyStructure[] = [];
  for (const structure of candidates) {
    // Of all but extensions, a base has too few to spare two at once.
    const isScarce =
      structure.structureType !== STRUCTURE_EXTENSION &&
      batch.some(other => other.structureType === structure.structureType);
    const isBusy = structure.structureType === STRUCTURE_SPAWN && structure.spawning;
    if (isScarce || isBusy || isImmovable(structure) || sumBy([...batch, structure], priceOf) > funds) continue;
    if (batch.push(structure) === AT_A_TIME) break;
  }
  for (const structure of batch) structure.destroy();
  if (batch.length > 0) log(`${room.name}: moving ${batch.map(({ structureType }) => structureType).join(', ')}.`);
}
