// Any structure destroyed, switched off or added, and walls in any place.
import { rangeBetween } from '../../geometry/terrain';
import { between, pick, type Random, shuffled } from '../../util/random';
import { excuse, type Scene } from '../scene';
import { describeObject } from '../words';
import { anyHome, anyOf, anyWorkplace, type Disturbance, freeTilesIn } from './disturbance';

const BUILDABLE = Object.keys(CONSTRUCTION_COST);

/** A colony cannot earn as before until these are built again, which takes longer than a game. */
const COSTLY = ['spawn', 'storage', 'extension'];

const destroyed: Disturbance = (scene, random) => {
  const room = anyWorkplace(scene, random);
  const first = anyOf(room.find({ type: { $in: BUILDABLE } }), random);
  if (!first) return undefined;
  const ofType = room.find({ type: first.type });
  const lost = random() < 0.5 ? [first] : ofType;
  for (const structure of lost) scene.world.remove(structure);
  if (COSTLY.includes(first.type) || lost.length > 10) excuse(scene, 'output');
  if (lost.length > 1) return `every ${first.type} in ${room.name} destroyed`;
  return `${describeObject(first)} destroyed`;
};

const downgrade: Disturbance = (scene, random) => {
  const room = anyHome(scene, random);
  if (room.level < 2) return undefined;
  room.setLevel(between(Math.max(1, room.level - 3), room.level - 1, random));
  excuse(scene, 'output');
  return `${room.name} falls to RCL ${room.level}`;
};

const upgrade: Disturbance = (scene, random) => {
  const room = anyHome(scene, random);
  if (room.level < 1 || room.level === 8) return undefined;
  room.setLevel(room.level + 1);
  return `${room.name} rises to RCL ${room.level}`;
};

const DISRUPTIONS: Record<string, number> = {
  spawn: PWR_DISRUPT_SPAWN,
  source: PWR_DISRUPT_SOURCE,
  terminal: PWR_DISRUPT_TERMINAL,
  tower: PWR_DISRUPT_TOWER,
};

const disrupted: Disturbance = (scene, random) => {
  const room = anyHome(scene, random);
  const target = anyOf(room.find({ type: { $in: Object.keys(DISRUPTIONS) } }), random);
  if (!target) return undefined;
  const power = DISRUPTIONS[target.type];
  const ticks = between(10, 150, random);
  scene.world.update(target, { effects: [{ effect: power, power, level: 1, endTime: scene.world.time + ticks }] });
  return `${describeObject(target)} disrupted for ${ticks} ticks`;
};

/** The id of the player, or sometimes of a former owner of the room. */
function anyOwner({ world, player }: Scene, random: Random): string {
  if (random() < 0.3) return world.join('Former', { main: '' }, { isScenery: true }).id;
  return player.id;
}

/** A structure or a site of the player's, even beyond what the RCL allows, or one that a former owner has left. */
const added: Disturbance = (scene, random) => {
  const room = anyHome(scene, random);
  const types = BUILDABLE.filter(each => each !== 'extractor');
  const type = pick(types, random);
  const user = anyOwner(scene, random);
  const at = pick(freeTilesIn(room), random);
  if (random() < 0.3) {
    room.addSite(type, at, { user });
    return `${user}'s site for a ${type} added at ${room.name} ${at.x},${at.y}`;
  }
  room.addStructure(type, at, { user });
  return `${user}'s ${type} added at ${room.name} ${at.x},${at.y}`;
};

const walls: Disturbance = (scene, random) => {
  const room = anyWorkplace(scene, random);
  const centre = anyOf(room.find({ type: { $nin: ['rampart', 'constructedWall', 'extension'] } }), random);
  if (!centre) return undefined;
  const range = between(1, 4, random);
  const gaps = between(0, 2, random);
  const hits = pick([1000, 50_000], random);
  const ring = freeTilesIn(room).filter(at => rangeBetween(at, centre) === range);
  for (const at of shuffled(ring, random).slice(gaps)) room.addStructure('constructedWall', at, { hits });
  return `walls with ${gaps} gaps, ${range} tiles round ${describeObject(centre)}`;
};

export const STRUCTURES: Record<string, Disturbance> = { destroyed, downgrade, upgrade, disrupted, added, walls };
