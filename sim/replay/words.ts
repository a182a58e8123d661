// The wording that the recorder and the page share.
import { type Position, ROOM_SIZE } from '../geometry/terrain';
import type { ReplayObject } from './replay';

export const count = (value: number): string => value.toLocaleString('en-US');

export function ticksOf(ticks: number): string {
  if (ticks === 1) return '1 tick';
  return `${count(ticks)} ticks`;
}

export const positionOf = (tile: number): Position => ({ x: tile % ROOM_SIZE, y: Math.floor(tile / ROOM_SIZE) });

export const placeOf = ({ tile }: ReplayObject): string => `${positionOf(tile).x},${positionOf(tile).y}`;

/** As in "50 energy, 3 H" and "5 work (XZH2O), 2 move". */
export function writeAmounts(amounts: Iterable<[name: string, amount: number]>): string | undefined {
  const present = [...amounts].filter(([, amount]) => amount > 0);
  if (present.length === 0) return undefined;
  return present.map(([name, amount]) => `${amount} ${name}`).join(', ');
}

export const readAmounts = (text?: string): [name: string, amount: number][] =>
  (text?.split(', ') ?? []).map(item => [item.slice(item.indexOf(' ') + 1), parseInt(item)]);

export const amountIn = (text: string | undefined, name: string): number =>
  readAmounts(text).find(([other]) => other === name)?.[1] ?? 0;

/** A reason is the same if only its amounts have changed. The numbers of a place or a name are no amounts. */
export const wordingOf = (reason = ''): string => reason.replace(/(?<![\w,-])\d+(?![\w,-])/g, '');

export const isCreep = ({ type }: ReplayObject): boolean => type === 'creep' || type === 'powerCreep';

/** A type as players say it, as in "power spawn". */
export function typeName(type: string): string {
  if (type === 'constructedWall') return 'wall';
  if (type === 'energy') return 'pile';
  return type.replace(/[A-Z]/g, letter => ` ${letter.toLowerCase()}`);
}

export function kindOf({ type, subtype }: ReplayObject): string {
  if (!subtype) return typeName(type);
  if (type === 'energy') return `pile of ${subtype}`;
  if (type === 'mineral') return `${subtype} mineral`;
  return `${typeName(subtype)} ${typeName(type)}`;
}

/** A creep goes by its name, and anything else by its kind and place. */
export function titleOf(object: ReplayObject): string {
  if (isCreep(object) && object.name) return object.name;
  return `${kindOf(object)} at ${placeOf(object)}`;
}

export function withOwner({ owner }: ReplayObject, name: string): string {
  if (!owner) return name;
  return `${owner}'s ${name}`;
}
