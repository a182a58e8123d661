import type { Position } from '../../../sim/geometry/terrain';
import type { World } from '../../../sim/world/world';

/** Replaces all of Picket's flags, as the client would place and remove them, and gives it time to notice. */
export async function setFlags(world: World, flags: Record<string, Position & { room: string }>) {
  const { storage } = world.engine;
  storage.remove('rooms.flags', { user: 'Picket' });
  for (const [room, entries] of Object.entries(Object.groupBy(Object.entries(flags), ([, flag]) => flag.room))) {
    const data = entries!.map(([name, { x, y }]) => `${name}~1~1~${x}~${y}`).join('|');
    storage.insert('rooms.flags', { user: 'Picket', room, data });
  }
  await world.run(4);
}
