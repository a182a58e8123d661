// The server's objects as the replay shows them.
import type { RoomObject } from '../engine/objects';
import { tileOf, type Position } from '../geometry/terrain';
import type { Frame, ReplayObject } from './replay';

/** Entries of `actionLog` that tell what was done to the object, not what it did. */
const PASSIVE = ['attacked', 'healed'];

function describe({
  body,
  structureType,
  level,
  progress,
  progressTotal,
  sign,
  mineralType,
}: RoomObject): string | undefined {
  if (Array.isArray(body)) {
    const parts = (body as { type: string; boost?: string }[]).map(({ type, boost }) =>
      boost ? `${type} (${boost})` : type,
    );
    return [...new Set(parts)].map(part => `${parts.filter(other => other === part).length} ${part}`).join(', ');
  }
  if (structureType) return `${structureType}, ${progress} of ${String(progressTotal)}`;
  const signed = sign ? `, signed: ${(sign as { text: string }).text}` : '';
  return level === undefined
    ? (mineralType as string | undefined)
    : `level ${level}, progress ${progress ?? 0}${signed}`;
}

function describeStore(object: RoomObject): string | undefined {
  const resource = (object.resourceType ?? (object.type === 'source' ? 'energy' : undefined)) as string | undefined;
  const store = resource ? { [resource]: Number(object[resource]) } : (object.store ?? {});
  const held = Object.entries(store).filter(([, amount]) => amount > 0);
  return held.map(([type, amount]) => `${amount} ${type}`).join(', ') || undefined;
}

/** `toTick` turns the game's time into the replay's. */
export function toReplayObject(
  object: RoomObject,
  ownerOf: (id: string) => string,
  toTick: (time: number) => number,
): ReplayObject {
  const { type, room, user, name, hits, hitsMax, actionLog, spawning, ageTime } = object;
  const actions = Object.entries(
    (actionLog ?? {}) as Record<string, (Partial<Position> & { message?: string }) | null>,
  ).filter(([action, detail]) => detail && !PASSIVE.includes(action));
  const target = actions.find(([, detail]) => detail?.x !== undefined)?.[1];
  const actionNames = actions.map(([action, detail]) => (detail?.message ? `say ${detail.message}` : action));
  return {
    type,
    room,
    tile: tileOf(object),
    owner: user ? ownerOf(user) : undefined,
    name,
    hits: hits || undefined,
    hitsMax: (hitsMax as number | undefined) || undefined,
    description: describe(object),
    contents: describeStore(object),
    action: spawning
      ? `spawning ${(spawning as { name?: string }).name ?? ''}`.trim()
      : actionNames.join(', ') || undefined,
    targetTile: target ? tileOf(target as Position) : undefined,
    deathTick: ageTime ? toTick(Number(ageTime)) : undefined,
  };
}

/** The fields that differ from `before`, or undefined if none do. */
export function changesTo(current: ReplayObject, before: ReplayObject | undefined): Frame[string] | undefined {
  if (!before) return current;
  const fields = (Object.keys(current) as (keyof ReplayObject)[]).filter(field => current[field] !== before[field]);
  return fields.length > 0 ? Object.fromEntries(fields.map(field => [field, current[field] ?? null])) : undefined;
}
