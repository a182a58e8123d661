// The queries for room objects that the server makes in every tick, answered by a plain scan.
import type { Common, Isolates } from '../internals';
import type { RoomObject } from '../objects';
import { replacing } from '../patches';
import { copy, type Storage } from '../storage';
import { dataToSend, type RuntimeData, type Stored } from './known-data';

interface ObjectQuery {
  room?: unknown;
  user?: string;
  type?: { $in?: string[] };
  $and?: [{ room: { $in: string[] } }, { user: { $ne: string }; interRoom?: unknown }];
}

const collectionOf = (load: NodeJS.Require): { find: (query: object) => unknown } =>
  (load('@screeps/common') as Common).storage.db['rooms.objects'];

/** The server's callers use the methods of its own promises. */
const answer = (load: NodeJS.Require, objects: unknown): unknown => (load('q') as (value: unknown) => unknown)(objects);

/** The test for a query of the processor's, which asks for a room, some types, or the creeps that change rooms. */
function processorTest(query: ObjectQuery = {}): ((object: RoomObject) => unknown) | undefined {
  const { room, type, $and } = query;
  if (Object.keys(query).length !== 1) return undefined;
  if (typeof room === 'string') return object => object.room === room;
  if (type?.$in) return object => type.$in?.includes(object.type);
  if ($and?.[1]?.interRoom) return object => object.interRoom;
  return undefined;
}

/** Most objects are of these types, and the processor changes none of them without saving it. */
const STILL_TYPES = new Set(['road', 'constructedWall', 'rampart', 'extension']);

const lastCopies = new WeakMap<Stored, { revision: number; copied: unknown }>();

function workingCopyOf(object: Stored): unknown {
  if (!STILL_TYPES.has(object.type)) return copy(object);
  const { revision } = object.meta;
  const last = lastCopies.get(object);
  if (last?.revision === revision) return last.copied;
  const copied = copy(object);
  lastCopies.set(object, { revision, copied });
  return copied;
}

export function scanForObjects(load: NodeJS.Require, storage: Storage): void {
  const collection = collectionOf(load);
  const { find } = collection;
  collection.find = (query): unknown => {
    const test = processorTest(query);
    if (!test) return find(query);
    const objects = storage.peek<Stored>('rooms.objects').filter(test);
    if ('room' in query) return answer(load, objects.map(workingCopyOf));
    return answer(load, copy(objects));
  };
}

/** The test for a query of the runner's, which asks for a player's objects, and then for all others in sight. */
function runnerTest({ user, $and }: ObjectQuery): (object: RoomObject) => boolean {
  if (!$and) return object => object.user === user;
  const rooms = new Set($and[0].room.$in);
  const player = $and[1].user.$ne;
  return object => rooms.has(object.room) && object.user !== player;
}

/** Call it each time that the runner has been loaded. */
export function sendOnlyNews(load: NodeJS.Require, storage: Storage, isolates: Isolates): void {
  const source = load('@screeps/driver/lib/runtime/data') as { get(user: string): PromiseLike<RuntimeData> };
  const get = source.get.bind(source);
  const find = (query: ObjectQuery): unknown =>
    answer(load, storage.peek<RoomObject>('rooms.objects').filter(runnerTest(query)));
  source.get = async (user): Promise<RuntimeData> => {
    const data = await replacing(collectionOf(load), { find }, () => get(user));
    return dataToSend(isolates, user, data);
  };
}
