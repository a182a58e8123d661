import { expect } from 'chai';
import _ from 'lodash';
import { stampFortresses } from '../../sim/stamp/fortress';
import { World } from '../../sim/world/world';
import { PICKET } from './support/bot';

describe('the only colony, with no spawn and no miner', () => {
  it('has its other workers mine, and build a spawn', async () => {
    const world = await World.open({ raids: false });
    const player = world.join('Picket', PICKET, { cpu: 100 });
    const room = player.settle('W7N3');
    await stampFortresses(world, [room], 4, { ticks: 30, energy: 0 });
    const [spawn] = room.find({ type: 'spawn' });
    for (const object of world.find({ type: { $in: ['creep', 'spawn', 'container', 'energy'] } })) world.remove(object);
    room.addCreep(
      [
        ['work', 4],
        ['carry', 2],
        ['move', 6],
      ],
      spawn,
      { name: 'upgrader-W7N3-last' },
    );

    const progress = () => _.sum(room.find({ type: 'constructionSite', structureType: 'spawn' }), 'progress');
    await world.runUntil(() => progress() > 0, 150);

    expect(player.record.errors).to.eql([]);
  });
});

describe('a source with two miners that could each empty it', () => {
  it('gives one of them up', async () => {
    const world = await World.open({ raids: false });
    const player = world.join('Picket', PICKET, { cpu: 100 });
    const room = player.settle('W7N3');
    player.type("bot.set('remotes', false)");
    await stampFortresses(world, [room], 4, { ticks: 60 });
    const first = _.max(player.find({ type: 'creep', name: { $regex: '^miner' }, room: room.name }), 'hitsMax');
    const names = [String(first.name), 'miner-W7N3-twin'];
    room.add(first, { ..._.omit(first, '_id', '$loki', 'meta'), name: names[1] });

    await world.run(5);

    const { creeps } = (player.memory as { picket: { creeps: Record<string, { mission: string }> } }).picket;
    expect(names.map(name => creeps[name].mission.split(' ')[0])).to.have.members(['mining', 'idle']);
  });
});
