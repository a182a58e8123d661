// Ramparts over what a nuke would destroy, and a wall that is whole when it has landed.
import _ from 'lodash';
import * as v from 'valibot';
import type { Colony } from '../../colony/colony';
import { type Tile, tileOf, tilesInRange } from '../../grid/tile';
import { barriersOf } from '../../planner/layout/plan';
import { stackedDamage } from '../../rules/nuke';
import { wallAgainstNukes } from '../../rules/nuke-wall';
import { RANGED_REACH } from '../../rules/ranges';
import { NUMBERS, TEXT } from '../../runtime/state/shapes';
import { table } from '../../runtime/state/tables';
import { perTickBy } from '../../runtime/tick';
import { nukesIn } from '../../threat/nukes';
import { wallsOf } from '../../world/ground/walls';
import { allStructures, ownStructures, structures } from '../../world/structures';
import { placeRampart } from './breach';

/** Without these structures the colony cannot rebuild, loses its resources, or is unarmed in the siege that follows. */
const PRICELESS: readonly StructureConstant[] = [
  STRUCTURE_SPAWN,
  STRUCTURE_STORAGE,
  STRUCTURE_TERMINAL,
  STRUCTURE_TOWER,
];

/** A landing blocks safe mode for 200 ticks, in which a boosted quad breaks less than this. */
const ENOUGH_HITS = 3_000_000;

/** A nuke rampart has to outlast a night's decay, and the siege that may follow the landing. */
const SPARE_HITS = 50_000;

function urgency({ structureType }: Structure): number {
  if (PRICELESS.includes(structureType)) return PRICELESS.indexOf(structureType);
  return PRICELESS.length;
}

/** The rest is cheaper to build again. */
function isWorthSaving(structure: AnyStructure, damage: number): boolean {
  const isOurs = 'my' in structure && structure.my;
  if (!isOurs) return false;
  if (PRICELESS.includes(structure.structureType)) return true;
  return damage * REPAIR_COST <= CONSTRUCTION_COST[structure.structureType as BuildableStructureConstant];
}

/** The hits that most of the wall will have after the landing. A mended part that is stronger would gain nothing. */
function heightOf(wall: readonly Tile[], barriers: ReadonlyMap<Tile, number>, landings: readonly Tile[]): number {
  const left = wall.map(tile => (barriers.get(tile) ?? 0) - stackedDamage(landings, tile)).sort((a, b) => a - b);
  return Math.max(SPARE_HITS, Math.min(ENOUGH_HITS, left[Math.floor(left.length / 2)]));
}

/** The wall is chosen once for each set of nukes, or new tiles of it would change the choice as they were built. */
const chosenWalls = table('nukeWalls', {
  keyedBy: 'colony',
  shape: v.object({ key: TEXT, tiles: NUMBERS, hits: NUMBERS }),
  isLive: (_wall, room) => nukesIn(room).length > 0,
  worth: 'recoverable',
});

/** The ground that has to stay inside the wall for a structure. A dear one has to be out of the gunners' range too. */
function groundKeptBy({ structureType, pos }: AnyStructure): Tile[] {
  const cost = CONSTRUCTION_COST[structureType as BuildableStructureConstant];
  if (structureType === STRUCTURE_EXTENSION) return [tileOf(pos)];
  if (PRICELESS.includes(structureType) || cost >= CONSTRUCTION_COST.lab)
    return tilesInRange(tileOf(pos), RANGED_REACH);
  return [];
}

function chooseWall({ room, plan, controller }: Colony, landings: readonly Tile[]): Map<Tile, number> {
  const { isSealed, perimeter, outside, ground } = wallsOf(room);
  const wall = isSealed ? perimeter : barriersOf(plan?.placements ?? []);
  if (!wall.some(tile => stackedDamage(landings, tile) > 0)) return new Map();
  const standing = [...structures(room, STRUCTURE_WALL), ...ownStructures(room, STRUCTURE_RAMPART)];
  const barriers = new Map(standing.map(({ pos, hits }) => [tileOf(pos), hits]));
  return wallAgainstNukes({
    ground,
    inside: allStructures(room)
      .flatMap(groundKeptBy)
      .filter(tile => !isSealed || !outside[tile]),
    barriers,
    landings,
    height: heightOf(wall, barriers, landings),
    mostHits: RAMPART_HITS_MAX[controller.level] ?? 0,
  });
}

function wallOf(colony: Colony, landings: readonly Tile[]): [Tile, number][] {
  const { name, controller } = colony;
  const key = [controller.level, ...landings].join();
  let chosen = chosenWalls()[name];
  if (chosen?.key !== key) {
    const wall = chooseWall(colony, landings);
    chosen = { key, tiles: [...wall.keys()], hits: [...wall.values()] };
    chosenWalls()[name] = chosen;
  }
  return _.zip(chosen.tiles, chosen.hits) as [Tile, number][];
}

/** For each tile that needs it, the hits that its barrier has to have: what is priceless, the wall, and then the rest. */
export const nukeRampartsOf = perTickBy((colony: Colony): Map<Tile, number> => {
  const { name, room, controller } = colony;
  const landings = nukesIn(name).map(({ tile }) => tile);
  const nukeRamparts = new Map<Tile, number>();
  if (landings.length === 0) return nukeRamparts;
  function coverOf(structure: AnyStructure): [Tile, number][] {
    const tile = tileOf(structure.pos);
    const damage = stackedDamage(landings, tile);
    const isPossible = damage + SPARE_HITS <= RAMPART_HITS_MAX[controller.level];
    return damage > 0 && isPossible && isWorthSaving(structure, damage) ? [[tile, damage + SPARE_HITS]] : [];
  }
  const [priceless, others] = _.partition(
    _.sortBy(allStructures(room), urgency),
    one => urgency(one) < PRICELESS.length,
  );
  for (const [tile, hits] of [...priceless.flatMap(coverOf), ...wallOf(colony, landings), ...others.flatMap(coverOf)])
    nukeRamparts.set(tile, Math.max(hits, nukeRamparts.get(tile) ?? 0));
  return nukeRamparts;
});

/** The spawns, stores and towers that the nukes will destroy, since no rampart of this RCL could outlast them. */
export function beyondSaving({ name, room, controller }: Colony): AnyStructure[] {
  const landings = nukesIn(name).map(({ tile }) => tile);
  const mostHits = RAMPART_HITS_MAX[controller.level] ?? 0;
  return allStructures(room).filter(
    ({ structureType, pos }) => PRICELESS.includes(structureType) && stackedDamage(landings, tileOf(pos)) >= mostHits,
  );
}

export function placeNukeRamparts(colony: Colony): void {
  for (const tile of nukeRampartsOf(colony).keys()) placeRampart(colony.room, tile);
}
