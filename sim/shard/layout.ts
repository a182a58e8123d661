// What kind of room is where. It is the same for every seed.
import { roomsBetween } from '../geometry/world-map';

const SECTOR_SIZE = 10;

/** Three sectors by three with their highways, so that both zero axes run through the map. */
export const ROOMS: readonly string[] = roomsBetween('W20N20', 'E10S10');

/**
 * The closed rooms: a whole sector, as at the edge of a shard, and single rooms on the shortest routes out of the home
 * sector.
 */
export const CLOSED: ReadonlySet<string> = new Set([...roomsBetween('E1S1', 'E9S9'), 'W8N2', 'W2N8', 'W3S1', 'W11N5']);

/** The novice zone. It is just across the double highway from the home sector, so it blocks the direct route east. */
export const NOVICE: ReadonlySet<string> = new Set(roomsBetween('E1N1', 'E3N5'));

export type RoomKind = 'crossing' | 'highway' | 'centre' | 'keeper' | 'claimable';

export function kindOf(room: string): RoomKind {
  const inSector = (room.match(/\d+/g) ?? []).map(number => Number(number) % SECTOR_SIZE);
  const onHighways = inSector.filter(number => number === 0).length;
  if (onHighways === 2) return 'crossing';
  if (onHighways === 1) return 'highway';
  const fromCentre = Math.max(...inSector.map(number => Math.abs(number - SECTOR_SIZE / 2)));
  if (fromCentre === 0) return 'centre';
  if (fromCentre === 1) return 'keeper';
  return 'claimable';
}

export function isHighway(room: string): boolean {
  return ['crossing', 'highway'].includes(kindOf(room));
}

export function statusOf(room: string): 'normal' | 'novice' | 'closed' {
  if (CLOSED.has(room)) return 'closed';
  if (NOVICE.has(room)) return 'novice';
  return 'normal';
}
