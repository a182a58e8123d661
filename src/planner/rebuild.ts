// Moving a base to a fresh plan. Only this and `dismantling.ts` demolish anything of ours.
import _ from 'lodash';
import { tileOf } from '../grid/tile';
import { isObstacle } from '../rules/structures';
import { log } from '../runtime/journal';
import { sumBy } from '../util/lists';
import { hostileCreepsIn } from '../world/hostiles';
import { destroy } from '../world/news';
import { energyOf, stocksIn, totalOf } from '../world/stocks';
import { allStructures, ownStructures } from '../world/structures';
import { isImmovable, isLeftover } from './demolition-rules';
import type { Buildable, Plan } from './layout/plan';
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
  if (structureType === STRUCTURE_WALL)
    return planned().some(type => type !== STRUCTURE_WALL && type !== STRUCTURE_RAMPART);
  return isObstacle(structureType) && !planned().includes(structureType as Buildable);
}

/** Our structures that are not where the plan has them. */
export const misplaced = (room: Room, plan: Plan): AnyStructure[] =>
  allStructures(room).filter(structure => isMisplaced(structure, plan));

const priceOf = ({ structureType }: Structure): number => CONSTRUCTION_COST[structureType as Buildable];

/** The misplaced structures that can be rebuilt at once, the cheapest first; or else one that blocks a planned tile. */
export function nextToMove(room: Room, plan: Plan, level: number, toMove: readonly AnyStructure[]): AnyStructure[] {
  const due = plan.placements.filter(placement => placement.level <= level);
  const taken = takenTiles(room);
  const vacancies = _.countBy(
    due.filter(({ tile }) => !taken.has(tile)),
    'type',
  );
  const sorted = [...toMove].sort((a, b) => priceOf(a) - priceOf(b));
  const ready = sorted.filter(
    ({ structureType }) => structureType === STRUCTURE_WALL || vacancies[structureType]-- > 0,
  );
  if (ready.length > 0) return ready;
  return sorted.filter(({ pos }) => due.some(({ type, tile }) => tile === tileOf(pos) && takesTile(type))).slice(0, 1);
}

/** Demolishes as many of the candidates as can be spared and paid for. */
export function demolish(room: Room, candidates: readonly AnyStructure[]): void {
  if (hostileCreepsIn(room).length > 0) return;
  const stores = [...ownStructures(room, STRUCTURE_STORAGE), ...ownStructures(room, STRUCTURE_TERMINAL)];
  const funds = sumBy(stores, energyOf) + totalOf(stocksIn(room.name)) - ENERGY_MARGIN;
  const batch: AnyStructure[] = [];
  for (const structure of candidates) {
    // Except for extensions, a base has too few of each type to spare two at once.
    const isScarce =
      structure.structureType !== STRUCTURE_EXTENSION &&
      batch.some(other => other.structureType === structure.structureType);
    const isBusy = structure.structureType === STRUCTURE_SPAWN && structure.spawning;
    if (isScarce || isBusy || isImmovable(structure) || sumBy([...batch, structure], priceOf) > funds) continue;
    batch.push(structure);
    if (batch.length === MOVED_AT_ONCE) break;
  }
  for (const structure of batch) destroy(structure);
  if (batch.length > 0)
    log('base', `${room.name}: moving ${batch.map(({ structureType }) => structureType).join(', ')}.`);
}
