import { expect } from 'chai';
import { addHistory } from '../../sim/npc/market';
import { addTerminalOwner, creditsOf, openMarket, ordersOf, setCredits } from './support/market';
import { script } from './support/scripts';
import { said } from './support/war';
import { MINERALS, WORKS, each, openWorks, stock } from './support/works';
import { longIt } from './support/long';

/** Longer than Picket takes to come round to the market. */
const MARKET_TICKS = 65;

const AT_REST = { labs: false, minerals: false, factory: false };

describe('deals', () => {
  let works: Awaited<ReturnType<typeof openWorks>>;
  beforeEach(async () => void (works = await openWorks()));
  afterEach(() => works.expectNoErrors());

  const spent = async () => Number(/(\d+) were spent/.exec(await works.player.console('bot.stock()'))?.[1]);

  for (const history of [{}, { H: 0.001, energy: 0.001 }] as Record<string, number>[])
    it(`give nothing away to the lowest bids, with the history ${JSON.stringify(history)}, and say so`, async () => {
      const { world, player } = works;
      openMarket(
        world,
        history,
        ['H', 'energy'].map(resourceType => ({ type: 'buy', resourceType, price: 0.001 })),
      );
      await works.set(AT_REST);
      works.stock('storage', { energy: 800_000, H: 60_000 });
      works.stock('terminal', { H: 6000 });

      await world.run(MARKET_TICKS);

      expect(await player.evaluate('Game.market.outgoingTransactions')).to.eql([]);
      expect(await player.console('bot.stock()')).to.match(/\d+ H waits: no bid is taken at under 0.500/);
    });

  it('take a low bid for a mineral that would be dropped', async () => {
    const { world, player } = works;
    openMarket(world, { H: 10 }, [{ type: 'buy', resourceType: 'H', price: 0.2 }]);
    await works.set(AT_REST);
    works.stock('storage', { energy: 400_000, H: 600_000 });
    works.stock('terminal', { energy: 30_000, H: 270_000 });

    await world.runUntil(() => said(player, 'H at 0.2'), MARKET_TICKS);
  });

  longIt('buy nothing at a price that a rival has written into the history, and the labs say so', async () => {
    const { world, player } = works;
    openMarket(
      world,
      {},
      MINERALS.map(resourceType => ({ type: 'sell', resourceType, price: 550 })),
    );
    for (const [i, mineral] of MINERALS.entries()) addHistory(world, mineral, 500, i % 2 ? { volume: 1 } : { days: 1 });
    setCredits(world, player.id, 1e6);
    await works.set({ buy: true, minerals: false });

    await world.run(MARKET_TICKS);

    expect(creditsOf(world, player.id)).to.equal(1e6);
    expect(await player.console(`bot.why('labs ${WORKS}')`)).to.match(/idle for lack of \d+ \w.*too little history/);
  });

  longIt('are neither logged nor counted when a nearer buyer wins, and are both when they are made', async () => {
    const { world, player } = works;
    openMarket(world, { K: 10 }, [{ type: 'sell', resourceType: 'K', price: 10 }]);
    const grab = `const [order] = Game.market.getAllOrders({ resourceType: 'K' }); Game.market.deal(order.id, 30000, 'W2N3')`;
    const rival = addTerminalOwner(world, 'Near', 'W2N3', script(`if (!Memory.rests) { ${grab} }`));
    stock(world, rival.room, 'terminal', { energy: 50_000 });
    for (const { id } of [player, rival]) setCredits(world, id, 1e6);

    const restock = () => {
      stock(world, world.room('W2N2'), 'terminal', { K: 30_000 });
      world.engine.storage.update('market.orders', ordersOf(world, 'Trader')[0]._id, {
        amount: 30_000,
        remainingAmount: 30_000,
      });
    };
    // The rival buys all that there is in every tick, so it also does so in the tick in which Picket tries.
    let isContested = true;
    world.watchers.push({
      before() {
        if (!isContested) return;
        restock();
        world.update(rival.room.find({ type: 'terminal' })[0], { store: { energy: 50_000 }, cooldownTime: 0 });
        setCredits(world, rival.id, 1e6);
      },
    });
    await world.run(3);
    await works.set({ ...AT_REST, buy: true, stock: { K: 1000 } });
    await world.run(MARKET_TICKS);
    expect([rival.held('K'), said(player, 'buys'), await spent()]).to.eql([30_000, false, 0]);
    isContested = false;

    rival.memory = { rests: true };
    restock();
    await world.runUntil(() => said(player, 'buys 1000 K at 10, for 10000 credits'), MARKET_TICKS);
    expect(await spent()).to.equal(10_000);
  });

  it('count only the fee of a buy order that the player cancels by hand', async () => {
    const { world, player } = works;
    openMarket(world, { K: 10 }, []);
    setCredits(world, player.id, 1e6);
    await works.set({ ...AT_REST, buy: true, marketOrders: true, stock: { K: 1000 } });
    await world.runUntil(() => said(player, 'places an order to buy 1000 K at 9'), MARKET_TICKS);

    await player.console("Game.market.cancelOrder(_.keys(Game.market.orders)[0]), bot.set('buy', false)");
    await world.run(MARKET_TICKS);

    expect([await spent(), said(player, 'buys'), said(player, 'is gone from the market')]).to.eql([450, false, true]);
  });

  it('do not sell what the player has bought by hand, until that is released', async () => {
    const { world, player } = works;
    openMarket(world, { K: 10 }, [
      { type: 'sell', resourceType: 'K', price: 12 },
      { type: 'buy', resourceType: 'K', price: 9 },
    ]);
    stock(world, world.room('W2N2'), 'terminal', each(MINERALS, 20_000));
    setCredits(world, player.id, 1e6);
    await works.set({ ...AT_REST, stock: { K: 0 } });
    await player.console(`Game.market.deal('${ordersOf(world, 'Trader')[0]._id}', 3000, '${WORKS}')`);

    await world.run(MARKET_TICKS + 10);
    expect([works.held('K', 'storage', 'terminal', 'creep'), await spent()]).to.eql([3000, 0]);

    expect(await player.console("bot.release('K')")).to.include('3000 K that you bought');
    await world.runUntil(() => said(player, 'sells 3000 K'), MARKET_TICKS);
  });
});
