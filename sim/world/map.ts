import { deflateSync, inflateSync } from 'node:zlib';
import type { Engine } from '../engine/engine';
import { ROOM_SIZE, TERRAIN_DIGIT } from './terrain';

const ROOM_NAME = /^[WE](\d|[1-9]\d|1[01]\d)[NS](\d|[1-9]\d|1[01]\d)$/;
const SOLID_ROCK = TERRAIN_DIGIT.wall.repeat(ROOM_SIZE ** 2);

interface RoomTerrain {
  room: string;
  terrain: string;
}

interface RoomNames {
  roomNameToXY(name: string): [number, number];
  getRoomNameFromXY(x: number, y: number): string;
}

/** Sets a room's terrain, and adds the room if the world has none of that name. */
export function putRoom(engine: Engine, room: string, terrain: string): void {
  const isTutorial = room === 'sim';
  if (!isTutorial && !ROOM_NAME.test(room)) {
    throw new Error(`"${room}" is not a room name: use one such as W7N3, with numbers under 120, or sim`);
  }
  const { storage } = engine;
  if (storage.find('rooms', { _id: room }).length === 0) {
    // The tutorial's room has no place on the map, which lists the "normal" rooms.
    storage.insert('rooms', { _id: room, status: isTutorial ? 'tutorial' : 'normal' });
  }
  storage.remove('rooms.terrain', { room });
  storage.insert('rooms.terrain', { room, terrain, type: 'terrain' });

  // Scripts and the path finder read a packed copy. A search that steps into a room missing from it throws.
  const packed = Buffer.from(storage.get('terrainData') as string, 'base64');
  const rooms = (JSON.parse(inflateSync(packed).toString()) as RoomTerrain[]).filter(other => other.room !== room);
  const missing = isTutorial ? [] : neighbours(engine, room).filter(name => !rooms.some(other => other.room === name));
  rooms.push({ room, terrain }, ...missing.map(name => ({ room: name, terrain: SOLID_ROCK })));
  storage.set('terrainData', deflateSync(JSON.stringify(rooms)).toString('base64'));
  engine.mapChanged();
}

function neighbours(engine: Engine, room: string): string[] {
  const names = engine.load('@screeps/engine/dist/utils') as RoomNames;
  const [x, y] = names.roomNameToXY(room);
  return [-1, 1].flatMap(step => [names.getRoomNameFromXY(x + step, y), names.getRoomNameFromXY(x, y + step)]);
}
