// What a colony has to lose, in energy.
import type { Colony } from '../../colony/colony';
import { exposureOf } from '../../grid/enclosure';
import { type Tile, tileOf } from '../../grid/tile';
import { type Asset, totalValue } from '../../rules/losses';
import { RANGED_REACH } from '../../rules/ranges';
import { valueOfResources } from '../../rules/worth';
import { stateFor } from '../../runtime/state/heap';
import { perTickBy } from '../../runtime/tick';
import { minBy, sumBy } from '../../util/lists';
import { type Walls, wallsOf } from '../../world/ground/walls';
import { hostileCreepsIn } from '../../world/hostiles';
import { ownStructures, structureAt } from '../../world/structures';

export interface Building extends Asset {
  type: BuildableStructureConstant;
  tile: Tile;
}

/** Barriers are there to be attacked, and roads and containers decay anyway. */
const EXPENDABLE: readonly string[] = [STRUCTURE_RAMPART, STRUCTURE_WALL, STRUCTURE_ROAD, STRUCTURE_CONTAINER];

/**
 * A colony falls with its spawns or its towers, so each of the two kinds is valued higher by this share of its worth.
 */
const KEYSTONE_SHARE = 0.5;

const buildingsOf = perTickBy(({ room }: Colony) =>
  (Object.keys(CONSTRUCTION_COST) as BuildableStructureConstant[])
    .filter(type => !EXPENDABLE.includes(type))
    .flatMap(type => ownStructures(room, type).map(structure => ({ type, structure }))),
);

/** What it would cost to build the colony again. */
export const buildCostOf = (colony: Colony): number =>
  sumBy(buildingsOf(colony), ({ type }) => CONSTRUCTION_COST[type]);

function valueOf(type: BuildableStructureConstant, structure: Structure): number {
  if (!('store' in structure)) return CONSTRUCTION_COST[type];
  return CONSTRUCTION_COST[type] + valueOfResources((structure as StructureStorage).store);
}

/** The colony's buildings and all that is in them. */
export const worthOf = perTickBy((colony: Colony): number =>
  sumBy(buildingsOf(colony), ({ type, structure }) => valueOf(type, structure)),
);

/** The share of the colony's worth that depends on one building of this type. */
function valueDependingOn(type: BuildableStructureConstant, colony: Colony): number {
  if (type !== STRUCTURE_SPAWN && type !== STRUCTURE_TOWER) return 0;
  return (KEYSTONE_SHARE * worthOf(colony)) / ownStructures(colony.room, type).length;
}

function assetsAmong(colony: Colony, counts: (tile: Tile) => boolean): Building[] {
  const assets: Building[] = [];
  for (const { type, structure } of buildingsOf(colony)) {
    const tile = tileOf(structure.pos);
    if (!counts(tile)) continue;
    const hits = structure.hits + (structureAt(colony.room, STRUCTURE_RAMPART, tile)?.hits ?? 0);
    assets.push({ type, tile, hits, value: valueOf(type, structure) + valueDependingOn(type, colony) });
  }
  return assets;
}

export const allAssets = (colony: Colony): Building[] => assetsAmong(colony, () => true);

const exposureBehind = stateFor((walls: Walls) => exposureOf(walls.outside));

/** The buildings that the hostiles can attack without breaking a barrier. */
export function exposedAssets(colony: Colony): Building[] {
  const walls = wallsOf(colony.room);
  const isAnyInside = hostileCreepsIn(colony.room).some(({ pos }) => !walls.outside[tileOf(pos)]);
  return assetsAmong(colony, tile => isAnyInside || exposureBehind(walls)[tile] <= RANGED_REACH);
}

/** The hits that an attacker has to break to get in: 0 with no closed wall. */
export function wallHitsOf({ room }: Colony): number {
  const { isSealed, perimeter } = wallsOf(room);
  if (!isSealed) return 0;
  function hitsAt(tile: Tile): number {
    const barrier = structureAt(room, STRUCTURE_RAMPART, tile) ?? structureAt(room, STRUCTURE_WALL, tile);
    return barrier?.hits ?? Infinity;
  }
  const weakest = minBy(perimeter, hitsAt);
  if (weakest === undefined) return Infinity;
  return hitsAt(weakest);
}

/** The value of these buildings, which is never more than the whole colony's. */
export const stakeIn = (colony: Colony, assets: readonly Asset[]): number =>
  Math.min(worthOf(colony), totalValue(assets));
