// Other players' bases. They defend themselves, and never leave home.
import { square } from '../geometry/terrain';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import type { World } from '../world/world';

/** Each rival's RCL, which gives from one tower to six. Below RCL 4 there is no storage to refill them from. */
export const RIVAL_LEVELS = { Alder: 4, Birch: 5, Cedar: 6, Damson: 7, Elm: 8 };

/** Rivals do not mine, so this must last a whole run: it pays for 20,000 tower shots. */
const STORED_ENERGY = 200_000;
/** Ramparts grow with RCL, so that the rivals range from easy to hard. */
const RAMPART_HITS_PER_LEVEL = 100_000;

/** The towers shoot the nearest foreign creep, and one hauler refills them. */
const SCRIPT: Modules = {
  main: `module.exports.loop = () => {
    const [spawn] = _.values(Game.spawns);
    const towers = _.filter(Game.structures, { structureType: STRUCTURE_TOWER });
    for (const tower of towers) tower.attack(tower.pos.findClosestByRange(FIND_HOSTILE_CREEPS));
    const lowest = _.min(towers, tower => tower.store.energy);
    if (!spawn || !spawn.room.storage || !towers.length || !lowest.store.getFreeCapacity(RESOURCE_ENERGY)) return;
    const { hauler } = Game.creeps;
    if (!hauler) return spawn.spawnCreep([CARRY, CARRY, CARRY, CARRY, MOVE, MOVE], 'hauler');
    const [target, action] = hauler.store.energy ? [lowest, 'transfer'] : [spawn.room.storage, 'withdraw'];
    if (hauler[action](target, RESOURCE_ENERGY) === ERR_NOT_IN_RANGE) hauler.moveTo(target, { maxRooms: 1 });
  };`,
};

/** Adds a rival with a spawn, a storage and all the towers of its RCL, each under a rampart, and no safe mode. */
export function addRival(world: World, id: string, name: string, level: number): Player {
  const { CONTROLLER_STRUCTURES, TOWER_CAPACITY } = world.engine.constants;
  const player = world.join(id, SCRIPT, { isScenery: true });
  const room = player.settle(name);
  room.setLevel(level);
  world.update(room.controller, { safeMode: null, safeModeAvailable: 0 });

  // A first spawn has a 5×5 of open ground, and a checkerboard on it leaves a way to everything.
  const [spawn] = room.find({ type: 'spawn' });
  const checkerboard = square(spawn, 2).filter(({ x, y }) => (x + y + spawn.x + spawn.y) % 2 === 0);
  const [storage, ...rest] = checkerboard.filter(({ x, y }) => x !== spawn.x || y !== spawn.y);
  const towers = rest.slice(0, CONTROLLER_STRUCTURES.tower[level]);
  room.addStructure('storage', storage, { store: { energy: STORED_ENERGY } });
  for (const at of towers) room.addStructure('tower', at, { store: { energy: TOWER_CAPACITY } });
  for (const at of [spawn, storage, ...towers]) {
    room.addStructure('rampart', at, { hits: level * RAMPART_HITS_PER_LEVEL });
  }
  world.engine.storage.update('users', id, { sleepsIn: name });
  return player;
}
