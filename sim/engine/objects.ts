import type { Position } from '../geometry/terrain';

/** An object as the server stores it. The fields that scenarios mostly read are typed. */
export interface RoomObject extends Position {
  _id: string;
  type: string;
  room: string;
  /** The owner's id. */
  user?: string | null;
  name?: string;
  hits?: number;
  level?: number;
  progress?: number;
  structureType?: string;
  store?: Record<string, number>;
  [field: string]: unknown;
}

export type Fields = Partial<RoomObject>;

/** The user ids that the stock world gives to its NPCs. */
export const INVADER = '2';
export const KEEPER = '3';
