// What a creep may have to do before it can work: take shelter, be healed, or unload what it came with.
import type { Colony } from '../colony/colony';
import { hasHostiles } from '../logistics/access';
import { putAway } from '../logistics/carrier';
import { divert } from '../movement/moves';
import { near, travel } from '../movement/travel';
import { act } from '../runtime/intents';
import { closestThreatTo } from '../threat/tracker';
import { isRaided } from '../world/intel/intel';
import { loadedTowersIn } from '../world/structures';
import type { Unit } from '../world/units';
import type { Mission } from './mission';

/** Takes a worker out of a raided room, and tells whether it has to go. */
export function shelter(unit: Unit, { anchor }: Colony): boolean {
  if (!isRaided(unit.room)) return false;
  divert(unit, `going home, because raiders are in ${unit.room}`);
  travel(unit, near(anchor));
  return true;
}

/** A crippled worker would keep its place in the mission, and do little or nothing there. */
function isCrippled({ creep, parts }: Unit): boolean {
  if (creep.hits <= creep.hitsMax / 2) return true;
  return parts.work > 0 && creep.getActiveBodyparts(WORK) === 0;
}

/** Sends a worker that lost a part home to a tower, and tells whether it did. With no loaded tower, it may suicide. */
export function recover(unit: Unit, { colony, type }: Mission): boolean {
  const { name, room, anchor } = colony;
  const { creep } = unit;
  if (type.fights) return false;
  const hasLostPart = creep.hits !== creep.hitsMax && creep.body[0].hits === 0;
  if (!hasLostPart) return false;
  if (loadedTowersIn(room).length === 0) {
    if (isCrippled(unit) && !closestThreatTo(unit)) act(creep, 'suicide');
    return false;
  }
  // In a fight the towers have other work, and the wait might be long.
  if (unit.room === name && hasHostiles(colony)) return false;
  divert(unit, 'going home to be healed by a tower');
  travel(unit, near(anchor, TOWER_OPTIMAL_RANGE));
  return true;
}

/** What a creep does once, before it starts work. Tells whether that takes up its tick. */
export function prepareNewcomer(unit: Unit, { colony }: Mission): boolean {
  const { creep, memory } = unit;
  // The game would mail the player for each scout that is shot. The alarm mails for attacks on a colony.
  if (memory.mails && act(creep, 'notifyWhenAttacked', false)) delete memory.mails;
  if (!memory.unloads) return false;
  if (!putAway(unit, colony, false)) {
    delete memory.unloads;
    return false;
  }
  divert(unit, 'unloading what it came with');
  return true;
}
