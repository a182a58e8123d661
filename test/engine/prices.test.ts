import { expect } from 'chai';
import { stampFortresses } from '../../sim/stamp/fortress';
import { hurry } from '../../sim/stamp/staffing';
import { World } from '../../sim/world/world';
import { PICKET } from './support/bot';
import { grownColony } from './support/colony';
import { longIt } from './support/long';
import { each, MINERALS, openWorks } from './support/works';

describe('prices', () => {
  longIt(
    'leave the poorest remotes when CPU is cut, say so, mine at home, and take them up again with more',
    async () => {
      const colony = await grownColony();
      const { world } = colony;
      for (let tick = 0; tick < 500; tick++) {
        colony.fillStores();
        await world.step();
      }
      const remotes = [...(await colony.player.console('bot.mines()')).matchAll(/^ +(W\d+N\d+) (\d+),(\d+) +\d/gm)]
        .filter(([, room]) => room !== colony.room.name)
        .map(([, room, x, y]) => `${room} ${x},${y}`);
      const isOutbid = new RegExp(`${remotes.at(-1)} +passed over: .*does not pay for its`);
      const lean = world.join('Picket', PICKET, { cpu: 6 });
      lean.bucket = 2000;

      await world.run(400);

      const mines = await lean.console('bot.mines()');
      expect(lean.record.log.map(({ text }) => text).join()).to.include('CPU is short');
      expect(mines).to.match(isOutbid);
      expect(Math.min(...lean.record.cpu.map(({ bucket }) => bucket))).to.be.above(1000);
      const left = () => colony.room.find({ type: 'source' }).map(({ invaderHarvested }) => Number(invaderHarvested));
      const before = left();
      await world.run(300);
      left().forEach((mined, i) => expect(mined - before[i]).to.be.above(2400));

      const rich = world.join('Picket', PICKET, { cpu: 100 });
      await world.run(400);
      expect(await rich.console('bot.mines()')).not.to.match(isOutbid);
      expect([...lean.record.errors, ...rich.record.errors]).to.eql([]);
    },
  );

  longIt('give the labs their spawn time before any remote', async () => {
    const works = await openWorks();
    await works.set({ remotes: true });
    await works.world.run(250);
    for (const tech of works.player.find({ type: 'creep', name: { $regex: '^labTech' }, spawning: false }))
      works.world.remove(tech);
    works.stock('terminal', each(MINERALS, 6000));

    await works.world.runUntil(
      () => works.room.find({ type: 'lab', cooldownTime: { $gt: works.world.time } }).length > 0,
      300,
    );

    expect(await works.player.console('bot.status()')).to.match(/Spawns next +(miner|hauler|reserver)/);
    works.expectNoErrors();
  });

  longIt('buy many remotes at RCL 8 with CPU to spare', async () => {
    const works = await openWorks();
    await works.set({ remotes: true });
    const mined = () =>
      works.world.find({ type: 'source', room: { $ne: works.room.name }, invaderHarvested: { $gt: 0 } });

    await works.world.runUntil(() => mined().length >= 6, 1000);

    works.expectNoErrors();
  });

  longIt('have a rich colony pave several remotes at once', async () => {
    const world = await World.open({ raids: false });
    const player = world.join('Picket', PICKET, { cpu: 100 });
    const home = player.settle('W7N3');
    await stampFortresses(world, [home], 8, { ticks: 0 });
    const roomsBeingPaved = () => {
      const sites = player.find({ type: 'constructionSite', structureType: 'road', progress: { $gt: 0 } });
      return new Set(sites.map(({ room }) => room).filter(room => room !== home.name));
    };

    await world.runUntil(() => (hurry(world, home), roomsBeingPaved().size >= 2), 1500);

    expect(player.record.errors).to.eql([]);
  });
});
