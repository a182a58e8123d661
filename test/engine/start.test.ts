import { expect } from 'chai';
import { square } from '../../sim/geometry/terrain';
import { World } from '../../sim/world/world';
import { countersOf, picketAfter } from './support/bot';
import { Colony, HOME } from './support/colony';
import { longIt } from './support/long';
import { IDLE } from './support/scripts';

/** The first spawn goes on `a`. */
const ROOMS = {
  'the spawn in a corner': {
    rest: 'plain',
    at: { x: 1, y: 1 },
    drawing: `
      a.........S
      ...........
      ...........
      ...........
      ...........
      ..S.......C`,
  },
  'the spawn beside a source': {
    rest: 'plain',
    drawing: `
      ###.........
      #Sa........C
      ##..........
      ............
      ......S.....`,
  },
  'the spawn beside an exit': {
    rest: 'plain',
    at: { x: 0, y: 20 },
    drawing: `
      #........S
      ..........
      ..a.......
      ..........
      #.........
      #...S....C`,
  },
  'one source': { rest: 'plain', drawing: 'S.....a......C' },
  'mostly swamp': {
    rest: 'swamp',
    drawing: `
      ~~~~~~.~~~~~
      S~~~~a.~~~~C
      ~~~~~~~~~~~~
      ~~~~~~~~~~~~
      ~~~~~S~~~~~~`,
  },
  'no open 5×5': {
    rest: 'wall',
    drawing: `
      S................
      .................
      ..#...#...#...#..
      .................
      ........a........
      .................
      ..#...#...#...#..
      .................
      .................
      .................
      ..#...#...#...#..
      .................
      S...............C`,
  },
} as const;

const POINTS_FOR_LEVEL_3 = 45_000;

/** Level 2 is earned, and the last of level 3; the sites are then finished for the bot. */
async function expectGrowth(colony: Colony) {
  const { world, room, spawn } = colony;
  await world.runUntil(() => room.level === 2, 1200);
  world.update(room.controller, { progress: POINTS_FOR_LEVEL_3 - 20 });
  await world.runUntil(() => room.level === 3, 300);
  await colony.buildAtOnce();

  expect(colony.reachable(colony.own('extension')), 'reachable extensions').to.have.length(10);
  expect(colony.reachable(colony.own('tower')), 'reachable towers').to.have.length(1);
  expect(colony.reachable(room.find({ type: 'source' }))).to.eql(room.find({ type: 'source' }));
  await colony.worksWithin(400);
  expect(world.refresh(spawn), 'the first spawn').to.exist;
  colony.expectNoErrors();
}

describe('a first colony', () => {
  let world: World;
  beforeEach(async () => (world = await World.open()));

  for (const [name, { drawing, ...options }] of Object.entries(ROOMS)) {
    longIt(`grows to RCL 3 with ${name}`, async () => {
      const { a } = world.draw(HOME, drawing, options);
      await expectGrowth(Colony.settle(world, HOME, { at: a[0] }));
    });
  }

  for (const spawnName of ['巣 "№1" 🐝', 'constructor']) {
    longIt(`works from a spawn named ${spawnName}`, async () => {
      const { a } = world.draw(HOME, 'S...a....C', { rest: 'plain' });
      const colony = Colony.settle(world, HOME, { at: a[0], spawnName });

      await colony.worksWithin(1500);

      colony.expectNoErrors();
    });
  }

  longIt("grows in the tutorial's room, without the APIs that are optional", async () => {
    const { a } = world.draw('sim', 'S...a....C', { rest: 'plain' });
    const bot = picketAfter(`
      for (const name of ['market', 'shard', 'powerCreeps', 'gpl', 'resources']) delete Game[name];
      Game.cpu = { getUsed: () => 0 };
      delete global.InterShardMemory`);

    await expectGrowth(Colony.settle(world, 'sim', { at: a[0] }, bot));
  });

  longIt("grows among a former owner's structures", async () => {
    const drawing = `
      .....eeeee.wwww...
      S..a.eeeee.wwww..C
      .....t.p.r.wwww...`;
    const { a, e, t, p, r, w } = world.draw(HOME, drawing, { rest: 'plain' });
    const colony = Colony.settle(world, HOME, { at: a[0] });
    const user = world.join('Former', IDLE).id;
    const leftovers = { extension: e, tower: t, spawn: p, rampart: [...r, ...square(a[0], 1).slice(0, 3)] };
    for (const [type, positions] of Object.entries({ ...leftovers, constructedWall: w })) {
      for (const position of positions) colony.room.addStructure(type, position, { user });
    }

    await expectGrowth(colony);
  });

  longIt('builds its extensions by itself', async () => {
    const { a } = world.draw(HOME, 'S.....a......C', { rest: 'plain' });
    const colony = Colony.settle(world, HOME, { at: a[0] });
    colony.room.setLevel(3);
    colony.room.addStructure('container', { x: a[0].x, y: a[0].y + 2 }, { store: { energy: 2000 } });

    await world.runUntil(() => colony.own('extension').length > 0, 1500);

    colony.expectNoErrors();
  });

  it('does not plan again and again where no plan fits', async () => {
    const { a } = world.draw(HOME, 'S..a#####C');
    const colony = Colony.settle(world, HOME, { at: a[0] });

    await world.run(100);
    colony.player.resetGlobal();
    await world.run(100);

    expect(countersOf(colony.player).plans).to.equal(1);
    expect(colony.harvested).to.be.above(0);
    colony.expectNoErrors();
  });
});
