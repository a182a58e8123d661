// Spawned by another colony for one that cannot stand alone. It mines for itself until the colony has its own workers.
import { BLOCKED } from '../../grid/costs';
import { neighbours, range, tileOf } from '../../grid/tile';
import { near, travel } from '../../movement/travel';
import { BUILD_RANGE, UPGRADE_RANGE } from '../../rules/ranges';
import { minBy } from '../../util/lists';
import { capacityOf, cargoOf, spaceOf } from '../../world/energy';
import { placeOf } from '../../world/place';
import { ownSites } from '../../world/structures';
import type { Unit } from '../../world/units';
import { groundOf } from '../../world/walking';
import { type Colony, teamOf } from '../colony';
import { backlogOf, storedIn } from '../economy';
import { fetchEnergy } from '../fetch';
import { book } from '../ledger';
import { refill } from '../refill';
import type { Role } from '../role';
import { builder } from './builder';

/** A controller this near to falling is upgraded before anything is built. */
const DOWNGRADE_MARGIN = 3000;

/** Waiting for a place at a source is worth a walk of this many steps to another. */
const QUEUE_STEPS = 25;

const MINING = 'mining';

function chooseSource(unit: Unit, colony: Colony): Source | undefined {
  const { indoors } = groundOf(colony.name, 'laden');
  return minBy(colony.room.find(FIND_SOURCES), ({ id, pos, energy, ticksToRegeneration = 0 }) => {
    const seats = neighbours(tileOf(pos)).filter(tile => indoors[tile] !== BLOCKED).length;
    const rivals = teamOf(colony, 'settler').filter(({ memory }) => memory.post === id).length;
    const wait = energy > 0 ? 0 : ticksToRegeneration;
    return Math.max(wait, range(unit.tile, tileOf(pos))) + (QUEUE_STEPS * rivals) / seats;
  });
}

function mine(unit: Unit, colony: Colony): void {
  const { memory, creep, parts } = unit;
  if (!memory.post && storedIn(colony) >= capacityOf(unit) / 2 && fetchEnergy(unit, colony)) return;
  memory.post ??= chooseSource(unit, colony)?.id;
  const source = Game.getObjectById(memory.post as Id<Source>);
  if (!source || !travel(unit, near(placeOf(source)))) return;
  if (creep.harvest(source) === OK) book(colony, 'harvested', Math.min(source.energy, parts.work * HARVEST_POWER));
  else Object.assign(memory, { post: undefined, task: cargoOf(unit) > 0 ? undefined : MINING });
}

function spend(unit: Unit, colony: Colony): void {
  const { creep, parts } = unit;
  const { controller, room } = colony;
  const site = ownSites(room).find(({ structureType }) => structureType === STRUCTURE_SPAWN);
  if (refill(unit, colony)) return;
  if (site && controller.ticksToDowngrade > DOWNGRADE_MARGIN) {
    if (travel(unit, near(placeOf(site), BUILD_RANGE)) && creep.build(site) === OK)
      book(colony, 'building', Math.min(cargoOf(unit), parts.work * BUILD_POWER));
  } else if (travel(unit, near(placeOf(controller), UPGRADE_RANGE)) && creep.upgradeController(controller) === OK)
    book(colony, 'controller', Math.min(cargoOf(unit), parts.work));
}

function run(unit: Unit, colony: Colony): void {
  const { memory } = unit;
  if (unit.room !== colony.name) return void travel(unit, near(colony.heart, UPGRADE_RANGE));
  // While the colony spends all it mines on its own creeps, nothing would be brought to a builder.
  const isSupplied = memory.task !== MINING && (cargoOf(unit) > 0 || backlogOf(colony) > 0);
  if (isSupplied && colony.spawns.length > 0 && teamOf(colony, 'hauler').length > 0) return builder.run(unit, colony);
  if (cargoOf(unit) === 0) memory.task = MINING;
  else if (spaceOf(unit) === 0) Object.assign(memory, { task: undefined, post: undefined });
  if (memory.task === MINING) mine(unit, colony);
  else spend(unit, colony);
}

export const settler: Role = {
  name: 'settler',
  rank: () => 'routine',
  suits: () => false,
  // The empire commissions it.
  request: () => undefined,
  run,
};
