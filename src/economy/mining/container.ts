// A remote miner builds and repairs the container under it in its spare time, so no builder has to walk there.
import type { Colony } from '../../colony/colony';
import { book } from '../../colony/ledger';
import { tileOf } from '../../grid/tile';
import { isLastSiteKept } from '../../planner/sites';
import { every, perTickBy } from '../../runtime/tick';
import { placeSite } from '../../world/sites';
import { capacityOf, cargoOf } from '../../world/stocks';
import { ownSites, structureAt } from '../../world/structures';
import { perform, type Unit } from '../../world/units';
import type { Mine } from './mine';
import { roomsInSight } from './mines';

/** A container takes half of its source's energy while it is built. More at once would leave haulers with no load. */
const BUILT_AT_ONCE = 2;

/** Placing a site means counting all the others, so a miner tries only this often. */
const PLACING_PERIOD = 25;

/** About what a container loses between two refills of its source. */
const WORN_HITS = 15_000;

/** Whether a site is for a miner to build, and not for builders. */
export const isMinersSite = ({ structureType, pos }: ConstructionSite, { name }: Colony): boolean =>
  structureType === STRUCTURE_CONTAINER && pos.roomName !== name;

/** A site with no miner on it is not being built, and holds no other back. */
const isBeingBuilt = (site: ConstructionSite, colony: Colony): boolean =>
  isMinersSite(site, colony) && site.pos.lookFor(LOOK_CREEPS).length > 0;

/** A site shows only in the next tick, so the miners of one tick share a count. */
const underWayIn = perTickBy((colony: Colony): { count: number } => ({
  count: roomsInSight(colony)
    .flatMap(ownSites)
    .filter(site => isBeingBuilt(site, colony)).length,
}));

function placeContainer({ creep, tile }: Unit, colony: Colony): void {
  if (!every(PLACING_PERIOD) || isLastSiteKept()) return;
  const underWay = underWayIn(colony);
  if (underWay.count >= BUILT_AT_ONCE) return;
  if (placeSite(creep.room, tile, STRUCTURE_CONTAINER)) underWay.count++;
}

/** Whether the mine's container is missing or worn. */
export function needsTending({ hasContainer, room, workTiles }: Mine): boolean {
  if (!hasContainer || !(room in Game.rooms)) return false;
  const container = structureAt(Game.rooms[room], STRUCTURE_CONTAINER, workTiles[0]);
  return !container || container.hitsMax - container.hits >= WORN_HITS;
}

/** The energy that one intent takes, or 0 if the miner holds less than that. */
function energyForIntent(unit: Unit, energyPerWork: number): number {
  const cost = Math.min(capacityOf(unit), unit.parts.work * energyPerWork);
  return cargoOf(unit) >= cost ? cost : 0;
}

function repairContainer(unit: Unit, colony: Colony, container: StructureContainer): boolean {
  const cost = energyForIntent(unit, 1);
  if (cost === 0 || container.hitsMax - container.hits < cost * REPAIR_POWER) return false;
  if (!perform(unit, 'repair', container)) return false;
  book(colony, 'repair', cost);
  return true;
}

function buildContainer(unit: Unit, colony: Colony, site: ConstructionSite): boolean {
  const cost = energyForIntent(unit, BUILD_POWER);
  if (cost === 0) return false;
  if (!perform(unit, 'build', site)) return false;
  book(colony, 'building', cost);
  return true;
}

/** Builds or repairs with what the miner holds, on the container's tile. Tells whether that took up its tick. */
export function tendContainer(unit: Unit, colony: Colony): boolean {
  const { room } = unit.creep;
  const container = structureAt(room, STRUCTURE_CONTAINER, unit.tile);
  if (container) return repairContainer(unit, colony, container);
  const site = ownSites(room).find(({ pos }) => tileOf(pos) === unit.tile);
  if (site) return buildContainer(unit, colony, site);
  placeContainer(unit, colony);
  return false;
}
