import { type Tile, tileOf, xOf, yOf } from '../grid/tile';

/** A tile in a named room: a RoomPosition that is cheap to make and can be stored. */
export interface Place {
  room: string;
  tile: Tile;
}

export const placeOf = ({ pos }: { pos: RoomPosition }): Place => ({ room: pos.roomName, tile: tileOf(pos) });

export const positionOf = ({ room, tile }: Place): RoomPosition => new RoomPosition(xOf(tile), yOf(tile), room);

export const tilesUnder = (objects: readonly RoomObject[]): Tile[] => objects.map(({ pos }) => tileOf(pos));

export const describePlace = ({ room, tile }: Place): string => `${room} ${xOf(tile)},${yOf(tile)}`;
