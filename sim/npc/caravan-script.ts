import type { Modules } from '../world/modules';
import type { CaravanRoute } from './caravan-route';

/** What the script keeps in `Memory.caravans`. */
export interface Caravan {
  waypoints: CaravanRoute['waypoints'];
  /** The ids of the creeps that have attacked the caravan. */
  attackers: string[];
}

/**
 * The caravans' script. A creep's name is its caravan's name, a dash and a number. Escorts fight as they walk, and
 * never chase.
 */
export const CARAVAN_SCRIPT: Modules = {
  main: `module.exports.loop = () => {
    const caravans = _.groupBy(Game.creeps, creep => creep.name.split('-')[0]);
    Memory.caravans = _.pick(Memory.caravans, _.keys(caravans));
    Memory.creeps = _.pick(Memory.creeps, _.keys(Game.creeps));
    for (const [name, creeps] of Object.entries(caravans)) {
      const { waypoints, attackers } = Memory.caravans[name];
      for (const room of _.uniq(_.map(creeps, 'room'))) {
        for (const { event, objectId, data } of room.getEventLog()) {
          if (event !== EVENT_ATTACK || data.attackType === EVENT_ATTACK_TYPE_HIT_BACK) continue;
          if (creeps.some(({ id }) => id === data.targetId) && !attackers.includes(objectId)) attackers.push(objectId);
        }
      }
      for (const creep of creeps) {
        const waypoint = waypoints[creep.room.name];
        if (waypoint) creep.moveTo(waypoint.x, waypoint.y, { maxRooms: 1 });
        if (!creep.getActiveBodyparts(HEAL)) continue;
        const [target] = creep.pos.findInRange(FIND_HOSTILE_CREEPS, 3).filter(({ id }) => attackers.includes(id));
        if (target) creep.rangedAttack(target);
        if (target && creep.pos.isNearTo(target)) creep.attack(target);
        else creep.heal(creep.pos.findInRange(creeps, 1).find(({ hits, hitsMax }) => hits < hitsMax));
      }
    }
  };`,
};
