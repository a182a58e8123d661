import { constants, deflateSync, inflateSync } from 'node:zlib';
import { ROOM_SIZE, TERRAIN_DIGIT } from '../geometry/terrain';
import { roomBeyond, SIDES } from '../geometry/world-map';
import type { Engine } from './engine';
import type { Fields } from './objects';

const ROOM_NAME = /^[WE](\d|[1-9]\d|1[01]\d)[NS](\d|[1-9]\d|1[01]\d)$/;
const SOLID_ROCK = TERRAIN_DIGIT.wall.repeat(ROOM_SIZE ** 2);
interface RoomTerrain {
  room: string;
  terrain: string;
}

export interface MapRoom {
  name: string;
  terrain: string;
  objects: readonly Fields[];
  isClosed: boolean;
  /** What else the server keeps about the room. */
  fields: object;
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
  // The room is marked as no highway. On a highway with no walls, the backend's search for a power bank's place never
  // ends.
  storage.update('rooms', room, { bus: false });
  storage.remove('rooms.terrain', { room });
  storage.insert('rooms.terrain', { room, terrain, type: 'terrain' });

  const packed = Buffer.from(storage.get('terrainData') as string, 'base64');
  const rooms = (JSON.parse(inflateSync(packed).toString()) as RoomTerrain[]).filter(other => other.room !== room);
  const addedToMap = isTutorial ? [] : [room];
  packTerrain(engine, [...rooms, { room, terrain }], addedToMap);
}

/** Replaces every room, and all that is in them. */
export function replaceMap(engine: Engine, rooms: readonly MapRoom[]): void {
  const { storage } = engine;
  const objects = rooms.flatMap(({ name, objects }) => objects.map(object => ({ ...object, room: name })));
  const collections = {
    rooms: rooms.map(({ name, isClosed, fields }) => ({
      _id: name,
      status: isClosed ? 'out of borders' : 'normal',
      ...fields,
    })),
    'rooms.terrain': rooms.map(({ name, terrain }) => ({ _id: name, room: name, terrain, type: 'terrain' })),
    'rooms.objects': objects,
  };
  for (const [collection, documents] of Object.entries(collections)) {
    storage.remove(collection, {});
    storage.insert(collection, documents);
  }
  storage.keepActiveRooms(() => false);
  // The backend shows scripts a closed room as solid rock.
  const shown = rooms.map(({ name, terrain, isClosed }) => ({ room: name, terrain: isClosed ? SOLID_ROCK : terrain }));
  const names = rooms.map(({ name }) => name);
  packTerrain(engine, shown, names);
}

/**
 * Writes the packed terrain that scripts and the path finder read. Missing neighbours are added as solid wall, because
 * a search that enters an unknown room throws.
 */
function packTerrain(engine: Engine, rooms: readonly RoomTerrain[], added: readonly string[]): void {
  const missing = new Set(added.flatMap(room => SIDES.map(side => roomBeyond(room, side))));
  for (const { room } of rooms) missing.delete(room);
  const all = [...rooms, ...[...missing].map(room => ({ room, terrain: SOLID_ROCK }))];
  engine.storage.set(
    'terrainData',
    deflateSync(JSON.stringify(all), { level: constants.Z_BEST_SPEED }).toString('base64'),
  );
  engine.mapChanged();
}
