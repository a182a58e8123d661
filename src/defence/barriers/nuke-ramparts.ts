// Ramparts over what a nuke would destroy.
import _ from 'lodash';
import type { Colony } from '../../colony/colony';
import { type Tile, tileOf } from '../../grid/tile';
import { stackedDamage } from '../../rules/nuke';
import { perTickBy } from '../../runtime/tick';
import { nukesIn } from '../../threat/nukes';
import { allStructures } from '../../world/structures';
import { placeRampart } from './breach';

/** Without these structures the colony cannot rebuild, loses its resources, or is unarmed in the siege that follows. */
const PRICELESS: readonly StructureConstant[] = [
  STRUCTURE_SPAWN,
  STRUCTURE_STORAGE,
  STRUCTURE_TERMINAL,
  STRUCTURE_TOWER,
];

/** A nuke rampart has to outlast a night's decay, and the siege that may follow the landing. */
const SPARE_HITS = 50_000;

function urgency({ structureType }: Structure): number {
  if (PRICELESS.includes(structureType)) return PRICELESS.indexOf(structureType);
  return PRICELESS.length;
}

function isWorthSaving(structure: AnyStructure, damage: number): boolean {
  const isOurs = 'my' in structure && structure.my;
  if (!isOurs) return false;
  if (PRICELESS.includes(structure.structureType)) return true;
  return damage * REPAIR_COST <= CONSTRUCTION_COST[structure.structureType as BuildableStructureConstant];
}

/** For each tile worth saving, the hits that its rampart needs. The rest is cheaper to build again. */
export const nukeRampartsOf = perTickBy(({ name, room, controller }: Colony): Map<Tile, number> => {
  const landings = nukesIn(name).map(({ tile }) => tile);
  const nukeRamparts = new Map<Tile, number>();
  if (landings.length === 0) return nukeRamparts;
  for (const structure of _.sortBy(allStructures(room), urgency)) {
    const tile = tileOf(structure.pos);
    const damage = stackedDamage(landings, tile);
    if (damage === 0) continue;
    const isPossible = damage + SPARE_HITS <= RAMPART_HITS_MAX[controller.level];
    if (isPossible && isWorthSaving(structure, damage)) nukeRamparts.set(tile, damage + SPARE_HITS);
  }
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
