import { expect } from 'chai';
import _ from 'lodash';
import { stampFortresses } from '../../sim/stamp/fortress';
import { World } from '../../sim/world/world';
import { PICKET } from './support/bot';

describe('a source with two miners that could each empty it', () => {
  it('gives one of them up', async () => {
    const world = await World.open({ raids: false });
    const player = world.join('Picket', PICKET, { cpu: 100 });
    const room = player.settle('W7N3');
    player.type("bot.set('remotes', false)");
    await stampFortresses(world, [room], 4, { ticks: 60 });
    const [first] = player.find({ type: 'creep', name: { $regex: '^miner' }, room: room.name });
    const names = [String(first.name), 'miner-W7N3-twin'];
    room.add(first, { ..._.omit(first, '_id', '$loki', 'meta'), name: names[1] });

    await world.run(5);

    const { creeps } = (player.memory as { picket: { creeps: Record<string, { mission: string }> } }).picket;
    expect(names.map(name => creeps[name].mission.split(' ')[0])).to.have.members(['mining', 'idle']);
  });
});
