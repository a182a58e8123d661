// What the matches in a base have in common.
import _ from 'lodash';
import type { RoomObject } from '../../engine/objects';
import { type Position, rangeBetween, square, tileOf, walkFrom } from '../../geometry/terrain';
import { joinPartner } from '../../rival/partner';
import type { BodyPart } from '../../world/creeps';
import { BARRIERS } from '../../world/fortress';
import { roomNextDoor } from '../../world/free-rooms';
import type { Player } from '../../world/player';
import type { Room } from '../../world/room';
import type { World } from '../../world/world';
import type { Arena } from '../match';

/** The best armour, healing and legs, which six towers cannot get through from afar, nor two from anywhere. */
export const armoured = (...parts: BodyPart[]): BodyPart[] => [
  ['tough', 12, 'XGHO2'],
  ...parts,
  ['move', 10, 'XZHO2'],
  ['heal', 16, 'XLHO2'],
];

export const GUNNER = armoured(['ranged_attack', 12, 'XKHO2']);

export const BUILDINGS = { type: { $in: ['spawn', 'extension', 'tower', 'storage', 'terminal', 'lab', 'link'] } };

/** Adds a player who runs `bots/<bot>.ts`, for a trick that the rival's parameters cannot play. */
export const joinTrickster = (world: World, bot: string, orders?: object): Player =>
  joinPartner(world, new URL(`../bots/${bot}.ts`, import.meta.url), orders);

export const firstSpawnOf = (room: Room): RoomObject => room.find({ type: 'spawn' })[0];

export const isInSafeMode = (world: World, room: Room): boolean => Number(room.controller.safeMode) > world.time;

export const giveSafeMode = (world: World, room: Room): void => world.update(room.controller, { safeModeAvailable: 1 });

export const creepsLeft = (world: World, { id }: { id: string }): number =>
  world.find({ type: 'creep', user: id }).length;

/** Plays until `isOver`, or for `ticks` ticks, and returns how many that was. */
export async function playUntil(world: World, isOver: () => unknown, ticks: number): Promise<number> {
  let played = 0;
  for (; played < ticks && !isOver(); played++) await world.step();
  return played;
}

/** Removes the barriers along the shortest walk from `from` to the first spawn, three tiles wide. */
export function breakWall(world: World, room: Room, from: Position): void {
  const steps = walkFrom(room.terrain, firstSpawnOf(room));
  const stepsFrom = (at: Position): number => steps.get(tileOf(at)) ?? Infinity;
  let at = from;
  while (stepsFrom(at) > 0) {
    for (const barrier of room.find(BARRIERS)) if (rangeBetween(barrier, at) <= 1) world.remove(barrier);
    at = _.min(square(at, 1), stepsFrom);
  }
}

/** Gives the bot a second colony next door, which has only a spawn, and one safe mode in hand. */
export function foundOutpost({ world, player, room }: Arena, rcl: number): Room {
  const outpost = player.settle(roomNextDoor(world, room).name, { spawnName: 'Outpost' });
  outpost.setLevel(rcl);
  world.update(outpost.controller, { safeMode: null, safeModeAvailable: 1 });
  return outpost;
}
