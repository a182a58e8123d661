// The wording that the recorder and the page share.
import { type Position, ROOM_SIZE } from '../geometry/terrain';
import type { ReplayObject } from './replay';

export const count = (value: number): string => value.toLocaleString('en-US');

export const ticksOf = (ticks: number): string => `${count(ticks)} ${ticks === 1 ? 'tick' : 'ticks'}`;

export const positionOf = (tile: number): Position => ({ x: tile % ROOM_SIZE, y: Math.floor(tile / ROOM_SIZE) });

export const placeOf = ({ tile }: ReplayObject): string => `${positionOf(tile).x},${positionOf(tile).y}`;

/** As in "50 energy, 3 H" and "5 work (XZH2O), 2 move". */
export const writeAmounts = (amounts: Iterable<[name: string, amount: number]>): string | undefined =>
  [...amounts].flatMap(([name, amount]) => (amount > 0 ? `${amount} ${name}` : [])).join(', ') || undefined;

export const readAmounts = (text?: string): [name: string, amount: number][] =>
  (text?.split(', ') ?? []).map(item => [item.slice(item.indexOf(' ') + 1), parseInt(item)]);

export const amountIn = (text: string | undefined, name: string): number =>
  readAmounts(text).find(([other]) => other === name)?.[1] ?? 0;

export const isCreep = ({ type }: ReplayObject): boolean => type === 'creep' || type === 'powerCreep';

/** A type as players say it, as in "power spawn". */
export const typeName = (type: string): string =>
  ({ constructedWall: 'wall', energy: 'pile' })[type] ?? type.replace(/[A-Z]/g, letter => ` ${letter.toLowerCase()}`);

export function kindOf({ type, subtype }: ReplayObject): string {
  if (!subtype) return typeName(type);
  if (type === 'energy') return `pile of ${subtype}`;
  return `${type === 'mineral' ? subtype : typeName(subtype)} ${typeName(type)}`;
}

/** A creep goes by its name, and anything else by its kind and place. */
export const titleOf = (object: ReplayObject): string =>
  isCreep(object) && object.name ? object.name : `${kindOf(object)} at ${placeOf(object)}`;
