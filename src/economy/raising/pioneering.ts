// Pioneers come from another colony to help one that is new or has lost its spawn. They mine for
// themselves until the colony has its own workers.
import { allColonies, type Colony, creepsOf } from '../../colony/colony';
import { book } from '../../colony/ledger';
import { CLAIM_REACH, isYoung, nearestColony, parentFor } from '../../colony/nearest';
import { BLOCKED } from '../../grid/costs';
import { neighbours, range, tileOf } from '../../grid/tile';
import { hasHostiles } from '../../logistics/access';
import { fetchEnergy } from '../../logistics/fetch';
import { storedIn } from '../../logistics/stores';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../../mission/mission';
import { isDowngrading } from '../../mission/pausing';
import { missionById, missionId, transfer } from '../../mission/registry';
import { PRIORITY } from '../../mission/spawning/priority';
import { lasting, partsIn, wouldOverstaff } from '../../mission/spawning/staffing';
import { standBy } from '../../movement/moves';
import { near, travel } from '../../movement/travel';
import { ticksToReach } from '../../movement/trips';
import { largestBody, workerBody } from '../../rules/body';
import { pioneerWorkFor } from '../../rules/pioneers';
import { BUILD_RANGE, UPGRADE_RANGE } from '../../rules/ranges';
import { backlogOf } from '../../stock/budget';
import { minBy } from '../../util/lists';
import { groundOf } from '../../world/ground/walking';
import { baseIn } from '../../world/intel/bases';
import { intelOf } from '../../world/intel/intel';
import { unguardedSources } from '../../world/intel/keepers';
import { placeOf } from '../../world/place';
import { capacityOf, cargoOf, spaceOf } from '../../world/stocks';
import { ownSites } from '../../world/structures';
import { perform, type Unit } from '../../world/units';
import { build } from '../building/build';
import { refill } from '../hauling/refill';

/** Any colony that can pay for a pioneer will do to bring back a lost spawn. */
const RESCUER_RCL = 2;

/** A controller this near to downgrading is upgraded before anything is built. */
const DOWNGRADE_MARGIN = 3000;

/** Waiting for a place at a source is worth a walk of this many steps to another. */
const QUEUE_STEPS = 25;

/** The colony that spawns the pioneers. */
function helperOf(room: string, isLost: boolean): Colony | undefined {
  const parent = parentFor(room);
  if (parent) return parent;
  if (!isLost) return undefined;
  return nearestColony(room, CLAIM_REACH, ({ controller }) => controller.level >= RESCUER_RCL);
}

function nextPioneer({ colony, creeps }: Mission): SpawnRequest | undefined {
  const { name, spawns } = colony;
  if (allColonies().length === 1 || !isYoung(colony)) return undefined;
  const isLost = spawns.length === 0 && !missionById(missionId('claiming', name));
  const parent = helperOf(name, isLost);
  // Hostile fighters in the room would only kill the pioneers.
  if (!parent || baseIn(name).hostileBodies.length > 0) return undefined;
  const wanted = pioneerWorkFor(intelOf(name)?.sources.length ?? 1, spawns.length > 0);
  // A pioneer moves at half speed on plain when laden, but it is empty on the walk between the rooms.
  const parts = largestBody(workerBody, parent.room.energyCapacityAvailable);
  const destination = near(colony.anchor, UPGRADE_RANGE);
  const work = partsIn(lasting(creeps, ticksToReach(parent.anchor, destination, parts) ?? 0), WORK);
  if (work > 0 && wouldOverstaff(work, parts, wanted)) return undefined;
  const request = { role: 'pioneer', parts, colony: parent, destination };
  if (isLost) return { ...request, priority: PRIORITY.rebuilding, reason: `${name} has lost its spawn` };
  return { ...request, priority: PRIORITY.settling, reason: `${name} cannot stand alone yet` };
}

function chooseSource(unit: Unit, { colony, creeps }: Mission): Source | undefined {
  const { indoors } = groundOf(colony.name, 'laden');
  return minBy(unguardedSources(colony.room), ({ id, pos, energy, ticksToRegeneration = 0 }) => {
    const tiles = neighbours(tileOf(pos)).filter(tile => indoors[tile] !== BLOCKED).length;
    const others = creeps.filter(({ memory }) => memory.target === id).length;
    const wait = energy > 0 ? 0 : ticksToRegeneration;
    return Math.max(wait, range(unit.tile, tileOf(pos))) + (QUEUE_STEPS * others) / tiles;
  });
}

/** A pioneer's `target` is the source that it is filling up at. */
function gather(unit: Unit, mission: Mission): void {
  const { memory, parts } = unit;
  const { colony } = mission;
  const mayFetch = !memory.target && storedIn(colony) >= capacityOf(unit) / 2;
  if (mayFetch && fetchEnergy(unit, colony)) return;
  memory.target ??= chooseSource(unit, mission)?.id;
  const source = Game.getObjectById(memory.target as Id<Source>);
  if (!source || !travel(unit, near(placeOf(source)))) return;
  if (source.energy > 0 && perform(unit, 'harvest', source))
    return book(colony, 'harvested', Math.min(source.energy, parts.work * HARVEST_POWER));
  memory.target = undefined;
  standBy(unit);
}

/** Whether the controller is to be upgraded before the spawn is built. */
function comesBeforeSpawn({ level, ticksToDowngrade, upgradeBlocked }: StructureController): boolean {
  if (upgradeBlocked) return false;
  // RCL 2 costs little, and allows the rampart that keeps hostiles from stepping on the site.
  if (CONTROLLER_STRUCTURES.rampart[level] === 0) return true;
  return ticksToDowngrade <= DOWNGRADE_MARGIN;
}

function buildSpawn(unit: Unit, colony: Colony, site: ConstructionSite): void {
  if (!travel(unit, near(placeOf(site), BUILD_RANGE))) return;
  if (perform(unit, 'build', site)) book(colony, 'building', Math.min(cargoOf(unit), unit.parts.work * BUILD_POWER));
}

function upgradeController(unit: Unit, colony: Colony): void {
  const { controller } = colony;
  if (!travel(unit, near(placeOf(controller), UPGRADE_RANGE))) return;
  if (perform(unit, 'upgradeController', controller))
    book(colony, 'controller', Math.min(cargoOf(unit), unit.parts.work));
}

function spend(unit: Unit, colony: Colony): void {
  if (refill(unit, colony)) return;
  const site = ownSites(colony.room).find(({ structureType }) => structureType === STRUCTURE_SPAWN);
  if (site && !comesBeforeSpawn(colony.controller)) buildSpawn(unit, colony, site);
  else upgradeController(unit, colony);
}

/** While the colony spends all it mines on its own creeps, nothing would be brought to a builder. */
function isSupplied(unit: Unit, colony: Colony): boolean {
  if (unit.memory.target) return false;
  if (colony.spawns.length === 0 || creepsOf(colony, 'hauler').length === 0) return false;
  return cargoOf(unit) > 0 || backlogOf(colony) > 0;
}

/** With no spawn, nothing matters more than the next one, and the colony's other workers may have to mine for it too. */
function enlistWorkers({ colony, id }: Mission): void {
  if (colony.spawns.length > 0) return;
  const roles = ['builder', 'upgrader'];
  if (!hasHostiles(colony)) roles.push('wallRepairer');
  for (const unit of roles.flatMap(role => creepsOf(colony, role))) {
    transfer(unit, id);
    unit.memory.role = 'pioneer';
  }
}

export const pioneering: MissionType<undefined> = {
  name: 'pioneering',
  roles: ['pioneer'],
  period: 50,
  wakesOn: ['structures', 'hostiles'],
  rank: 'routine',
  defends: ({ colony }) => isDowngrading(colony),
  review: enlistWorkers,
  plan: mission => ({
    state: undefined,
    spawns: [nextPioneer(mission)],
    period: isYoung(mission.colony) ? 10 : undefined,
  }),

  runCreep(unit, _state, mission) {
    const { colony } = mission;
    if (spaceOf(unit) === 0) unit.memory.target = undefined;
    if (isSupplied(unit, colony)) build(unit, colony);
    else if (unit.room !== colony.name) travel(unit, near(colony.anchor, UPGRADE_RANGE));
    else if (unit.memory.target !== undefined || cargoOf(unit) === 0) gather(unit, mission);
    else spend(unit, colony);
  },

  fit: fitByRole,

  /** The colony's own miners may have taken its source, so it chooses again. Any other stall shows that it is spare. */
  onStall({ memory }, _reason, _state, { colony }) {
    const wasMining = memory.target !== undefined;
    memory.target = undefined;
    return wasMining || colony.spawns.length === 0;
  },

  explain(unit, _state, { colony }) {
    if (unit.room !== colony.name) return `going to help ${colony.name}, which cannot stand alone`;
    if (unit.memory.target) return 'mining for itself';
    if (colony.spawns.length === 0) return 'building the first spawn';
    return 'building and upgrading for the young colony';
  },
};
