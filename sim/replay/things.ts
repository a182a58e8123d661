// The server's objects as the replay shows them.
import type { Position, RoomObject } from '../world/objects';
import { tileOf } from '../world/terrain';
import type { Frame, Thing } from './reel';

/** What was done to it is in the log too. */
const PASSIVE = ['attacked', 'healed'];

function aboutOf({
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

function holdingsOf(object: RoomObject): string | undefined {
  const resource = (object.resourceType ?? (object.type === 'source' ? 'energy' : undefined)) as string | undefined;
  const store = resource ? { [resource]: Number(object[resource]) } : (object.store ?? {});
  const held = Object.entries(store).filter(([, amount]) => amount > 0);
  return held.map(([type, amount]) => `${amount} ${type}`).join(', ') || undefined;
}

/** `toTick` turns the game's time into the replay's. */
export function thingOf(object: RoomObject, ownerOf: (id: string) => string, toTick: (time: number) => number): Thing {
  const { type, room, user, name, hits, hitsMax, actionLog, spawning, ageTime } = object;
  const actions = Object.entries(
    (actionLog ?? {}) as Record<string, (Partial<Position> & { message?: string }) | null>,
  ).filter(([action, detail]) => detail && !PASSIVE.includes(action));
  const aim = actions.find(([, detail]) => detail?.x !== undefined)?.[1];
  const deeds = actions.map(([action, detail]) => (detail?.message ? `say ${detail.message}` : action));
  return {
    type,
    room,
    tile: tileOf(object),
    owner: user ? ownerOf(user) : undefined,
    name,
    hits: hits || undefined,
    hitsMax: (hitsMax as number | undefined) || undefined,
    about: aboutOf(object),
    holds: holdingsOf(object),
    did: spawning ? `spawning ${(spawning as { name?: string }).name ?? ''}`.trim() : deeds.join(', ') || undefined,
    aim: aim ? tileOf(aim as Position) : undefined,
    dies: ageTime ? toTick(Number(ageTime)) : undefined,
  };
}

/** What a frame has to say to turn one into the other, if anything. */
export function changesTo(thing: Thing, before: Thing | undefined): Frame[string] | undefined {
  if (!before) return thing;
  const fields = (Object.keys(thing) as (keyof Thing)[]).filter(field => thing[field] !== before[field]);
  return fields.length > 0 ? Object.fromEntries(fields.map(field => [field, thing[field] ?? null])) : undefined;
}
