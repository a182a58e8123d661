// Moving a base to a fresh plan. This is the only code that demolishes anything of ours.
import { tileOf } from '../grid/tile';
import { isObstacle } from '../rules/structures';
import { log } from '../runtime/log';
import { sumBy } from '../util/lists';
import { energyOf, stocksIn, totalOf } from '../world/energy';
import { enemiesIn } from '../world/hostiles';
import { allStructures, isForeign, ownSites, ownStructures } from '../world/structures';
import { type Buildable, type Plan, tilesOf } from './plan';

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

/** Ours, and not where the plan has one. Roads and ramparts are left to decay, and walls to stand unless in the way. */
export function misplaced(room: Room, { placements }: Plan): AnyStructure[] {
  return allStructures(room).filter(structure => {
    const { structureType } = structure;
    if (!(structureType in CONTROLLER_STRUCTURES) || !isObstacle(structureType) || isForeign(structure)) return false;
    const tile = tileOf(structure.pos);
    if (tilesOf(placements, structureType as Buildable).includes(tile)) return false;
    return structureType !== STRUCTURE_WALL || placements.some(placement => placement.tile === tile);
  });
}

const priceOf = ({ structureType }: Structure): number => CONSTRUCTION_COST[structureType as Buildable];

/** Takes down the next few, once those before have been built again. */
export function demolishNext(room: Room, candidates: readonly AnyStructure[]): void {
  if (enemiesIn(room).length > 0 || ownSites(room).some(site => isObstacle(site.structureType))) return;
  const stores = [...ownStructures(room, STRUCTURE_STORAGE), ...ownStructures(room, STRUCTURE_TERMINAL)];
  const funds = sumBy(stores, energyOf) + totalOf(stocksIn(room.name)) - ENERGY_MARGIN;
  const batch: AnyStructure[] = [];
  for (const structure of [...candidates].sort((a, b) => priceOf(a) - priceOf(b))) {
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
