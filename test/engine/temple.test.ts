import { expect } from 'chai';
import { stampFortresses } from '../../sim/stamp/fortress';
import { World } from '../../sim/world/world';
import { PICKET } from './support/bot';
import { longIt } from './support/long';
import { said } from './support/war';

async function openWith(levels: Record<string, number>) {
  const world = await World.open({ raids: false });
  const player = world.join('Picket', PICKET, { cpu: 100, gcl: Object.keys(levels).length });
  const rooms = Object.keys(levels).map(name => player.settle(name, { spawnName: name }));
  for (const room of rooms) await stampFortresses(world, [room], levels[room.name], { ticks: 40 });
  await player.console("bot.set('remotes', false)");
  return { world, player, rooms };
}

describe('a temple', () => {
  longIt('is unclaimed at RCL 8 only once it is set, and is ours again at RCL 1 with its buildings', async () => {
    const { world, player, rooms } = await openWith({ W7N3: 8, W8N3: 4 });
    const [temple] = rooms;
    await world.run(60);
    expect(temple.level).to.equal(8);

    await player.console("bot.set('temple', true, 'W7N3')");
    await world.runUntil(() => temple.level === 0, 400);
    await world.runUntil(() => temple.level > 0, 3);
    await world.run(5);
    const { creeps } = (player.memory as { picket: { creeps: Record<string, { home: string }> } }).picket;
    const miners = Object.keys(creeps).filter(name => name.startsWith('miner-W7N3'));
    expect(new Set(miners.map(name => creeps[name].home))).to.eql(new Set(['W7N3']));
    await world.runUntil(() => temple.level >= 2, 400);

    expect(temple.find({ type: 'extension' })).to.have.length(60);
    expect(said(player, 'W7N3 is a temple')).to.equal(true);
    expect(player.record.errors).to.eql([]);
  });

  longIt('is kept while the colony that would claim it again is paused', async () => {
    const { world, player, rooms } = await openWith({ W7N3: 8, W8N3: 4 });
    await player.console("bot.set('paused', true, 'W8N3'), bot.set('temple', true, 'W7N3')");
    await world.run(120);
    expect([rooms[0].level, player.find({ type: 'creep', name: { $regex: '^claimer' } })]).to.eql([8, []]);
  });

  longIt('is kept while it is the only colony', async () => {
    const { world, player, rooms } = await openWith({ W7N3: 8 });
    await player.console("bot.set('temple', true, 'W7N3')");
    await world.run(120);
    expect([rooms[0].level, player.find({ type: 'creep', name: { $regex: '^claimer' } })]).to.eql([8, []]);
  });
});
