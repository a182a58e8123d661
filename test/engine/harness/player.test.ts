import { expect } from 'chai';
import { World } from '../../../sim/world/world';
import { failureOf } from '../support/failure';
import { IDLE, script } from '../support/scripts';

describe('a player', () => {
  async function settled(modules = IDLE) {
    const world = await World.open();
    const player = world.join('Ada', modules, { cpu: 30, gcl: 3 });
    return { world, player, room: player.settle('W7N3', { spawnName: '巣' }) };
  }

  it('starts as a new account does', async () => {
    const { player } = await settled();
    const spawn = `Game.spawns['巣']`;
    const facts = `[Game.cpu.limit, Game.gcl.level, ${spawn}.store.energy, ${spawn}.room.controller.safeMode]`;
    expect(await player.evaluate(facts)).to.eql([30, 3, 300, 20_000]);
  });

  it('has Memory that a test can read and write', async () => {
    const { world, player } = await settled(script('Memory.n++'));
    player.memory = { n: 41 };
    await world.step();
    expect(player.memory).to.eql({ n: 42 });
  });

  it('keeps its heap until a global reset', async () => {
    const { world, player } = await settled(script('console.log(global.n = (global.n || 0) + 1)'));
    await world.run(2);
    player.resetGlobal();
    await world.step();
    expect(player.record.log.map(line => line.text)).to.eql(['1', '2', '1']);
  });

  it('answers on the console, or says why not', async () => {
    const { player } = await settled();
    expect(await player.console(`'1 < ' + 2`)).to.equal('1 < 2');
    expect(await failureOf(player.console('missing'))).to.include('missing is not defined');
  });

  it('has errors recorded, whether thrown or logged', async () => {
    const { world, player } = await settled(
      script(`console.log('fine'); console.log(new TypeError('logged').stack); throw new Error('thrown');`),
    );
    await world.step();
    const headlines = player.record.errors.map(({ text }) => text.split('\n')[0]);
    expect(headlines).to.eql(['TypeError: logged', 'Error: thrown']);
  });

  it('pays for intents from a bucket that a test can set', async () => {
    const { world, player } = await settled(
      script(`console.log(Game.cpu.bucket); Game.spawns['巣'].spawnCreep([MOVE], 'a')`),
    );
    player.bucket = 1234;
    await world.step();
    expect(player.record.log[0].text).to.equal('1234');
    expect(player.record.cpu[0]).to.include({ intents: 0.2, bucket: player.bucket });
  });

  it('can be evicted and settle elsewhere, with Memory kept', async () => {
    const { world, player, room } = await settled();
    player.memory = { kept: true };
    player.evict();
    await world.run(2);
    player.settle('W2N8');

    expect(await player.evaluate('[Object.keys(Game.rooms), Memory.kept]')).to.eql([['W2N8'], true]);
    expect(room.level).to.equal(0);
  });
});
