import { expect } from 'chai';
import { picketAfter } from './support/bot';
import { addTerminalOwner, creditsOf, openMarket, ordersOf, setCredits } from './support/market';
import { said } from './support/war';
import { openWorks } from './support/works';
import { longIt } from './support/long';

/**
 * Picket, with the tick that first calls this method ended as the game ends one for CPU: nothing more is saved. The
 * seeded engine stops no script, so the later saves of that tick are thrown away instead.
 */
const cutAt = (owner: string, method: string, when: 'before' | 'after') =>
  picketAfter(`
    const owner = ${owner}, real = owner.${method}.real || owner.${method};
    owner.${method} = Object.assign(function (...args) {
      if (global.wasCut) return real.apply(this, args);
      global.wasCut = true;
      console.log('The tick is cut.');
      global.RawMemory = Object.create(RawMemory, { set: { value() {} } });
      return ${when === 'after' ? 'real.apply(this, args)' : 'OK'};
    }, { real })`);

for (const when of ['before', 'after'] as const)
  describe(`a tick that is ended just ${when} its intent`, () => {
    let works: Awaited<ReturnType<typeof openWorks>>;

    beforeEach(async () => {
      works = await openWorks();
      setCredits(works.world, works.player.id, 1e6);
    });

    afterEach(() => {
      expect(said(works.player, 'The tick is cut.')).to.equal(true);
      works.expectNoErrors();
    });

    const AT_REST = { labs: false, minerals: false, factory: false };

    longIt('fires one nuke for one order, and tells of it', async () => {
      const { world, player } = works;
      const target = addTerminalOwner(world, 'Eve', 'W2N2').room;
      const outpost = player.settle('W7N2', { spawnName: 'Second' });
      outpost.setLevel(8);
      const [{ x, y }] = outpost.find({ type: 'spawn' });
      outpost.addStructure('nuker', { x: x + 1, y }, { cooldownTime: 0 });
      for (const nuker of player.find({ type: 'nuker' })) world.update(nuker, { store: { energy: 300_000, G: 5000 } });
      player.upload(cutAt('StructureNuker.prototype', 'launchNuke', when));

      expect(await player.console(`bot.nuke('${target.name}')`)).to.include('will be nuked');
      await world.run(20);

      expect(target.find({ type: 'nuke' })).to.have.length(1);
      expect((await player.console("bot.log('nuke')")).match(/A nuke lands/g)).to.have.length(1);
    });

    longIt('sends a delivery once', async () => {
      const { world, player } = works;
      const ada = addTerminalOwner(world, 'Ada', 'W2N2');
      player.upload(cutAt('StructureTerminal.prototype', 'send', when));
      await works.set(AT_REST);
      works.stock('terminal', { Z: 6000 });

      await player.console("bot.send('Z', 1000, 'W2N2')");
      await world.runUntil(() => ada.held('Z') > 0, 150);
      await world.run(40);

      expect(ada.held('Z')).to.equal(1000);
      expect(await player.console('bot.status()')).not.to.include('Sending');
    });

    longIt('spends the cap once', async () => {
      const { world, player } = works;
      openMarket(world, { K: 10 }, [{ type: 'sell', resourceType: 'K', price: 10 }]);
      player.upload(cutAt('Game.market', 'deal', when));
      await works.set({ ...AT_REST, buy: true, stock: { K: 9000 }, spendingCap: 10_000 });

      await world.run(130);

      expect(creditsOf(world, player.id)).to.equal(990_000);
    });

    longIt('places one order, which stays its own', async () => {
      const { world, player } = works;
      openMarket(world, { K: 10 }, []);
      player.upload(cutAt('Game.market', 'createOrder', when));
      await works.set({ ...AT_REST, buy: true, marketOrders: true, stock: { K: 1000 } });

      await world.run(130);

      expect(ordersOf(world, player.id)).to.have.length(1);
      expect(await player.console('bot.stock()'))
        .to.include('buy 1000 K at 9')
        .and.include('450 were spent');
    });
  });
