import { expect } from 'chai';
import { square } from '../../sim/geometry/terrain';
import { World } from '../../sim/world/world';
import { pushedWith } from './support/bot';
import { Colony, grownColony, HOME } from './support/colony';
import { foreignBase, PLAIN, savingsIn } from './support/foreign-bases';
import { fortAt } from './support/fort';
import { longIt } from './support/long';
import { openMarket, placeOrder } from './support/market';
import { script } from './support/scripts';
import { rangeOf, said } from './support/war';
import { heldIn, stock } from './support/works';

const AT_HOME = { remotes: false };

describe('taking over an account', () => {
  it('spares an ally from the first tick, by the settings that were pushed', async () => {
    const base = await foreignBase(PLAIN, 1, pushedWith({ allies: ['Ada'], ...AT_HOME }));
    const { world, player, room } = base;
    const [friend, foe] = ['Ada', 'Eve'].map(name =>
      room.addCreep(['attack', 'move'], base.freePlot(), { user: world.join(name, script('')).id, name }),
    );

    await world.run(10);

    expect([world.refresh(friend)?.hits, world.refresh(foe)]).to.eql([200, undefined]);
    await player.console("bot.set('remotes', true)");
    expect(await player.console('bot.settings()'))
      .to.match(/^allies = .*Ada.*\(from picket.json\)$/m)
      .and.match(/^remotes = true.*\(from the console, over false from picket.json\)$/m)
      .and.match(/^expand = true.*\(default\)$/m);
    await player.console("bot.set('allies', ['Bo'])");
    player.resetGlobal();
    await world.step();
    expect(said(player, 'picket.json has Ada in allies, but the console took that off')).to.equal(true);
    expect(await player.console("bot.set('remotes')")).to.equal('remotes = false');
  });

  for (const controller of [2, 3, 4])
    (controller === 4 ? it : longIt)(
      `upgrades 15 a tick from a link ${controller} tiles from the controller`,
      async () => {
        const base = await foreignBase(
          { ...PLAIN, links: { ...PLAIN.links, controller } },
          controller,
          pushedWith(AT_HOME),
        );
        const link = base.built.find(one => one.type === 'link' && rangeOf(one, base.room.controller) === controller)!;
        await base.world.run(500);
        const { upgraded } = base;

        await base.world.runUntil(() => base.world.refresh(link)!.store!.energy > 0, 100);
        const start = base.world.time;
        await base.world.run(200);

        expect((base.upgraded - upgraded) / (base.world.time - start)).to.be.at.least(14.5);
      },
    );

  longIt('keeps the savings, sells and burns them once released, and logs each deal', async () => {
    const base = await foreignBase({ ...PLAIN, hasGoods: true }, 1, pushedWith(AT_HOME));
    const { world, player, room } = base;
    const bids = ['power', 'H', 'Z', 'wire'];
    openMarket(
      world,
      Object.fromEntries(bids.map(type => [type, 10])),
      bids.map(resourceType => ({ type: 'buy', resourceType, price: 10 })),
    );
    placeOrder(world, player.id, room.name, 'sell', 'Z', 88_000);
    const { totals } = savingsIn(base);

    await world.run(300);
    expect(savingsIn(base).totals).to.eql(totals);
    expect(await player.console('bot.status()')).to.include('bot.report()');

    expect(await player.console("bot.release('h')")).to.include('60000 H');
    await world.runUntil(() => said(player, ' H at 10, for '), 200);
    expect({ ...savingsIn(base).totals, H: totals.H }).to.eql(totals);

    await player.console('bot.release()');
    await world.runUntil(
      () => said(player, 'power at 10') && room.find({ type: 'lab', cooldownTime: { $gt: 0 } }).length > 0,
      600,
    );
    expect(world.engine.storage.find<{ power: number }>('users', { _id: player.id })[0].power).to.be.above(0);
    expect(heldIn(room, 'Z', 'terminal')).to.be.at.least(88_000);
    base.expectNoErrors();
  });

  longIt('drops nothing from a storage and a terminal that are both full', async () => {
    const base = await foreignBase(PLAIN, 1, pushedWith(AT_HOME));
    stock(base.world, base.room, 'storage', { energy: 100_000, H: 900_000 });
    stock(base.world, base.room, 'terminal', { energy: 0, O: 300_000 });

    await base.world.run(500);

    expect(savingsIn(base).totals).to.include({ H: 900_000, O: 300_000 });
    expect(base.harvested).to.be.above(3000);
  });

  longIt('sells what it has earned itself, and keeps as much as it found', async () => {
    const base = await foreignBase(PLAIN, 1, pushedWith({ ...AT_HOME, factory: false, labs: false }));
    const { world, room } = base;
    openMarket(world, { H: 10 }, [{ type: 'buy', resourceType: 'H', price: 10 }]);
    stock(world, room, 'storage', { H: 60_000 });
    await world.step();
    stock(world, room, 'storage', { H: 63_000 });

    await world.run(500);

    expect(savingsIn(base).totals.H).to.equal(60_000);
  });

  it('goes on selling on an account that ran the last release', async () => {
    const base = await foreignBase(PLAIN);
    openMarket(base.world, { H: 10 }, [{ type: 'buy', resourceType: 'H', price: 10 }]);
    stock(base.world, base.room, 'terminal', { H: 60_000 });
    base.player.memory = { picket: { version: 1, settings: AT_HOME } };

    await base.world.runUntil(() => said(base.player, ' H at 10, for '), 130);

    expect(said(base.player, 'bot.report()')).to.equal(false);
  });

  it('closes a public rampart before an attacker gets over it', async () => {
    const fort = await fortAt(5);
    fort.updateAll(['rampart'], { isPublic: true });
    fort.updateAll(['tower'], { store: { energy: 0 } });
    const walker = script('for (const creep of _.values(Game.creeps)) creep.move(RIGHT);');
    const [raider] = fort.raid(
      [
        [
          ['tough', 20],
          ['move', 25],
          ['attack', 5],
        ],
      ],
      walker,
    );
    const wall = Math.min(...fort.own('rampart').map(({ x }) => x));

    for (let tick = 0; tick < 30; tick++) {
      await fort.world.step();
      expect(fort.world.refresh(raider)?.x ?? 0).to.be.below(wall);
    }
    expect(fort.own('rampart').filter(({ isPublic }) => isPublic)).to.eql([]);
  });

  longIt('starts again at RCL 6 with 8 extensions, a storage, a terminal and no creep', async () => {
    const colony = Colony.settle(await World.open({ raids: false }));
    const { world, room } = colony;
    room.setLevel(6);
    const plots = square(colony.spawn, 2).filter(at => rangeOf(at, colony.spawn) === 2 && (at.x + at.y) % 2 === 0);
    for (const at of plots.slice(0, 8)) room.addStructure('extension', at);
    const [storage, terminal] = colony
      .freeTiles()
      .filter(at => rangeOf(at, colony.spawn) === 4)
      .filter((_at, i) => i % 3 === 0);
    room.addStructure('storage', storage, { store: { energy: 100_000 } });
    room.addStructure('terminal', terminal);

    await world.runUntil(() => (colony.player.record.counters.energyConstruction ?? 0) > 1000, 700);

    colony.expectNoErrors();
  });

  longIt('spawns smaller bodies where extensions are sealed in', async () => {
    const colony = await grownColony();
    const { world, room } = colony;
    const [pocket] = colony
      .freeTiles()
      .filter(at => square(at, 1).every(near => room.find(near).length === 0))
      .slice(-1);
    for (const extension of colony.own('extension').slice(0, 1))
      world.update(extension, { ...pocket, store: { energy: 0 } });
    for (const at of square(pocket, 1).filter(near => rangeOf(near, pocket) === 1))
      room.add(at, { type: 'constructedWall', hits: 1, hitsMax: 1 });
    const spent = () => colony.player.record.counters.energyCreeps;
    const before = spent();

    await world.run(900);

    expect(spent() - before).to.be.above(5000);
  });

  describe('bot.rebuild', () => {
    longIt('says what it moves, waits, shows in the status, and can be cancelled', async () => {
      const base = await foreignBase({ ...PLAIN, level: 6 }, 1, pushedWith(AT_HOME));
      const { world, player, room } = base;
      const rebuild = (more = '') => player.console(`bot.rebuild('${room.name}'${more})`);
      await world.run(50);
      expect(await rebuild(', false')).to.equal(`${room.name} is not being rebuilt.`);

      expect(await rebuild()).to.include('40 × extension');
      await world.runUntil(() => said(player, 'the rebuild of'), 300);
      const sites = base.own('constructionSite');
      expect(base.printed()).to.match(/It moves .*\d+ × extension/);
      expect(await player.console('bot.status()')).to.match(/Rebuild +begins in 9\d ticks/);
      await world.run(90);
      expect(await rebuild(', false')).to.include('cancelled');
      expect(
        sites.filter(
          site =>
            !world.refresh(site) &&
            site.progress === 0 &&
            room.find({ x: site.x, y: site.y, type: site.structureType }).length === 0,
        ),
      ).to.eql([]);
      await world.runUntil((start => () => (room.finishSites(), world.time > start + 150))(world.time), 200);
      expect(base.demolished()).to.eql([]);

      await rebuild();
      await world.runUntil(() => (room.finishSites(), base.demolished().length > 0), 600);
      expect(await player.console('bot.status()')).to.include('under way');
      await rebuild(', false');
      const demolished = base.demolished();
      await world.runUntil((start => () => (room.finishSites(), world.time > start + 150))(world.time), 200);
      expect(base.demolished()).to.eql(demolished);
      base.expectNoErrors();
    });
  });

  for (const room of ['W2N8', HOME])
    it(`drops the old life's orders, claims and grudges after a respawn in ${room}`, async () => {
      const { world, player } = await grownColony();
      await player.console("bot.set('allies', ['Ada']), bot.attack('W7N9')");
      const { picket } = player.memory as { picket: { orders: object } };
      expect(picket.orders).to.have.key('W7N9');
      const rest = {
        grudges: { Eve: world.time + 5000 },
        nukeOrders: { W1N1: { until: world.time + 1000 } },
        abandoning: { [HOME]: { due: world.time + 99 } },
      };
      player.memory = { picket: { ...picket, ...rest, claims: { W8N3: { since: world.time, claimers: [] } } } };

      player.evict();
      player.settle(room);
      await world.step();

      const now = (player.memory as { picket: Record<string, object> }).picket;
      for (const name of ['orders', 'claims', ...Object.keys(rest)]) expect(now[name] ?? {}, name).to.eql({});
      expect(now.settings).to.eql({ allies: ['Ada'] });
    });

  it('takes the loss of every creep for no respawn', async () => {
    const colony = await grownColony();
    await colony.player.console("bot.attack('W7N9')");
    colony.removeAll('creep');
    await colony.world.run(3);
    expect(await colony.player.console('bot.status()')).to.include('attack W7N9');
  });
});
