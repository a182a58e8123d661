import { expect } from 'chai';
import { picketAfter } from './support/bot';
import { longIt } from './support/long';
import { openMarket } from './support/market';
import { MINERALS, each, heldIn, openWorks, stock } from './support/works';

describe('trade', () => {
  longIt('moves energy between terminals that are full of minerals, with no market', async () => {
    const works = await openWorks(true);
    const { world, room, branch } = works;
    await works.set({ buy: true, createOperators: true });
    works.player.upload(picketAfter(`for (const name of ['market', 'powerCreeps', 'gpl']) delete Game[name]`));
    for (const full of [room, branch]) stock(world, full, 'terminal', { energy: 0, ...each(['H', 'O', 'Z'], 100_000) });
    stock(world, branch, 'storage', { energy: 1000 });

    await world.runUntil(() => heldIn(branch, 'energy') > 12_000, 300);

    works.expectNoErrors();
  });

  longIt('shares out a mineral, and gives a besieged colony its boosts', async () => {
    const works = await openWorks(true);
    const { world, branch } = works;
    await works.set({ labs: false });
    works.stock('terminal', { U: 6000, XUH2O: 2000 });

    await world.runUntil(() => heldIn(branch, 'U') >= 2000, 200);
    expect(heldIn(branch, 'XUH2O')).to.equal(0);
    const user = world.join('Raider', { main: '' }).id;
    const body = ['attack', ...Array(49).fill('heal')];
    const raid = () =>
      branch.addCreep(body, branch.find({ type: 'mineral' })[0], { user, name: `raider${world.time}` });
    await world.runUntil(
      () => (
        world.find({ type: 'creep', user }).length === 0 && raid(),
        heldIn(branch, 'XUH2O', 'terminal', 'storage', 'lab', 'creep') > 0
      ),
      100,
    );

    works.expectNoErrors();
  });

  longIt('buys only when allowed, under the cap and at the usual price, and places no order', async () => {
    const works = await openWorks();
    const { world, player } = works;
    world.engine.storage.update('users', player.id, { money: 1e12 });
    const asks = MINERALS.map(resourceType => ({ type: 'sell', resourceType, price: resourceType === 'X' ? 500 : 2 }));
    openMarket(world, each(MINERALS, 2), asks);
    const spent = async () => 1e9 - Number(await player.evaluate('Game.market.credits'));
    await world.run(130);
    expect(await spent()).to.equal(0);

    await works.set({ buy: true, spendingCap: 9000 });
    await world.run(600);

    expect(await spent()).to.be.within(8000, 9000);
    expect(works.held('X', 'terminal', 'storage', 'lab')).to.equal(0);
    expect(await player.evaluate('Game.market.orders')).to.eql({});
    works.expectNoErrors();
  });

  longIt('sells its surplus at the best bid, and makes a commodity that is worth more than its parts', async () => {
    const works = await openWorks();
    const { world, player } = works;
    const bids = [
      { resourceType: 'K', price: 0.1 },
      { resourceType: 'K', price: 2 },
      { resourceType: 'wire', price: 100 },
    ];
    openMarket(
      world,
      { K: 2, U: 2, utrium_bar: 12, silicon: 5, wire: 100 },
      bids.map(bid => ({ ...bid, type: 'buy' })),
    );
    await works.set({ labs: false, minerals: false });
    works.stock('terminal', { K: 6000, silicon: 1000 });
    works.stock('storage', { K: 18_400, U: 8000 });
    const sales = async () =>
      (await player.evaluate('Game.market.outgoingTransactions.map(t => t.resourceType + t.order.price)')) as string[];

    await world.run(700);

    expect([...new Set(await sales())]).to.have.members(['K2', 'wire100']);
    expect(works.held('K')).to.be.at.least(20_000);
    works.expectNoErrors();
  });
});
