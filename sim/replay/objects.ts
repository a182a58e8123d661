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

function describeBody(body: NonNullable<Stored['body']>): string | undefined {
  const parts = new Map<string, number>();
  for (const { type, boost } of body) {
    const part = boost ? `${type} (${boost})` : type;
    parts.set(part, (parts.get(part) ?? 0) + 1);
  }
  return writeAmounts(parts);
}

function describeContents(object: Stored): string | undefined {
  const { type, store, resourceType = 'energy', mineralType, mineralAmount = 0 } = object;
  if (type === 'energy' || type === 'source') return writeAmounts([[resourceType, Number(object[resourceType])]]);
  if (type === 'mineral' && mineralType) return writeAmounts([[mineralType, mineralAmount]]);
  return store ? writeAmounts(Object.entries(store)) : undefined;
}

function subtypeOf({
  type,
  resourceType,
  mineralType,
  depositType,
  structureType,
  structure,
}: Stored): string | undefined {
  if (type === 'energy') return resourceType ?? 'energy';
  return type === 'mineral' ? mineralType : (depositType ?? structureType ?? structure?.type);
}

/** The server clears a field with null, false or 0, and the replay leaves it out. */
export function toReplayObject(given: RoomObject, translator: Translator): ReplayObject {
  const object = given as Stored;
  const { type, room, user, name, body, reservation, spawning } = object;
  const until = object.ageTime ?? object.landTime ?? reservation?.endTime ?? object.safeMode;
  return {
    type,
    room,
    tile: tileOf(object),
    owner: user ? translator.ownerOf(user) : undefined,
    name: name ?? object.creepName,
    subtype: subtypeOf(object),
    hits: object.hits || undefined,
    hitsMax: object.hitsMax || undefined,
    body: body && describeBody(body),
    contents: describeContents(object),
    capacity: object.storeCapacity || object.storeCapacityResource?.energy || object.energyCapacity || undefined,
    level: object.level || undefined,
    progress: object.progress || undefined,
    progressTotal: object.progressTotal || undefined,
    reserver: reservation ? translator.ownerOf(reservation.user) : undefined,
    sign: object.sign?.text,
    says: object.actionLog?.say?.message,
    isPublic: object.isPublic ? true : undefined,
    spawning: spawning ? (spawning === true ? name : spawning.name) : undefined,
    until: until ? translator.tickOf(until) : undefined,
  };
}

/** The fields that differ from `before`, or undefined if none do. */
export function changesTo(current: ReplayObject, before: ReplayObject | undefined): Changes | undefined {
  if (!before) return current;
  let changes: Record<string, unknown> | undefined;
  for (const field of Object.keys(current) as (keyof ReplayObject)[])
    if (current[field] !== before[field]) (changes ??= {})[field] = current[field] ?? null;
  return changes;
}
