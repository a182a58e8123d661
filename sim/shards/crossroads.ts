// The portals between shards. As on the official world, they stand where highways cross, and join the shards in a row.
import { clearingIn } from '../shard/portals';
import type { World } from '../world/world';
import type { Gateway } from './gateway';

/** The crossroads of a region. */
export const CROSSROADS = 'W0N0';

export function openCrossroads(world: World, gateway: Gateway): void {
  const shards = Object.keys(gateway.common.shares);
  const place = shards.indexOf(gateway.name);
  const neighbours = shards.filter((_shard, index) => Math.abs(index - place) === 1);
  for (const shard of neighbours) {
    const at = clearingIn(world.room(CROSSROADS));
    if (!at) throw new Error(`${CROSSROADS} has no open ground for a portal`);
    gateway.addPortal(CROSSROADS, at, { shard, room: CROSSROADS });
  }
}
