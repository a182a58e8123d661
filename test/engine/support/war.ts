import { REMOTE_TICKS, stampFortresses } from '../../../sim/stamp/fortress';
import { staff } from '../../../sim/stamp/staffing';
import { BARRIERS } from '../../../sim/world/fortress';
import type { RoomObject } from '../../../sim/engine/objects';
import type { Player } from '../../../sim/world/player';
import type { Room } from '../../../sim/world/room';
import { TERRAIN_DIGIT, distanceToEdge, square, tileOf, walkFrom, type Position } from '../../../sim/geometry/terrain';
import { World } from '../../../sim/world/world';
import { PICKET } from './bot';
import { HOME } from './colony';

export const rangeOf = (a: Position, b: Position) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const sentAbroadBy = (player: Player) =>
  player.find({ type: 'creep', name: { $regex: '^(fighter|claimer|lookout|looter|bank|depositMiner)' } });

/** Those of them that are more than a scout, and out of the spawn. */
export const fightersOf = (player: Player) =>
  sentAbroadBy(player).filter(({ body, spawning }) => !spawning && (body as unknown[]).length > 1);

export const isBlock = (creeps: RoomObject[]) =>
  creeps.length === 4 && creeps.every(a => creeps.every(b => a.room === b.room && rangeOf(a, b) <= 1));

const isAtExit = (creeps: RoomObject[]) =>
  creeps.some(creep => creep.room !== creeps[0].room || distanceToEdge(creep) === 0);

export const said = (player: Player, text: string) => player.record.log.some(line => line.text.includes(text));

/** Picket at RCL 8, and another Picket at RCL 5 behind barriers of 100,000 hits, with nothing stored. */
export async function neighboursAtWar(target: string, home = HOME) {
  const world = await World.open({ raids: false });
  const [ours, theirs] = [
    ['Picket', home],
    ['Rival', target],
  ].map(([id, name]) => world.join(id, PICKET, { cpu: 100 }).settle(name));
  await stampFortresses(world, [ours], 8, { ticks: 0 });
  await stampFortresses(world, [theirs], 5, { hits: 100_000, ticks: 0 });
  await staff(world, [ours, theirs], REMOTE_TICKS);
  for (const storage of theirs.find({ type: 'storage' })) world.update(storage, { store: { energy: 0 } });
  return world;
}

/** Weakens the barriers of the base's wall that are the longest walk from an exit tile, and tells which they are. */
export function weakenFarSide(world: World, room: Room, exit: Position, hits: number) {
  const barriers = room.find(BARRIERS);
  const digits = [...room.terrain];
  for (const barrier of barriers) digits[tileOf(barrier)] = TERRAIN_DIGIT.wall;
  const [inside, outside] = [room.find({ type: 'spawn' })[0], exit].map(start => walkFrom(digits.join(''), start));
  const walkTo = (barrier: Position, steps: Map<number, number>) =>
    Math.min(...square(barrier, 1).map(at => steps.get(tileOf(at)) ?? Infinity));
  const wall = barriers.filter(barrier => walkTo(barrier, inside) + walkTo(barrier, outside) < Infinity);
  const [farthest] = wall.sort((a, b) => walkTo(b, outside) - walkTo(a, outside));
  const stretch = wall.filter(barrier => rangeOf(barrier, farthest) <= 1);
  for (const barrier of stretch) world.update(barrier, { hits });
  return stretch;
}

/** Counts the most ticks in a row for which a quad was out of formation, with no exit or gap to excuse it. */
export function formationWatch(player: Player, isGap: (creep: RoomObject) => boolean = () => false) {
  let [loose, hasFormed] = [0, false];
  const watch = {
    longestLoose: 0,
    rooms: new Set<string>(),
    look() {
      const quad = fightersOf(player);
      hasFormed ||= isBlock(quad);
      if (isBlock(quad)) watch.rooms.add(quad[0].room);
      loose = !hasFormed || isBlock(quad) || isAtExit(quad) || quad.some(isGap) ? 0 : loose + 1;
      watch.longestLoose = Math.max(watch.longestLoose, loose);
    },
  };
  return watch;
}

/** A source with its lair, whose keeper comes in the next tick. */
export function addLair(world: World, room: Room, source: Position) {
  const [mined] = room.find({ type: 'source', ...source });
  world.update(mined, { energy: 4000, energyCapacity: 4000 });
  return room.add({ x: source.x + 2, y: source.y }, { type: 'keeperLair', nextSpawnTime: world.time });
}
