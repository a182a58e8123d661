import { expect } from 'chai';
import { runBackendJob } from '../../../sim/backend/jobs';
import { INVADER, KEEPER } from '../../../sim/engine/objects';
import { addStronghold } from '../../../sim/npc/stronghold';
import { World } from '../../../sim/world/world';
import { failureOf } from '../support/failure';
import { IDLE } from '../support/scripts';

/** Plays the one tick after which the jobs that are due at `time` run. */
async function jumpTo(world: World, time: number) {
  world.skip(time - 1 - world.time);
  await world.step();
}

function mineHeavily(world: World) {
  const room = world.join('Ada', IDLE).settle('W7N3');
  world.update(room.find({ type: 'source' })[0], { invaderHarvested: 100_000 });
  return room;
}

describe("the backend's timed jobs", () => {
  it('raid a room of the stock world that has been mined, once', async () => {
    const world = await World.open();
    const room = mineHeavily(world);

    await jumpTo(world, 100);
    const [raider] = room.find({ type: 'creep', user: INVADER });

    expect(raider.name).to.match(/^invader_W7N3_/);
    expect(room.find({ type: 'source' }).map(source => source.invaderHarvested)).to.eql([0, 0]);
  });

  it('send no raid into a sector with no stronghold', async () => {
    const world = await World.open({ raids: false });
    mineHeavily(world);

    await runBackendJob(world, 'genInvaders');

    expect(world.find({ user: INVADER })).to.eql([]);
  });

  it('do not run in a quiet world', async () => {
    const world = await World.open({ raids: false });
    mineHeavily(world);
    const count = world.find({}).length;

    for (const time of [100, 2100, 84_000]) await jumpTo(world, time);

    expect(world.find({})).to.have.length(count);
  });

  it('do the same again with the same seed, and something else with another', async () => {
    async function outcome(seed: number) {
      const world = await World.open({ seed });
      mineHeavily(world);
      await jumpTo(world, 100);
      const made = world.find({ type: { $in: ['creep', 'invaderCore', 'deposit'] } });
      return made.map(({ type, room, x, y, name, level }) => [type, room, x, y, name, level]);
    }

    const first = await outcome(7);

    expect(await outcome(7)).to.eql(first);
    expect(await outcome(8)).not.to.eql(first);
  });

  it('place a stronghold among the keepers, which deploys unwatched and sends out a core that reserves', async () => {
    const world = await World.open();
    await jumpTo(world, 100);
    const [core] = world.find({ type: 'invaderCore' });
    expect(core.room).to.match(/^W[4-6]N[4-6]$/);

    world.skip(5000);
    await world.runUntil(() => world.find({ type: 'tower', room: core.room }).length, 20);
    await world.runUntil(() => world.find({ type: 'creep', user: KEEPER }).length === 32, 20);

    await jumpTo(world, 9300);
    const [lesser] = world.find({ type: 'invaderCore', level: 0 });
    await world.run(3);
    expect(world.room(lesser.room).controller.reservation).to.include({ user: INVADER });
  });

  it('put deposits and power banks on the highways, but not in a drawn room', async () => {
    const world = await World.open();
    world.draw('W0N5', '.', { rest: 'plain' });

    await jumpTo(world, 100);
    await jumpTo(world, 63_000);

    for (const type of ['deposit', 'powerBank']) {
      const rooms = world.find({ type }).map(({ room }) => room);
      expect(rooms).not.to.be.empty;
      expect(rooms).not.to.include('W0N5');
      for (const room of rooms) expect(room).to.match(/0N|0$/);
    }
  });

  it('play on where a drawn sector has no place for anything', async () => {
    const world = await World.open();
    for (const room of ['E5S5', 'E4S4']) world.draw(room, '.');

    await jumpTo(world, 100);

    expect(world.room('E4S4').find()).to.eql([]);
  });
});

describe('a stronghold that a test places', () => {
  it('deploys at once, and owns the controller', async () => {
    const world = await World.open({ raids: false });
    const room = world.room('W7N4');

    const core = await addStronghold(world, room, 2);
    await world.step();

    expect(world.refresh(core)).to.include({ level: 2, deployTime: null });
    expect(room.find({ type: 'tower' })).to.have.length(2);
    expect(room.controller.user).to.equal(INVADER);
  });

  it("is refused in a player's room, or at a level that does not exist", async () => {
    const world = await World.open({ raids: false });
    const room = world.join('Ada', IDLE).settle('W7N3');

    expect(await failureOf(addStronghold(world, room, 1))).to.include('room occupied');
    expect(await failureOf(addStronghold(world, world.room('W7N4'), 6))).to.include('1 to 5');
  });
});
