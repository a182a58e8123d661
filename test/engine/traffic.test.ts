import { expect } from 'chai';
import type { Position } from '../../sim/geometry/terrain';
import { World } from '../../sim/world/world';
import { Colony, grownColony, HOME } from './support/colony';
import { longIt } from './support/long';
import { rangeOf } from './support/war';

const WEST_OF_HOME = 'W8N3';

/** Puts a nearly finished extension there, with a loaded builder nearby, and waits for it. */
async function expectBuiltAt(colony: Colony, { x, y }: Position) {
  const { world, room } = colony;
  world.remove(colony.own('extension')[0]);
  room.addSite('extension', { x, y }, { progress: 2990 });
  const beside = colony.freeTiles().find(tile => Math.max(Math.abs(tile.x - x), Math.abs(tile.y - y)) === 2);
  room.addCreep(['work', 'carry', 'carry', 'move'], beside!, { store: { energy: 100 } });

  await world.runUntil(() => room.find({ type: 'extension', x, y }).length > 0, 100);

  colony.expectNoErrors();
}

describe('traffic', () => {
  it('moves an idle creep off a site', async () => {
    const colony = await grownColony();
    await expectBuiltAt(colony, colony.room.addCreep(['move'], colony.freeTiles()[25]));
  });

  it('moves a working creep off a site', async () => {
    const colony = await grownColony();
    const upgrader = () => colony.own('creep').find(creep => creep.actionLog?.upgradeController);
    await colony.world.runUntil(upgrader, 200);
    await expectBuiltAt(colony, upgrader()!);
  });

  it('takes a miner and a hauler round a wall to the far side of a source', async () => {
    const world = await World.open();
    // The source is in a wall, and home is to the east of it.
    const wall = Array(6).fill('..#.........');
    const { a, h, m } = world.draw(HOME, [...wall, 'hmS.....a..C', ...wall].join('\n'), { rest: 'plain' });
    const colony = Colony.settle(world, HOME, { at: a[0] });
    const { room } = colony;
    const [source] = room.find({ type: 'source' });
    colony.updateAll(['spawn'], { store: { energy: 0 } });
    const miner = room.addCreep([['work', 5] as const, ['move', 5] as const], m[0]);
    const isSeated = ({ x, y }: Position) => x > source.x && rangeOf({ x, y }, source) === 1;

    await world.runUntil(() => isSeated(world.refresh(miner)!), 40);
    colony.removeAll('energy');
    const hauler = room.addCreep(['carry', 'move'], h[0]);
    await world.runUntil(() => world.refresh(hauler)!.store?.energy, 40);

    colony.expectNoErrors();
  });

  it("walks through another player's creep in safe mode", async () => {
    const world = await World.open({ raids: false });
    const { a, b, c } = world.draw(HOME, ['...######', 'a...b..cS', 'C..######'].join('\n'));
    const colony = Colony.settle(world, HOME, { at: a[0] });
    const miner = colony.room.addCreep(['work', 'move'], { x: a[0].x + 1, y: a[0].y });
    colony.room.addCreep(['tough'], b[0], { user: '2' });

    await world.runUntil(() => rangeOf(world.refresh(miner)!, c[0]) === 0, 20);

    colony.expectNoErrors();
  });

  longIt("moves a creep off the spawn's only free tile", async () => {
    const world = await World.open();
    const drawing = `
      ###.......S
      #ab........
      ###.......C`;
    const { a, b } = world.draw(HOME, drawing, { rest: 'plain' });
    const colony = Colony.settle(world, HOME, { at: a[0] });
    colony.room.addCreep(['move'], b[0]);

    await world.runUntil(() => colony.room.find({ type: 'creep', spawning: false }).length > 1, 25);

    await colony.worksWithin(1500);
    colony.expectNoErrors();
  });

  longIt('keeps flowing both ways through a one-tile corridor', async () => {
    const world = await World.open();
    const drawing = `
      S....########.........
      ..h..########..h......
      ..h...h..i.h......a...
      ..h..########..h......
      S....########........C`;
    const { a, h, i } = world.draw(HOME, drawing);
    const colony = Colony.settle(world, HOME, { at: a[0] });
    for (const position of h) colony.room.addCreep(['carry', 'move'], position);
    colony.room.addCreep(['move'], i[0]);
    await colony.worksWithin(1500);

    // All of the energy that is spent has come through the corridor.
    for (let period = 0; period < 4; period++) {
      const before = colony.upgraded;
      await world.run(150);
      expect(colony.upgraded - before, `upgraded in period ${period}`).to.be.above(50);
    }
    colony.expectNoErrors();
  });

  longIt('mines a source two tiles from an exit, with no bouncing between rooms', async () => {
    const world = await World.open();
    const drawing = `
      ##..........
      e...........
      ..S....a...C
      ............
      ##..........`;
    const { a, e } = world.draw(HOME, drawing, { at: { x: 0, y: 20 }, rest: 'plain' });
    world.draw(WEST_OF_HOME, '...\n...\n...', { at: { x: 47, y: 21 }, rest: 'plain' });
    const colony = Colony.settle(world, HOME, { at: a[0] });
    colony.room.addCreep(['carry', 'move'], e[0]);
    const lastRoom = new Map<string, string>();
    const crossings = new Map<string, number>();

    for (let tick = 0; tick < 500; tick++) {
      await world.step();
      for (const { _id, room } of colony.player.find({ type: 'creep' })) {
        if ((lastRoom.get(_id) ?? HOME) !== room) crossings.set(_id, (crossings.get(_id) ?? 0) + 1);
        lastRoom.set(_id, room);
      }
    }

    // Out and back once is an errand.
    expect(Math.max(0, ...crossings.values())).to.be.at.most(2);
    expect(colony.harvested).to.be.above(2000);
    expect(colony.upgraded).to.be.above(0);
    colony.expectNoErrors();
  });
});
