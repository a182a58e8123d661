// What a disturbance is, and the random places and things that it can choose from.
import type { RoomObject } from '../../engine/objects';
import { distanceToEdge, groundAt, type Position, POSITIONS, tileOf } from '../../geometry/terrain';
import { roomRange } from '../../shard/homes';
import { pick, type Random } from '../../util/random';
import type { Room } from '../../world/room';
import type { Scene } from '../scene';

/** Changes the world, and says how. Returns nothing if the world has nothing that it could change. */
export type Disturbance = (scene: Scene, random: Random) => string | undefined;

export const anyHome = ({ world, homes }: Scene, random: Random): Room => world.room(pick(homes, random));

/** A room next to a colony, straight or diagonally. */
export function anyNeighbour({ world, homes, rooms }: Scene, random: Random): Room {
  const near = rooms.filter(room => !homes.includes(room) && homes.some(home => roomRange(home, room) === 1));
  return world.room(pick(near, random));
}

/** A colony half of the time, and otherwise any room where the player has a creep. */
export function anyWorkplace(scene: Scene, random: Random): Room {
  const worked = scene.player.find({ type: 'creep' }).map(({ room }) => room);
  const prefersHome = random() < 0.5;
  if (prefersHome || worked.length === 0) return anyHome(scene, random);
  return scene.world.room(pick(worked, random));
}

/** One of the objects, with each type as likely as any other. */
export function anyOf(objects: readonly RoomObject[], random: Random): RoomObject | undefined {
  const type = pick([...new Set(objects.map(object => object.type))], random);
  const ofType = objects.filter(object => object.type === type);
  return pick(ofType, random);
}

/** The tiles on which a structure or a creep could be put. */
export function freeTilesIn(room: Room): Position[] {
  const { terrain } = room;
  const taken = new Set(room.find({ type: { $nin: ['road', 'energy', 'tombstone'] } }).map(tileOf));
  const isBuildable = (at: Position): boolean => distanceToEdge(at) > 1 && groundAt(terrain, at) !== 'wall';
  return POSITIONS.filter(at => isBuildable(at) && !taken.has(tileOf(at)));
}

export function after({ world }: Scene, ticks: number, act: () => unknown): void {
  const due = world.time + ticks;
  world.watchers.unshift({
    before() {
      if (world.time === due) act();
    },
  });
}
