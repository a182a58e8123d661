// The attacks of the siege benchmark and scenarios. All the creeps move at full speed on plain. The players' creeps
// have the best boosts.
import { INVADER } from '../engine/objects';
import { POSITIONS, distanceToEdge, groundAt, square, type Position } from '../geometry/terrain';
import type { BodyPart } from '../world/creeps';
import type { Modules } from '../world/modules';
import type { Room } from '../world/room';
import type { World } from '../world/world';

/** Ticks until the nuke lands. The game's 50,000 would make the run too long. */
const NUKE_FLIGHT = 600;
/** Enough CPU that the attackers never miss a tick. */
const RAIDER_CPU = 100;

const ARMOUR: BodyPart = ['tough', 12, 'XGHO2'];
const MOVES: BodyPart = ['move', 10, 'XZHO2'];
const HEALER: BodyPart[] = [ARMOUR, ['heal', 28, 'XLHO2'], MOVES];
const GUNNER: BodyPart[] = [ARMOUR, ['ranged_attack', 12, 'XKHO2'], MOVES, ['heal', 16, 'XLHO2']];
const NPC_HEALER: BodyPart[] = [['move', 24], ['heal', 25, 'LO'], 'move'];
const NPC_MELEE: BodyPart[] = [
  ['tough', 16, 'GO'],
  ['move', 24],
  ['ranged_attack', 3, 'KO'],
  ['work', 4, 'ZH'],
  ['attack', 2, 'UH'],
  'move',
];

export const WAVES: Record<string, BodyPart[][]> = {
  invaders: [NPC_MELEE, NPC_HEALER, NPC_HEALER, NPC_HEALER],
  duo: [[ARMOUR, ['work', 28, 'XZH2O'], MOVES], HEALER],
  gunners: [GUNNER, GUNNER, GUNNER, GUNNER],
  drain: [HEALER],
  nuke: [],
};

/**
 * The attackers' script. The first armed creep goes to the nearest spawn, through any structure in its path, and the
 * others follow it. They shoot any creep that is not under a rampart, and heal the most damaged of their group. A group
 * with no weapon stays where it is.
 */
export const RAIDERS: Modules = {
  main: `module.exports.loop = () => {
    const group = _.sortBy(Game.creeps, 'name');
    const lead = group.find(creep => [WORK, ATTACK, RANGED_ATTACK].some(type => creep.getActiveBodyparts(type)));
    const spawn = lead && lead.pos.findClosestByRange(FIND_HOSTILE_SPAWNS);
    const [step] = spawn ? lead.pos.findPathTo(spawn, { ignoreDestructibleStructures: true, ignoreCreeps: true, maxRooms: 1 }) : [];
    const obstacle = step && lead.room.lookForAt(LOOK_STRUCTURES, step.x, step.y).find(({ owner }) => owner);
    const isBare = ({ pos }) => !pos.lookFor(LOOK_STRUCTURES).some(other => other.structureType === STRUCTURE_RAMPART);
    if (obstacle) lead.getActiveBodyparts(WORK) ? lead.dismantle(obstacle) : lead.attack(obstacle);
    else if (step && group.every(mate => !mate.fatigue && mate.pos.inRangeTo(lead, 2))) lead.move(step.direction);
    for (const creep of group) {
      if (lead && creep !== lead) creep.moveTo(lead, { maxRooms: 1, reusePath: 0, ignoreCreeps: creep.pos.isNearTo(lead) });
      creep.rangedAttack(creep.pos.findInRange(FIND_HOSTILE_CREEPS, 3).find(isBare) || obstacle);
      if (creep !== lead || !creep.getActiveBodyparts(ATTACK))
        creep.heal(_.max(creep.pos.findInRange(group, 1), mate => mate.hitsMax - mate.hits + (mate === lead)));
    }
  };`,
};

/** Free tiles just inside the exits, the nearest to the entry first. */
function entryTiles(room: Room, entry: number): Position[] {
  const { terrain } = room;
  const isOpen = (at: Position, depth: number): boolean =>
    distanceToEdge(at) === depth && groundAt(terrain, at) !== 'wall';
  const tiles = POSITIONS.filter(at => isOpen(at, 1) && square(at, 1).some(exit => isOpen(exit, 0)));
  const entryTile = tiles[Math.floor(entry * tiles.length)];
  const away = ({ x, y }: Position): number => Math.hypot(x - entryTile.x, y - entryTile.y);
  return tiles.filter(({ x, y }) => room.find({ type: 'creep', x, y }).length === 0).sort((a, b) => away(a) - away(b));
}

function ownerOf(world: World, wave: string): string {
  if (wave === 'invaders') return INVADER;
  return world.join('Raider', RAIDERS, { cpu: RAIDER_CPU }).id;
}

/**
 * Adds a wave's creeps to the room, and returns their owner's id. `entry`, from 0 to 1, picks the exit tile where they
 * enter.
 */
export function sendWave(world: World, room: Room, wave: string, entry: number): string {
  const user = ownerOf(world, wave);
  const places = entryTiles(room, entry);
  WAVES[wave].forEach((body, i) => room.addCreep(body, places[i], { user, name: `raider${i}` }));
  if (wave === 'nuke')
    room.add({ x: 2, y: 2 }, { type: 'nuke', landTime: world.time + NUKE_FLIGHT, launchRoomName: room.name });
  return user;
}
