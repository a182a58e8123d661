import { expect } from 'chai';
import { square } from '../../sim/geometry/terrain';
import { pushedWith } from './support/bot';
import { foreignBase, PLAIN, savingsIn } from './support/foreign-bases';
import { longIt } from './support/long';
import { openMarket, ordersOf, placeOrder, setCredits } from './support/market';
import { IDLE } from './support/scripts';
import { rangeOf, said } from './support/war';
import { heldIn, stock } from './support/works';

/** Longer than Picket takes to come round to the market. */
const MARKET_TICKS = 70;

async function baseWithBid() {
  const base = await foreignBase(PLAIN);
  openMarket(base.world, { H: 10 }, [{ type: 'buy', resourceType: 'H', price: 10 }]);
  return base;
}

describe('the inheritance', () => {
  it('is not sold because the player places a buy order later', async () => {
    const base = await baseWithBid();
    stock(base.world, base.room, 'terminal', { H: 60_000 });
    await base.world.run(2);
    placeOrder(base.world, base.player.id, base.room.name, 'buy', 'H', 50_000);

    await base.world.run(MARKET_TICKS);

    expect(savingsIn(base).totals.H).to.equal(60_000);
  });

  longIt("is not sold beside an order of Picket's for what it has earned since", async () => {
    const base = await foreignBase(PLAIN);
    const { world, room, player } = base;
    openMarket(world, { H: 10 }, [{ type: 'buy', resourceType: 'H', price: 9.5 }]);
    setCredits(world, player.id, 100_000);
    stock(world, room, 'terminal', { H: 60_000 });
    await player.console("bot.set('marketOrders', true)");
    await world.run(2);
    stock(world, room, 'terminal', { H: 62_000 });

    await world.run(3 * MARKET_TICKS);

    expect(ordersOf(world, player.id).map(({ remainingAmount }) => remainingAmount)).to.eql([2000]);
  });

  longIt('takes in what a buy order brings', async () => {
    const base = await baseWithBid();
    const { world, player, room } = base;
    const { _id } = placeOrder(world, player.id, room.name, 'buy', 'H', 70_000);
    await world.run(55);
    world.engine.storage.update('market.orders', _id, { remainingAmount: 10_000, amount: 10_000 });
    stock(world, room, 'terminal', { H: 60_000 });

    await world.run(MARKET_TICKS);

    expect(savingsIn(base).totals.H).to.equal(60_000);
  });

  longIt('is taken again, and asked for again, when Picket returns after another bot', async () => {
    const base = await baseWithBid();
    await base.player.console('bot.release()');
    base.world.skip(2000);
    stock(base.world, base.room, 'terminal', { H: 60_000 });

    await base.world.run(MARKET_TICKS);

    expect(savingsIn(base).totals.H).to.equal(60_000);
    expect(base.printed()).to.match(/Kept:.* 60000 H/);
  });

  longIt("is fetched out of a former owner's terminal before that is cleared away", async () => {
    const base = await foreignBase(PLAIN);
    const { world, room, player } = base;
    const [terminal] = base.own('terminal');
    world.update(terminal, { user: world.join('Former', IDLE).id, store: { energy: 0, XGH2O: 1500 } });

    await world.runUntil(() => (base.fillStores(), !world.refresh(terminal)), 1000);
    await world.run(30);

    expect(said(player, 'A former owner left resources in 1 × terminal')).to.equal(true);
    expect(savingsIn(base).totals.XGH2O).to.equal(1500);
    expect(heldIn(room, 'XGH2O', 'ruin')).to.equal(0);
  });

  longIt('of energy goes neither into the walls nor into the nuker, until it is released', async () => {
    const base = await foreignBase({ ...PLAIN, hasWall: true }, 1, pushedWith({ remotes: false }));
    const { world, room, player } = base;
    stock(world, room, 'storage', { energy: 800_000 });
    stock(world, room, 'nuker', { G: 5000 });
    const stored = () => heldIn(room, 'energy');
    const inherited = stored();

    await world.run(1500);
    // It pays for the creeps, and for finishing the base and closing its wall.
    expect(inherited - stored()).to.be.below(50_000);
    expect(heldIn(room, 'energy', 'nuker')).to.equal(0);
    expect(base.built.filter(wall => Number(world.refresh(wall)?.hits) > 3_000_000)).to.eql([]);

    await player.console('bot.release()');
    await world.runUntil(() => heldIn(room, 'energy', 'nuker') > 10_000, 900);
    base.expectNoErrors();
  });

  longIt('stays in a storage that only a sealed manager reaches, while the colony works without it', async () => {
    const base = await foreignBase({ ...PLAIN, shape: 'bunker' });
    const { world, room } = base;
    const [storage] = base.own('storage');
    const middle = { x: storage.x + 1, y: storage.y + 1 };
    for (const at of square(storage, 1).filter(near => rangeOf(near, middle) === 2))
      room.addStructure('constructedWall', at, { hits: 1000 });
    room.addCreep([['carry', 32]], middle, { name: 'Manager' });

    await world.runUntil(() => base.harvested > 500, 300);

    expect(base.printed())
      .to.include('No creep can walk to its storage')
      .and.match(/Left idle.*: 1\./);
    base.expectNoErrors();
  });
});
