// What a rule sees of a tick: the engine's objects and events, and nothing of the bot's insides.
import type { RoomObject } from '../../engine/objects';
import type { RoomEvent } from '../../engine/room-events';
import { partsOf } from '../../world/books';
import type { Finding, Scene } from '../scene';

export interface Sight {
  time: number;
  /** The database's own objects, which must not be changed or kept. */
  objects: readonly RoomObject[];
  byId: ReadonlyMap<string, RoomObject>;
  events: readonly RoomEvent[];
  /** The player's creeps that are out of the spawn. */
  creeps: readonly RoomObject[];
  /** The rooms in which something threatens, so that work may have to wait. */
  unrest: ReadonlySet<string>;
}

/** Makes the function that is called after each tick of a game. */
export type Rule = (scene: Scene) => (sight: Sight) => Finding[];

const WEAPONS = ['attack', 'ranged_attack', 'heal'];

/** Creeps may leave a room this long before a nuke lands. */
const NUKE_WARNING = 1000;

export const isArmed = (creep: RoomObject): boolean => partsOf(creep).some(part => WEAPONS.includes(part));

export function sightOf({ world, player }: Scene): Sight {
  const { time, engine } = world;
  const objects = engine.storage.peek<RoomObject>('rooms.objects');
  const threatens = (object: RoomObject): boolean => {
    if (object.type === 'nuke') return Number(object.landTime) < time + NUKE_WARNING;
    if (object.type !== 'creep' || object.user === player.id) return false;
    return partsOf(object).some(part => part !== 'move');
  };
  const ownCreeps = objects.filter(({ type, user }) => type === 'creep' && user === player.id);
  return {
    time,
    objects,
    byId: new Map(objects.map(object => [object._id, object])),
    events: engine.events,
    creeps: ownCreeps.filter(({ spawning }) => !spawning),
    unrest: new Set(objects.filter(threatens).map(({ room }) => room)),
  };
}

/** The creeps and structures that did some work in this tick, or were loaded. */
export function workersIn({ events }: Sight): Set<string | undefined> {
  const workers = new Set<string | undefined>();
  for (const { verb, actor, target } of events) {
    workers.add(actor);
    if (verb === 'transfer') workers.add(target);
  }
  return workers;
}
