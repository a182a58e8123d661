import { expect } from 'chai';
import { fortAt } from './support/fort';
import { longIt } from './support/long';

describe('nukes', () => {
  longIt('that land 100 ticks apart kill no creep, spare the spawn and the terminal, and mining resumes', async () => {
    const fort = await fortAt(6);
    const { world, room, spawn } = fort;
    const [terminal] = fort.own('terminal');
    const landings = [spawn, terminal].map(({ x, y }, i) => ({ x, y, landTime: world.time + 3000 + 100 * i }));
    for (const { landTime, ...at } of landings) room.add(at, { type: 'nuke', landTime, launchRoomName: 'W1N1' });
    const rampartOn = ({ x, y }: { x: number; y: number }) => room.find({ type: 'rampart', x, y })[0];

    // Millions of hits take tens of thousands of ticks, so all but the last few are given.
    await world.runUntil(() => rampartOn(spawn) && rampartOn(terminal), 500);
    const isNear = Math.max(Math.abs(spawn.x - terminal.x), Math.abs(spawn.y - terminal.y)) <= 2;
    const damage = isNear ? 15_000_000 : 10_000_000;
    fort.updateAll(['rampart'], { hits: 19_000_000 });
    for (const structure of [spawn, terminal]) world.update(rampartOn(structure), { hits: damage - 10_000 });
    await world.runUntil(() => [spawn, terminal].every(one => Number(rampartOn(one).hits) > damage + 20_000), 600);
    for (const nuke of room.find({ type: 'nuke' }))
      world.update(nuke, { landTime: Number(nuke.landTime) - landings[0].landTime + world.time + 400 });

    await world.runUntil(() => room.find({ type: 'nuke' }).length === 0, 510);

    expect(fort.partsLost()).to.equal(0);
    expect(fort.player.find({ type: 'creep' }).length).to.be.above(3);
    expect([spawn, terminal].map(one => world.refresh(one)?.hits)).to.eql([spawn.hits, terminal.hits]);
    const { harvested } = fort;
    await world.runUntil(() => fort.harvested > harvested, 300);
    fort.expectNoErrors();
  });

  longIt('stop the spawning of creeps that could not get out in time', async () => {
    const fort = await fortAt(6);
    const { world, room } = fort;
    room.add({ x: 2, y: 2 }, { type: 'nuke', landTime: world.time + 110, launchRoomName: 'W1N1' });
    await world.run(51);
    for (const creep of world.find({ type: 'creep' })) world.remove(creep);
    fort.updateAll(['spawn'], { spawning: null });
    fort.fillStores();

    await world.run(57);
    expect(fort.own('creep')).to.eql([]);

    await world.runUntil(() => fort.own('creep').length > 0, 10);
    fort.expectNoErrors();
  });
});
