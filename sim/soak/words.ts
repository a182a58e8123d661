import type { RoomObject } from '../engine/objects';

/** What a store or a pile holds. */
export function holdingsOf(object: RoomObject): Record<string, number> {
  const resource = (object.resourceType as string | undefined) ?? 'energy';
  return object.type === 'energy' ? { [resource]: Number(object[resource]) } : (object.store ?? {});
}

export function describeStore(object: RoomObject): string {
  const held = Object.entries(holdingsOf(object)).filter(([, amount]) => amount > 0);
  return held.map(([resource, amount]) => `${amount} ${resource}`).join(', ') || 'nothing';
}

export function describeObject({ type, name, room, x, y }: RoomObject): string {
  const title = type === 'creep' ? name : `the ${type === 'energy' ? 'pile' : type}`;
  return `${title} at ${room} ${x},${y}`;
}

/** Most bots begin a creep's name with its role. */
export const roleOf = ({ name = '' }: RoomObject): string => /^[a-z]*/i.exec(name)?.[0] ?? '';
