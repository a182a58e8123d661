import type { RoomObject } from '../engine/objects';

/** What a store or a pile holds. */
export function holdingsOf(object: RoomObject): Record<string, number> {
  if (object.type !== 'energy') return object.store ?? {};
  const resource = (object.resourceType as string | undefined) ?? 'energy';
  return { [resource]: Number(object[resource]) };
}

export function describeStore(object: RoomObject): string {
  const held = Object.entries(holdingsOf(object)).filter(([, amount]) => amount > 0);
  if (held.length === 0) return 'nothing';
  return held.map(([resource, amount]) => `${amount} ${resource}`).join(', ');
}

function titleOf({ type, name }: RoomObject): string | undefined {
  if (type === 'creep') return name;
  if (type === 'energy') return 'the pile';
  return `the ${type}`;
}

export function describeObject(object: RoomObject): string {
  const { room, x, y } = object;
  return `${titleOf(object)} at ${room} ${x},${y}`;
}

/** Most bots begin a creep's name with its role. */
export const roleOf = ({ name = '' }: RoomObject): string => /^[a-z]*/i.exec(name)?.[0] ?? '';
