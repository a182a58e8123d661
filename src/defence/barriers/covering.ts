// Ramparts that are wanted at once, against hostiles that do their harm by standing somewhere: beside the controller,
// beside a store, or on a construction site. The mission has no creeps, and gives the nearest worker an errand.
import { attackOn, hasIntruders, ticksUnderAttack } from '../../colony/attack';
import { canReach, type Colony, creepsOf } from '../../colony/colony';
import { BLOCKED } from '../../grid/costs';
import { neighbours, range, rangeToEdge, type Tile, tileOf } from '../../grid/tile';
import type { MissionType } from '../../mission/mission';
import { near, travel } from '../../movement/travel';
import type { Standing } from '../../planner/layout/plan';
import { BUILD_RANGE } from '../../rules/ranges';
import { isObstacle } from '../../rules/structures';
import { isSafeAt } from '../../threat/field';
import { threatsIn } from '../../threat/tracker';
import { minBy } from '../../util/lists';
import { groundOf } from '../../world/ground/walking';
import { wallsOf } from '../../world/ground/walls';
import { describePlace, tilesUnder } from '../../world/place';
import { displaceSite, placeSite } from '../../world/sites';
import { energyOf } from '../../world/stocks';
import { ownSites, ownStructures, structureAt } from '../../world/structures';
import { perform, type Unit } from '../../world/units';

interface State {
  /** The tiles that get a rampart at once. */
  urgent: Tile[];
  /** The sites that are to get a rampart. A tile holds one site, so each is removed while its rampart is built. */
  toCover: Standing[];
}

/** A site with more progress is not given up for a rampart: removing it wastes half. */
const MOST_PROGRESS = 300;

/** A rampart over a site is repaired to these hits, which outlast 1,000 ticks of decay. */
const COVER_HITS = 3000;

/** A hostile that has been in the room for this long is one that the towers do not kill. */
const SURVIVAL_TICKS = 50;

/** A scout crosses a room in fifty ticks, and sites are placed every ten. */
const PERIOD = { busy: 10, quiet: 200 };

const WORKERS = ['pioneer', 'builder', 'wallRepairer', 'upgrader'];

const rampartAt = ({ room }: Colony, tile: Tile): StructureRampart | undefined =>
  structureAt(room, STRUCTURE_RAMPART, tile);

const siteAt = ({ room }: Colony, tile: Tile): ConstructionSite | undefined =>
  ownSites(room).find(({ pos }) => tileOf(pos) === tile);

const mayBuildRamparts = ({ controller }: Colony): boolean =>
  CONTROLLER_STRUCTURES.rampart[controller.level] > 0 && !controller.safeMode;

/** A tile outside the wall that our workers can reach, and not beside an exit, where nothing can be built. */
function isOpenGround(colony: Colony, tile: Tile): boolean {
  if (wallsOf(colony.room).outside[tile] !== 1) return false;
  return rangeToEdge(tile) > 1 && canReach(colony, tile);
}

/** A claimer blocks safe mode from beside the controller, and an operator enables power from there. */
function tilesBesideController(colony: Colony): Tile[] {
  const { name, controller } = colony;
  if (!threatsIn(name).some(({ hurts }) => hurts.includes('controller'))) return [];
  const { costs } = groundOf(name, 'laden');
  return neighbours(tileOf(controller.pos)).filter(tile => costs[tile] !== BLOCKED && isOpenGround(colony, tile));
}

/** A thief drains the storage through whatever is refilled from it. An extension holds too little to matter. */
const WORTH_ROBBING = [
  STRUCTURE_STORAGE,
  STRUCTURE_TERMINAL,
  STRUCTURE_TOWER,
  STRUCTURE_SPAWN,
  STRUCTURE_LINK,
  STRUCTURE_LAB,
  STRUCTURE_FACTORY,
  STRUCTURE_POWER_SPAWN,
  STRUCTURE_CONTAINER,
];

function storesAtRisk(colony: Colony): Tile[] {
  if (!attackOn(colony)?.stolen || !hasIntruders(colony)) return [];
  const holders = WORTH_ROBBING.flatMap((type): Structure[] => ownStructures(colony.room, type));
  return tilesUnder(holders).filter(tile => isOpenGround(colony, tile));
}

/**
 * A first spawn is always covered, since one step on its site would undo the work of a thousand ticks. What stands
 * outside a whole wall is cheap, and is built again after the attack.
 */
function mayBeStomped(colony: Colony): boolean {
  if (colony.spawns.length === 0) return true;
  if (!attackOn(colony) || wallsOf(colony.room).isSealed) return false;
  const hasSurvived = hasIntruders(colony) && ticksUnderAttack(colony) > SURVIVAL_TICKS;
  return hasSurvived || ownStructures(colony.room, STRUCTURE_TOWER).length === 0;
}

function isPlannedAndUnbuilt({ room, plan }: Colony, { type, tile }: Standing): boolean {
  if (!plan || structureAt(room, type, tile)) return false;
  return plan.placements.some(other => other.tile === tile && other.type === type);
}

/** A rampart that is over a site already has to be kept up. */
function needsCover(colony: Colony, tile: Tile): boolean {
  if (rampartAt(colony, tile)) return true;
  return mayBeStomped(colony) && isOpenGround(colony, tile);
}

function sitesToCover(colony: Colony, known: readonly Standing[]): Standing[] {
  const fresh = ownSites(colony.room)
    .filter(({ structureType }) => isObstacle(structureType))
    .map(({ structureType, pos }) => ({ type: structureType, tile: tileOf(pos) }))
    .filter(({ type, tile }) => type !== STRUCTURE_WALL && known.every(site => site.tile !== tile))
    .filter(({ tile }) => needsCover(colony, tile));
  return [...known, ...fresh].filter(site => isPlannedAndUnbuilt(colony, site));
}

const workersOf = (colony: Colony): Unit[] =>
  WORKERS.flatMap(role => creepsOf(colony, role))
    .filter(({ room, spawning }) => room === colony.name && !spawning)
    .filter(({ creep }) => energyOf(creep) > 0);

/** Takes the nearest worker within `reach` out of `free`. */
function takeWorker(free: Unit[], tile: Tile, reach: number): Unit | undefined {
  const unit = minBy(free, other => range(other.tile, tile));
  if (!unit || range(unit.tile, tile) > reach) return undefined;
  free.splice(free.indexOf(unit), 1);
  return unit;
}

/** One tick of putting a rampart on a tile. A road's site there gives way. */
function buildRampart(colony: Colony, tile: Tile, free: Unit[]): void {
  const site = siteAt(colony, tile);
  if (!site) {
    placeSite(colony.room, tile, STRUCTURE_RAMPART);
    return;
  }
  if (site.structureType === STRUCTURE_ROAD) return displaceSite(site, 'a rampart that an attack calls for');
  if (site.structureType !== STRUCTURE_RAMPART) return;
  const reach = isSafeAt(colony.name, tile) ? Infinity : BUILD_RANGE;
  const unit = takeWorker(free, tile, reach);
  if (!unit) return;
  const place = { room: colony.name, tile };
  unit.errand = {
    doing: `building a rampart at ${describePlace(place)}, to keep hostiles from there`,
    run() {
      if (travel(unit, near(place, BUILD_RANGE))) perform(unit, 'build', site);
    },
  };
}

/** The rampart has its hits, or there is none and the site has too much progress to be given up for one. */
function needsNoWorker(site: ConstructionSite | undefined, rampart: StructureRampart | undefined): boolean {
  if (rampart) return rampart.hits >= COVER_HITS;
  return site !== undefined && site.progress > MOST_PROGRESS;
}

/** One tick of swapping a site for a rampart and putting it back. Nothing is begun until a worker is at hand. */
function coverSite(colony: Colony, { type, tile }: Standing, free: Unit[]): void {
  const site = siteAt(colony, tile);
  const rampart = rampartAt(colony, tile);
  if (rampart && !site) placeSite(colony.room, tile, type);
  if (needsNoWorker(site, rampart) || !isSafeAt(colony.name, tile)) return;
  const unit = takeWorker(free, tile, BUILD_RANGE);
  if (!unit) return;
  const place = { room: colony.name, tile };
  unit.errand = {
    doing: `covering the site at ${describePlace(place)} with a rampart, so that no hostile steps on it`,
    run() {
      travel(unit, near(place, BUILD_RANGE));
      if (rampart) perform(unit, 'repair', rampart);
      else if (!site) placeSite(colony.room, tile, STRUCTURE_RAMPART);
      else if (site.structureType === STRUCTURE_RAMPART) perform(unit, 'build', site);
      else displaceSite(site, 'a rampart');
    },
  };
}

export const covering: MissionType<State> = {
  name: 'covering',
  roles: [],
  period: PERIOD.quiet,
  wakesOn: ['structures', 'hostiles'],
  rank: 'routine',
  defends: () => true,

  plan({ colony }, previous) {
    if (!mayBuildRamparts(colony)) return { state: { urgent: [], toCover: [] } };
    const state = {
      urgent: [...tilesBesideController(colony), ...storesAtRisk(colony)],
      toCover: sitesToCover(colony, previous?.toCover ?? []),
    };
    return { state, period: hasIntruders(colony) ? PERIOD.busy : PERIOD.quiet };
  },

  run({ urgent, toCover }, { colony }) {
    if (urgent.length + toCover.length === 0) return;
    const free = workersOf(colony);
    for (const tile of urgent) if (!rampartAt(colony, tile)) buildRampart(colony, tile, free);
    for (const site of toCover) if (!structureAt(colony.room, site.type, site.tile)) coverSite(colony, site, free);
  },
};
