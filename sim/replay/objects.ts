// The server's objects as the replay shows them.
import type { RoomObject } from '../engine/objects';
import { tileOf } from '../geometry/terrain';
import type { Changes, ReplayObject } from './replay';
import { writeAmounts } from './words';

type Numbers = Partial<Record<string, number>>;

interface Stored extends RoomObject {
  body?: { type: string; boost?: string }[];
  hitsMax?: number;
  progressTotal?: number;
  resourceType?: string;
  mineralType?: string;
  depositType?: string;
  mineralAmount?: number;
  energyCapacity?: number;
  storeCapacity?: number;
  storeCapacityResource?: Numbers;
  structure?: { type: string };
  creepName?: string;
  reservation?: { user: string; endTime: number };
  sign?: { text: string };
  actionLog?: { say?: { message: string } };
  spawning?: boolean | { name: string };
  ageTime?: number;
  landTime?: number;
  safeMode?: number;
}

/** Turns the game's ids and times into the replay's. */
export interface Translator {
  ownerOf(user: string): string;
  tickOf(time: number): number;
}

function describeBody({ body }: Stored): string | undefined {
  if (!body) return undefined;
  const parts = new Map<string, number>();
  for (const { type, boost } of body) {
    let part = type;
    if (boost) part += ` (${boost})`;
    parts.set(part, (parts.get(part) ?? 0) + 1);
  }
  return writeAmounts(parts);
}

function describeContents(object: Stored): string | undefined {
  const { type, store, resourceType = 'energy', mineralType, mineralAmount = 0 } = object;
  if (type === 'energy' || type === 'source') return writeAmounts([[resourceType, Number(object[resourceType])]]);
  if (type === 'mineral' && mineralType) return writeAmounts([[mineralType, mineralAmount]]);
  return writeAmounts(Object.entries(store ?? {}));
}

function subtypeOf(object: Stored): string | undefined {
  if (object.type === 'energy') return object.resourceType ?? 'energy';
  if (object.type === 'mineral') return object.mineralType;
  return object.depositType ?? object.structureType ?? object.structure?.type;
}

/** The server clears a field with null, false or 0, and the replay leaves it out. */
function ifSet<Value>(value: Value | null | false | undefined): Value | undefined {
  if (!value) return undefined;
  return value;
}

function capacityOf({ storeCapacity, storeCapacityResource, energyCapacity }: Stored): number | undefined {
  return ifSet(storeCapacity) ?? ifSet(storeCapacityResource?.energy) ?? ifSet(energyCapacity);
}

/** The name of the creep that is being spawned. The creep itself has only a flag. */
function spawningOf({ spawning, name }: Stored): string | undefined {
  if (!spawning) return undefined;
  if (spawning === true) return name;
  return spawning.name;
}

function untilOf(object: Stored, translator: Translator): number | undefined {
  const time = object.ageTime ?? object.landTime ?? object.reservation?.endTime ?? object.safeMode;
  if (!time) return undefined;
  return translator.tickOf(time);
}

function nameOfUser(user: string | null | undefined, translator: Translator): string | undefined {
  if (!user) return undefined;
  return translator.ownerOf(user);
}

export function toReplayObject(given: RoomObject, translator: Translator): ReplayObject {
  const object = given as Stored;
  return {
    type: object.type,
    room: object.room,
    tile: tileOf(object),
    owner: nameOfUser(object.user, translator),
    name: object.name ?? object.creepName,
    subtype: subtypeOf(object),
    hits: ifSet(object.hits),
    hitsMax: ifSet(object.hitsMax),
    body: describeBody(object),
    contents: describeContents(object),
    capacity: capacityOf(object),
    level: ifSet(object.level),
    progress: ifSet(object.progress),
    progressTotal: ifSet(object.progressTotal),
    reserver: nameOfUser(object.reservation?.user, translator),
    sign: object.sign?.text,
    says: object.actionLog?.say?.message,
    isPublic: object.isPublic ? true : undefined,
    spawning: spawningOf(object),
    until: untilOf(object, translator),
  };
}

/** The fields that differ from `before`, or undefined if none do. */
export function changesTo(current: ReplayObject, before: ReplayObject | undefined): Changes | undefined {
  if (!before) return current;
  let changes: Record<string, unknown> | undefined;
  for (const field of Object.keys(current) as (keyof ReplayObject)[]) {
    if (current[field] === before[field]) continue;
    changes ??= {};
    changes[field] = current[field] ?? null;
  }
  return changes;
}
