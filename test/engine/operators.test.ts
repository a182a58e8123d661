import { expect } from 'chai';
import { longIt } from './support/long';
import { rangeOf } from './support/war';
import { BRANCH, WORKS, heldIn, openWorks, stock } from './support/works';
import { Colony } from './support/colony';

const giveLevels = ({ world, player }: Colony, levels: number) =>
  world.engine.storage.update('users', player.id, { power: 1000 * levels ** 2 });

describe('operators', () => {
  longIt('give two factories a level, and make a level 2 commodity from raw goods between them', async () => {
    const works = await openWorks(true);
    const { world, player, room, branch } = works;
    const other = new Colony(world, player, branch);
    branch.setLevel(7);
    await world.runUntil(() => (branch.finishSites(), other.own('factory').length > 0), 300);
    giveLevels(works, 7);
    works.stock('storage', { U: 7000, O: 9000, ops: 4000 });
    stock(world, branch, 'storage', { Z: 8000, metal: 1000, O: 4000, U: 4000 });
    await works.set({ labs: false, minerals: false, createOperators: true, factoryLevels: true });
    const levels = () => player.find({ type: 'factory' }).map(({ level }) => level);
    expect(await player.console('bot.status()')).to.include('power is not enabled');

    await works.set({ enablePower: true });
    const ticks = await world.runUntil(() => heldIn(room, 'fixtures') + heldIn(branch, 'fixtures') > 0, 3000);

    console.log(`      made in ${ticks} ticks`);
    expect(levels()).to.have.members([1, 2]);
    expect(player.find({ type: 'powerCreep' }).map(each => each.room)).to.have.members([WORKS, BRANCH]);
    expect(player.record.log.filter(({ text }) => text.includes('refused'))).to.eql([]);
    works.expectNoErrors();
  });

  longIt('keep away from a hostile, leave before a nuke and come back, and stand still once taken', async () => {
    const works = await openWorks();
    const { world, player, room } = works;
    giveLevels(works, 2);
    await works.set({ createOperators: true, enablePower: true, safeMode: false });
    const operator = () => player.find({ type: 'powerCreep' })[0];
    await world.runUntil(() => room.controller.isPowerEnabled, 250);
    const name = String(operator().name);
    expect(await player.console(`bot.why('${name}')`)).to.include(`It works for ${WORKS}`);

    await player.console(`bot.take('${name}')`);
    const { x, y } = operator();
    await world.run(5);
    expect(operator()).to.include({ x, y });
    await player.console(`bot.take('${name}', false)`);
    await world.run(30);

    const user = world.join('Raider', { main: '' }).id;
    const at = works.freeTiles().find(tile => rangeOf(tile, operator()) === 1)!;
    const raider = room.addCreep(
      [
        ['tough', 10, 'XGHO2'],
        ['attack', 40],
      ],
      at,
      { user },
    );
    for (let tick = 0; tick < 4; tick++) {
      world.update(raider, { hits: 5000 });
      await world.step();
    }
    expect(rangeOf(operator(), at)).to.be.above(1);
    world.remove(raider);

    room.add({ x: 2, y: 2 }, { type: 'nuke', landTime: world.time + 120, launchRoomName: 'W1N1' });
    await world.run(118);
    expect(operator().room).not.to.equal(WORKS);
    await world.run(5);
    await world.runUntil(() => operator().room === WORKS, 60);
    works.expectNoErrors();
  });
});
