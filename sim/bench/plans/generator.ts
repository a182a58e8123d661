import { seeded } from '../../../src/grid/random';
import type { RoomData } from '../../plan/room-data';
import type { World } from '../../world/world';

interface MapCommands {
  generateRoom(name: string): PromiseLike<unknown>;
  updateRoomImageAssets(): unknown;
  updateTerrainData(): unknown;
}

/** A room far from the stock rooms. With no neighbour to match, the generator opens exits on all four sides. */
const ROOM = 'W50N50';

/** A room as the server's `map.generateRoom` makes it with no options. The same seed gives the same room. */
export async function generateRoomData(world: World, seed: number): Promise<RoomData> {
  const { engine } = world;
  const map = engine.load('@screeps/backend/lib/cli/map') as MapCommands;
  // Nobody will play the room, so the client's pictures and the path finder's map need not learn of it.
  map.updateRoomImageAssets = (): void => undefined;
  map.updateTerrainData = (): void => undefined;
  const { random } = Math;
  Math.random = seeded(seed);
  try {
    await map.generateRoom(ROOM);
  } finally {
    Math.random = random;
  }
  const room = world.room(ROOM);
  const roomData = { name: `seed-${seed}`, terrain: room.terrain, objects: room.find() };
  engine.storage.remove('rooms', { _id: ROOM });
  for (const collection of ['rooms.terrain', 'rooms.objects']) engine.storage.remove(collection, { room: ROOM });
  return roomData;
}
