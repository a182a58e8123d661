import { near, travel } from '../movement/travel';
import { closestThreatTo } from '../threat/tracker';
import { isRaided } from '../world/intel';
import { ownStructures } from '../world/structures';
import type { Unit } from '../world/units';
import type { Colony } from './colony';

/** Takes a worker out of a raided room, and tells whether it has to go. */
export function shelter(unit: Unit, { heart }: Colony): boolean {
  if (!isRaided(unit.room)) return false;
  travel(unit, near(heart));
  return true;
}

/** It would hold its place in the team, and do little or nothing there. */
const isCrippled = ({ creep, parts }: Unit): boolean =>
  creep.hits <= creep.hitsMax / 2 || (parts.work > 0 && creep.getActiveBodyparts(WORK) === 0);

/** Takes a worker that has lost a part home to a tower, and tells whether it has. With no tower, a crippled one is ended. */
export function recover(unit: Unit, { name, room, heart }: Colony): boolean {
  const { creep } = unit;
  if (creep.hits === creep.hitsMax || creep.body[0].hits > 0) return false;
  const hasTower = ownStructures(room, STRUCTURE_TOWER).length > 0;
  if (hasTower && unit.room !== name) travel(unit, near(heart, TOWER_OPTIMAL_RANGE));
  else if (!hasTower && isCrippled(unit) && !closestThreatTo(unit)) creep.suicide();
  return hasTower && unit.room !== name;
}
