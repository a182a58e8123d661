import { RAIDERS } from '../../../sim/bench/waves';
import type { BodyPart } from '../../../sim/world/creeps';
import type { Modules } from '../../../sim/world/modules';
import type { Position } from '../../../sim/geometry/terrain';
import { World } from '../../../sim/world/world';
import { PICKET } from './bot';
import { Colony, HOME } from './colony';
import { REMOTE } from './neighbourhood';
import { savedWorld } from './saved';

/** A valley with one mouth, to the west. */
const VALLEY = [
  ...Array<string>(8).fill('##########....................'),
  ...Array<string>(5).fill('..............................'),
  ...Array<string>(8).fill('##########....................'),
].map(
  (row, y) =>
    ({ 3: `${row.slice(0, -1)}S`, 10: `${row.slice(0, 20)}a${row.slice(21)}`, 17: `${row.slice(0, -1)}C` })[y] ?? row,
);

/** Just inside the valley's only exit. */
export const DOOR = { x: 1, y: 25 };

async function build(level: number) {
  const world = await World.open({ raids: false });
  const { a } = world.draw(HOME, VALLEY.join('\n'), { at: { x: 0, y: 15 } });
  world.draw(REMOTE, Array<string>(5).fill('.'.repeat(12)).join('\n'), { at: { x: 38, y: 23 } });
  const colony = Colony.settle(world, HOME, { at: a[0] });
  colony.room.setLevel(level);
  colony.updateAll(['controller'], { safeMode: null, safeModeAvailable: 1 });
  await colony.buildAtOnce();
  colony.updateAll(['storage'], { store: { energy: 300_000 } });
  colony.updateAll(['rampart'], { hits: 100_000 });
  await world.runUntil(() => (colony.fillStores(), colony.upgraded > 0), 600);
  colony.expectNoErrors();
  return world;
}

/** A built and staffed base out of safe mode, with one left. From level 4 it has a wall of 100,000 hits. */
export async function fortAt(level: number, modules: Modules = PICKET) {
  const world = await World.open({ file: await savedWorld(`fort${level}`, () => build(level)), raids: false });
  const colony = new Colony(world, world.join('Picket', modules), world.room(HOME));
  const vital = { type: { $in: ['spawn', 'extension', 'tower', 'storage', 'terminal'] } };
  const structures = colony.room.find(vital);
  colony.fillStores();
  return Object.assign(colony, {
    raid(bodies: BodyPart[][], raiders = RAIDERS, { x, y }: Position = DOOR) {
      const user = world.join('Raider', raiders, { cpu: 100 }).id;
      return bodies.map((body, i) =>
        colony.room.addCreep(body, { x, y: y + (i % 2 ? -1 : 1) * Math.ceil(i / 2) }, { user, name: `raider${i}` }),
      );
    },
    isClear: () => world.find({ type: 'creep', user: 'Raider' }).length === 0,
    isInSafeMode: () => Number(colony.room.controller.safeMode) > world.time,
    structuresLost: () => structures.filter(structure => !world.refresh(structure)),
    /** In body parts, of those who did not die of age. */
    partsLost: () => colony.player.record.counters.creepsLost ?? 0,
  });
}
