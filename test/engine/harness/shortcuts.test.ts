import { expect } from 'chai';
import { Books, difference } from '../../../sim/world/books';
import { World } from '../../../sim/world/world';
import { grownColony, HOME } from '../support/colony';
import { script } from '../support/scripts';

async function settled(code: string, modules = {}) {
  const world = await World.open({ raids: false });
  const player = world.join('Script', { ...script(code), ...modules });
  return { world, player, room: player.settle(HOME) };
}

describe('a script', () => {
  it('sees each object as it is now, whether it has changed, come, gone or been out of sight', async () => {
    const seen = '_.flatten(_.map(Game.rooms, room => room.find(FIND_STRUCTURES, { filter: "ticksToDecay" })))';
    const { world, player, room } = await settled(`Memory.hits = _.map(${seen}, 'hits');`);
    const hits = async () => (await world.step(), (player.memory as { hits: number[] }).hits);
    const far = world.room('W8N3');
    const [here, there] = [room, far].map(each => each.addStructure('road', { x: 25, y: 25 }, { hits: 1000 }));
    expect([await hits(), await hits()]).to.eql([[1000], [1000]]);

    world.update(here, { hits: 900 });
    const scout = far.addCreep(['move'], there, { user: player.id });
    expect(await hits()).to.have.members([900, 1000]);
    world.remove(scout);
    world.remove(here);
    expect(await hits()).to.eql([]);
    world.update(there, { hits: 800 });
    far.addCreep(['move'], there, { user: player.id });
    expect(await hits()).to.eql([800]);
  });

  it('can require a module long after its first tick', async () => {
    const { world, player } = await settled(`if (Game.time % 5 === 0) Memory.late = require('late');`, {
      late: 'module.exports = 7;',
    });
    await world.run(5);
    expect(player.memory).to.eql({ late: 7 });
  });

  it('that is ended in mid-tick keeps its intents and its heap, and runs no finally', async () => {
    const { world, player } = await settled(`
      global.ticks = (global.ticks || 0) + 1;
      if (ticks === 2) Game.spawns.Spawn1.spawnCreep([MOVE], 'first');
      try { for (let i = 0; i < 1e5; i++) global.last = [i]; } finally { global.ended = (global.ended || 0) + 1; }`);
    await world.step();
    player.endNextTickAfter(1);
    await world.run(2);

    expect(player.record.errors.map(({ text }) => text).join()).to.match(/^Script execution timed out/);
    expect(player.find({ name: 'first' })).to.have.length(1);
    expect(await player.evaluate('[ticks, ended]')).to.eql([4, 3]);
  });

  it('that is ended at once does not hang the world, though a getter exports its loop', async () => {
    const world = await World.open({ raids: false });
    const main = "Object.defineProperty(exports, 'loop', { get: () => () => {} });";
    const player = world.join('Bundled', { main });
    player.settle('W7N3');
    await world.step();
    player.endNextTickAfter(0);
    await world.run(2);

    expect(player.record.errors.map(({ text }) => text).join()).to.match(/^Script execution timed out/);
  });
});

describe("a player's books", () => {
  it('account for all that is harvested', async () => {
    const { world, player } = await grownColony();
    const books = new Books(world, player);
    const before = books.read();
    await world.run(100);

    const { harvested, surplus, creeps, repairs, decayed, inRemotes, otherLosses } = difference(before, books.read());
    expect(surplus + creeps + repairs + decayed + inRemotes + otherLosses).to.be.closeTo(harvested, 1e-6);
    expect(Math.abs(otherLosses)).to.be.below(harvested / 20);
    expect(surplus).to.be.within(harvested / 4, harvested);
  });
});
