import { expect } from 'chai';
import { foreignBase, savingsIn, styleOf } from './support/foreign-bases';
import { longIt } from './support/long';
import { openMarket, placeOrder } from './support/market';
import { heldIn } from './support/works';

const [first, count] = (process.env.PICKET_BASES ?? '1 8').split(' ').map(Number);

const SOLD = ['power', 'H', 'O', 'Z', 'silicon', 'battery', 'wire', 'utrium_bar', 'ops', 'device', 'energy'];

describe('a generated foreign base', () => {
  for (let seed = first; seed < first + count; seed++) {
    const style = styleOf(seed);
    longIt(`is reported, worked and kept whole: ${seed} ${JSON.stringify(style)}`, async () => {
      const base = await foreignBase(style, seed);
      const { world, player, room } = base;
      openMarket(
        world,
        Object.fromEntries(SOLD.map(type => [type, 10])),
        SOLD.map(resourceType => ({ type: 'buy', resourceType, price: 10 })),
      );
      placeOrder(world, player.id, room.name, 'sell', 'Z', 50_000);
      room.addCreep(
        [
          ['carry', 10],
          ['move', 5],
        ],
        base.freePlot(),
        { name: 'Mule', store: { energy: 0, XKHO2: 500 } },
      );
      room.addCreep([['work', 5], 'move'], base.freePlot(), { name: 'Drill' });
      room.addCreep(['heal', 'move'], base.freePlot(), { name: 'Medic' });
      player.memory = {
        creeps: { Mule: { role: 'mule' } },
        rooms: { [room.name]: { paths: 'x'.repeat(seed % 2 ? 50_000 : 500) } },
      };
      const before = savingsIn(base);

      await world.step();
      const report = base.printed();
      expect(report).to.include(`${room.name}, RCL ${style.level}: `);
      for (const type of new Set(base.built.map(({ type }) => type)))
        expect(report).to.include(` ${base.built.filter(other => other.type === type).length} × ${type}`);
      for (const [resource, amount] of Object.entries({ ...before.totals, energy: 600_000 }))
        expect(report).to.match(new RegExp(`Kept:.* ${amount} ${resource}[,.]`));
      expect(report).to.include(`sell 50000 Z at 50 in ${room.name}`).and.include('1 × hauler, 1 × miner');
      expect(report)
        .to.match(/Left idle.*: 1\./)
        .and.match(/Foreign Memory\n.* rooms \(\d+ KB\), creeps/);
      expect(report).to.include('bot.release()').and.include("bot.clearMemory('confirm')");
      expect(report.includes('Public ramparts')).to.equal(base.built.some(({ isPublic }) => isPublic));

      // Without a pair of links, the upgraders share the haulers with the builders.
      const hasLinks = style.links.storage && Number(style.links.controller) <= 4;
      await world.run(700);
      const { upgraded, harvested } = base;
      await world.run(300);

      expect((base.upgraded - upgraded) / 300, 'control points a tick').to.be.at.least(
        style.level === 8 && hasLinks ? 14 : 12,
      );
      expect(base.harvested - harvested, 'mined').to.be.at.least(2500 * room.find({ type: 'source' }).length);
      expect(base.demolished()).to.eql([]);
      const { totals } = savingsIn(base);
      expect(totals[before.dug] ?? 0).to.be.at.least(before.totals[before.dug] ?? 0);
      expect({ ...totals, [before.dug]: 0 }).to.eql({ ...before.totals, [before.dug]: 0 });
      expect(heldIn(room, 'Z', 'terminal'), 'for the order').to.be.at.least(50_000);
      expect(heldIn(room, 'XKHO2'), "the mule's load").to.equal(500);
      expect(base.printed().match(/Picket has run/g)).to.have.length(1);
      expect(base.printed().match(/.*refused.*/g)).to.equal(null);
      base.expectNoErrors();
    });
  }
});
