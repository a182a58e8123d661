import { expect } from 'chai';
import { World } from '../../sim/world/world';
import { PICKET } from './support/bot';
import { Colony, grownColony, HOME } from './support/colony';
import { longIt } from './support/long';

const FOREIGN = {
  creeps: { Harvester1: { role: 'harvester', working: true }, Lost: null },
  rooms: { [HOME]: { plan: 'x', sources: 3 }, W1N1: null },
  spawns: { Spawn1: { queue: [null] } },
  flags: {},
  version: 'other-bot-9',
  stats: 7,
  settings: [],
};

/** Longer than anything unused is kept, and shorter than a controller lasts at RCL 3. */
const LONG_AFTER = 15_000;

async function expectToCarryOn(colony: Colony) {
  const { world, room } = colony;
  const structures = room.find({ hits: { $gt: 0 }, type: { $ne: 'creep' } });
  const young = colony.own('creep').filter(({ ageTime }) => Number(ageTime) > world.time + 200);

  // The upgraders may be waiting for a hauler, even with Memory whole.
  await colony.worksWithin(40);
  const before = colony.harvested;
  await world.run(100);

  expect(colony.harvested - before, 'mined in 100 ticks').to.be.at.least(1500);
  expect(
    [...structures, ...young].filter(object => !world.refresh(object)),
    'gone',
  ).to.eql([]);
  colony.expectNoErrors();
}

async function expectHomeForgotten({ world, player, room }: Colony) {
  room.setLevel(3);
  world.skip(LONG_AFTER);
  await world.run(200);
  const { picket, ...others } = player.memory as { picket: object };
  expect(JSON.stringify([others, { ...picket, journal: undefined }]))
    .to.include(room.name)
    .and.not.include(HOME);
}

describe('Memory', () => {
  for (const reset of [true, false]) {
    longIt(`can be wiped, ${reset ? 'with' : 'without'} a global reset`, async () => {
      const colony = await grownColony();
      await colony.world.run(5);
      colony.player.memory = {};
      if (reset) colony.player.resetGlobal();

      await expectToCarryOn(colony);
    });
  }

  longIt("can be another bot's, whose keys are left alone", async () => {
    const colony = await grownColony();
    colony.player.memory = FOREIGN;

    await expectToCarryOn(colony);

    const { creeps, ...rest } = FOREIGN;
    expect(colony.player.memory).to.deep.include(rest);
    expect(colony.player.memory).to.have.property('creeps').that.deep.includes(creeps);
  });

  longIt("can be another bot's, whose creeps are put to work", async () => {
    const colony = await grownColony();
    const names = colony.own('creep').map((creep, i) => {
      if (creep.spawning) return creep.name;
      colony.world.update(creep, { name: `Drone${i}` });
      return `Drone${i}`;
    });
    const creeps = Object.fromEntries(names.map((name, i) => [name, i % 2 ? null : { role: 'drone' }]));
    colony.player.memory = { ...FOREIGN, creeps };

    await expectToCarryOn(colony);
  });

  for (const depth of [1, 2, 3, 4, 5]) {
    longIt(`can have null for every table ${depth} deep`, async () => {
      const colony = await grownColony();
      const nulled = (value: unknown, left: number): unknown => {
        if (value === null || typeof value !== 'object') return value;
        if (left === 0) return null;
        return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, nulled(inner, left - 1)]));
      };
      colony.player.memory = nulled(colony.player.memory, depth);

      await expectToCarryOn(colony);
    });
  }

  longIt('loses the old room after a respawn', async () => {
    const { world, player } = await grownColony();
    await world.run(5);
    player.evict();
    const colony = new Colony(world, player, player.settle('W2N8'));

    await colony.worksWithin(1500);

    await expectHomeForgotten(colony);
    colony.expectNoErrors();
  });

  longIt('loses a room whose controller is lost, while the other goes on', async () => {
    const world = await World.open();
    const player = world.join('Picket', PICKET, { gcl: 2 });
    const lost = player.settle(HOME);
    const { a } = world.draw('W2N8', 'S...a....C', { rest: 'plain' });
    const colony = new Colony(world, player, player.settle('W2N8', { at: a[0] }));
    await world.run(150);
    expect(player.rawMemory).to.include(HOME);

    // As after a downgrade: the spawn and the creeps are still there.
    world.update(lost.controller, { user: null, level: 0, progress: 0, safeMode: null, downgradeTime: null });
    await colony.worksWithin(1500);
    player.evict(HOME);

    await expectHomeForgotten(colony);
    colony.expectNoErrors();
  });
});
