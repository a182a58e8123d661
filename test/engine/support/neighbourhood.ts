import type { Modules } from '../../../sim/world/modules';
import { World } from '../../../sim/world/world';
import { PICKET } from './bot';
import { Colony, HOME } from './colony';

export const REMOTE = 'W8N3';

const AT_HOME = `
  #..............
  ...........S...
  e.....a........
  ...............
  #..........C...`;

const NEXT_DOOR = `
  ..C.......#
  ...........
  ...r......e
  .S.........
  ..........#`;

/** A colony at RCL 3 with one source, and one room next door with another. Neither has any other exit. */
export async function colonyWithRemote(modules: Modules = PICKET) {
  const world = await World.open({ raids: false });
  const { a } = world.draw(HOME, AT_HOME, { at: { x: 0, y: 20 }, rest: 'plain' });
  const { r, e } = world.draw(REMOTE, NEXT_DOOR, { at: { x: 39, y: 20 }, rest: 'plain' });
  const colony = Colony.settle(world, HOME, { at: a[0] }, modules);
  colony.room.setLevel(3);
  const remote = world.room(REMOTE);
  const seen = new Set<string>();
  return Object.assign(colony, {
    remote,
    /** A tile near the remote's source, and one on its exit. */
    nearSource: r[0],
    exit: e[0],
    isMiningRemote: () => Number(remote.find({ type: 'source' })[0].invaderHarvested) > 0,
    forgetMining: () => world.update(remote.find({ type: 'source' })[0], { invaderHarvested: 0 }),
    /** The names of all our creeps but scouts that have been in the remote since the last call. */
    async workersSentIn(ticks: number) {
      seen.clear();
      for (let tick = 0; tick < ticks; tick++) {
        colony.fillStores();
        await world.step();
        for (const { name = '' } of colony.player.find({ room: REMOTE, type: 'creep' })) seen.add(name);
      }
      return [...seen].filter(name => !name.startsWith('scout'));
    },
  });
}
