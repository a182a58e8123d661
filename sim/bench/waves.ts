// The attacks that the siege benchmark sends. All are at full pace on plain, with the best boosts for their armour.
import type { BodyPart } from '../world/creeps';
import type { Modules } from '../world/modules';
import { INVADER, type Position } from '../world/objects';
import type { Room } from '../world/room';
import { POSITIONS, distanceToEdge, groundAt, square } from '../world/terrain';
import type { World } from '../world/world';

const NUKE_FLIGHT = 600;
const RAIDER_CPU = 100;

const ARMOUR: BodyPart = ['tough', 12, 'XGHO2'];
const LEGS: BodyPart = ['move', 10, 'XZHO2'];
const MEDIC: BodyPart[] = [ARMOUR, ['heal', 28, 'XLHO2'], LEGS];
const GUNNER: BodyPart[] = [ARMOUR, ['ranged_attack', 12, 'XKHO2'], LEGS, ['heal', 16, 'XLHO2']];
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
  duo: [[ARMOUR, ['work', 28, 'XZH2O'], LEGS], MEDIC],
  gunners: [GUNNER, GUNNER, GUNNER, GUNNER],
  drain: [MEDIC],
  nuke: [],
};

/**
 * The first with a weapon heads for the nearest spawn, through whatever stands in the way, and the rest keep beside it.
 * They shoot any creep that is out of cover, and heal the most hurt. A band with no weapon stays where it is.
 */
export const RAIDERS: Modules = {
  main: `module.exports.loop = () => {
    const band = _.sortBy(Game.creeps, 'name');
    const lead = band.find(creep => [WORK, ATTACK, RANGED_ATTACK].some(type => creep.getActiveBodyparts(type)));
    const spawn = lead && lead.pos.findClosestByRange(FIND_HOSTILE_SPAWNS);
    const [step] = spawn ? lead.pos.findPathTo(spawn, { ignoreDestructibleStructures: true, ignoreCreeps: true, maxRooms: 1 }) : [];
    const obstacle = step && lead.room.lookForAt(LOOK_STRUCTURES, step.x, step.y).find(({ owner }) => owner);
    const isBare = ({ pos }) => !pos.lookFor(LOOK_STRUCTURES).some(other => other.structureType === STRUCTURE_RAMPART);
    if (obstacle) lead.getActiveBodyparts(WORK) ? lead.dismantle(obstacle) : lead.attack(obstacle);
    else if (step && band.every(mate => !mate.fatigue && mate.pos.inRangeTo(lead, 2))) lead.move(step.direction);
    for (const creep of band) {
      if (lead && creep !== lead) creep.moveTo(lead, { maxRooms: 1, reusePath: 0, ignoreCreeps: creep.pos.isNearTo(lead) });
      creep.rangedAttack(creep.pos.findInRange(FIND_HOSTILE_CREEPS, 3).find(isBare) || obstacle);
      if (creep !== lead || !creep.getActiveBodyparts(ATTACK))
        creep.heal(_.max(creep.pos.findInRange(band, 1), mate => mate.hitsMax - mate.hits + (mate === lead)));
    }
  };`,
};

/** Free tiles just inside the exits, the nearest to the entry first. */
function doorstep(room: Room, entry: number): Position[] {
  const { terrain } = room;
  const isOpen = (at: Position, depth: number): boolean =>
    distanceToEdge(at) === depth && groundAt(terrain, at) !== 'wall';
  const tiles = POSITIONS.filter(at => isOpen(at, 1) && square(at, 1).some(exit => isOpen(exit, 0)));
  const door = tiles[Math.floor(entry * tiles.length)];
  const away = ({ x, y }: Position): number => Math.hypot(x - door.x, y - door.y);
  return tiles.filter(({ x, y }) => room.find({ type: 'creep', x, y }).length === 0).sort((a, b) => away(a) - away(b));
}

/** `entry` is where they come in, as a share of the way through the room's exits. Returns their owner's id. */
export function sendWave(world: World, room: Room, wave: string, entry: number): string {
  const user = wave === 'invaders' ? INVADER : world.join('Raider', RAIDERS, { cpu: RAIDER_CPU }).id;
  const places = doorstep(room, entry);
  WAVES[wave].forEach((body, i) => room.addCreep(body, places[i], { user, name: `raider${i}` }));
  if (wave === 'nuke')
    room.add({ x: 2, y: 2 }, { type: 'nuke', landTime: world.time + NUKE_FLIGHT, launchRoomName: room.name });
  return user;
}
