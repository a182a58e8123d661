import { expect } from 'chai';
import { hurry } from '../../sim/stamp/staffing';
import { World } from '../../sim/world/world';
import { PICKET } from './support/bot';
import { Colony, HOME } from './support/colony';
import { fortAt } from './support/fort';
import { longIt } from './support/long';
import { REMOTE, colonyWithRemote } from './support/neighbourhood';
import { ROW, frontierAt, spot } from './support/frontier';
import { rangeOf, said } from './support/war';
import { BRANCH, WORKS, heldIn, openWorks } from './support/works';

describe('settings by room', () => {
  it("come from picket.json or the console, over the empire's: a sign, and a stock that the other colony fills", async () => {
    const works = await openWorks(true);
    const { world, player, room, branch } = works;
    const file = { sign: 'Ours', labs: false, rooms: { [BRANCH]: { sign: 'Also ours' } } };
    player.upload({ ...PICKET, 'picket.json': `module.exports = ${JSON.stringify(file)};` });
    works.stock('terminal', { ops: 6000, XZH2O: 6000 });
    expect(await player.console(`bot.set('stock', { xzh2o: 0 }, '${WORKS}')`)).to.include(
      `stock = {"XZH2O":0} in ${WORKS}.`,
    );
    await player.console(`bot.set('stock', { XZH2O: 5500 }, '${BRANCH}')`);
    expect(await player.console(`bot.settings('${BRANCH}')`)).to.match(/sign = "Also ours".*from picket.json/);
    const signs = () => [room, branch].map(({ controller }) => (controller.sign as { text: string } | undefined)?.text);

    const held = () => heldIn(branch, 'XZH2O', 'storage', 'terminal', 'creep');
    const isDone = () => signs().every(Boolean) && held() >= 5500;

    await world.runUntil(() => (hurry(world, room), hurry(world, branch), isDone()), 400);

    expect(signs()).to.eql(['Ours', 'Also ours']);
    expect(held()).to.equal(5500);
    works.expectNoErrors();
  });

  longIt('stop barriers at barrierHits', async () => {
    const works = await openWorks();
    const repaired = async () => {
      const before = works.own('rampart').reduce((sum, { hits }) => sum + Number(hits), 0);
      await works.world.run(120);
      return works.own('rampart').reduce((sum, { hits }) => sum + Number(hits), 0) - before;
    };
    works.updateAll(['rampart', 'constructedWall'], { hits: 1_000_000 });
    await works.player.console(`bot.set('barrierHits', 900000, '${WORKS}')`);
    await repaired();
    expect(await repaired()).to.be.at.most(0);

    await works.player.console(`bot.set('barrierHits', undefined, '${WORKS}')`);
    await works.world.runUntil(
      () => (hurry(works.world, works.room), works.own('rampart').some(({ hits }) => Number(hits) > 1_010_000)),
      400,
    );
    works.expectNoErrors();
  });

  longIt('claim no room beyond maxColonies', async () => {
    const frontier = await frontierAt(5, [], [spot(20, 20, 'S'), spot(30, 30, 'S'), spot(25, 15, 'C')]);
    const { world, player } = frontier;
    await player.console("bot.set('maxColonies', 1)");
    world.engine.storage.update('users', player.id, { cpu: 100, gcl: 1e6 });
    const isClaiming = () =>
      JSON.stringify((player.memory as { picket: { claims?: object } }).picket.claims ?? {}).includes(ROW[1]);
    await world.run(900);
    expect(isClaiming()).to.equal(false);

    await player.console("bot.set('maxColonies', 2)");
    await world.runUntil(isClaiming, 300);
    frontier.expectNoErrors();
  });
});

describe('remotes by hand', () => {
  longIt('leave a forbidden room alone, say so, and take up a forced one though remotes is off', async () => {
    const colony = await colonyWithRemote();
    const { player } = colony;
    await player.console(`bot.remote('${REMOTE}', 'forbid')`);

    expect(await colony.workersSentIn(350)).to.eql([]);
    expect(await player.console('bot.mines()')).to.match(/W8N3 \d+,\d+ +passed over: you have forbidden it/);
    expect(await player.console(`bot.why('${REMOTE}')`)).to.include('you have forbidden it');
    expect(await player.console(`bot.remote('${HOME}', 'force')`)).to.include('it is a colony');

    await player.console(`bot.set('remotes', false), bot.remote('${REMOTE}', 'force')`);
    await colony.runFedUntil(colony.isMiningRemote, 400);
    colony.expectNoErrors();
  });

  longIt('cross a forbidden room to mine the one behind it', async () => {
    const features = [spot(25, 22, 'S'), spot(25, 28, 'C')];
    const frontier = await frontierAt(5, features, features);
    const isMined = (i: number) => Number(frontier.row[i].find({ type: 'source' })[0].invaderHarvested) > 0;
    await frontier.player.console(`bot.remote('${ROW[0]}', 'forbid'), bot.remote('${ROW[1]}', 'force')`);

    await frontier.hurryUntil(() => isMined(1), 900);

    expect(isMined(0)).to.equal(false);
    frontier.expectNoErrors();
  });
});

describe('the plan by hand', () => {
  longIt('is pinned, keeps tiles free, and is only drawn until the player says rebuild', async () => {
    const world = await World.open({ raids: false });
    const rows = Array.from(
      { length: 40 },
      (_, y) => (y === 5 ? '..S..' : y === 30 ? '..C..' : '.....') + '.'.repeat(35),
    );
    world.draw(HOME, rows.join('\n'), { at: { x: 0, y: 5 } });
    const colony = Colony.settle(world, HOME, { at: { x: 12, y: 20 } });
    const { player } = colony;
    colony.room.setLevel(4);
    await colony.buildAtOnce();
    const standing = () => colony.own('extension').map(({ _id }) => _id);
    const before = standing();
    colony.updateAll(['storage'], { store: {} });
    await player.console(
      `bot.pause(), bot.set('anchor', [28, 25], '${HOME}'), bot.set('keepFree', [[30, 20, 32, 30]], '${HOME}')`,
    );

    await player.console(`bot.preview('${HOME}')`);
    await world.runUntil(() => said(player, 'The preview is drawn'), 200);
    await world.run(110);
    expect(player.record.visuals[HOME]).to.have.length.above(1000);
    expect(standing()).to.eql(before);

    expect(await player.console(`bot.pause(false), bot.rebuild('${HOME}')`)).to.include('In 100 ticks');
    colony.room.addStructure('container', { x: 12, y: 40 }, { store: { energy: 2000 } });
    const isMoved = () => {
      colony.room.add({ x: 38, y: 43 }, { type: 'energy', resourceType: 'energy', energy: 100 });
      colony.updateAll(['energy'], { energy: 100_000 });
      colony.updateAll(['storage'], { store: {} });
      colony.room.finishSites();
      if (!said(player, 'is rebuilt')) return false;
      // At RCL 4 no storage is built while safe mode has long to run.
      world.update(colony.room.controller, { safeMode: null });
      return colony.own('storage').length > 0;
    };
    await world.runUntil(isMoved, 500);
    expect(colony.own('storage')[0]).to.include({ x: 28, y: 25 });
    expect(colony.own('extension').filter(({ x, y }) => x >= 30 && x <= 32 && y >= 20 && y <= 30)).to.eql([]);
    colony.expectNoErrors();
  });
});

describe('playing by hand', () => {
  it('stops a paused colony, which still kills a raider, and goes on when told', async () => {
    const fort = await fortAt(5);
    const { world, player } = fort;
    await player.console(`bot.pause('${HOME}')`);
    await world.run(2);
    const [harvested, upgraded, creeps] = [fort.harvested, fort.upgraded, fort.own('creep').length];
    await world.run(100);
    expect([fort.harvested, fort.upgraded]).to.eql([harvested, upgraded]);
    expect(fort.own('creep').length).to.be.at.most(creeps);
    expect(await player.console('bot.status()')).to.include('nothing but defence');

    fort.raid([
      [
        ['attack', 10],
        ['move', 10],
      ],
    ]);
    await world.runUntil(fort.isClear, 100);
    expect(fort.structuresLost()).to.eql([]);

    await player.console(`bot.pause('${HOME}', false)`);
    await fort.worksWithin(100);
    fort.expectNoErrors();
  });

  it('keeps the controller of a paused empire from downgrading', async () => {
    const fort = await fortAt(5);
    await fort.player.console('bot.pause()');
    for (const creep of fort.own('creep')) fort.world.remove(creep);
    fort.world.update(fort.room.controller, { downgradeTime: fort.world.time + 5000 });
    const { upgraded } = fort;

    await fort.world.runUntil(() => fort.upgraded > upgraded, 500);

    fort.expectNoErrors();
  });

  it('leaves alone a creep that the player spawns or takes, until it is given back', async () => {
    const fort = await fortAt(5);
    const { world, player } = fort;
    const creep = (name: string) => player.find({ type: 'creep', name })[0];
    const hauler = String(
      fort.own('creep').find(({ name, spawning }) => name?.startsWith('hauler') && !spawning)!.name,
    );
    expect(await player.console(`bot.why('${hauler}')`)).to.include(
      `It works for ${HOME}, in the mission "hauling ${HOME}"`,
    );
    await player.console(`bot.take('${hauler}')`);
    await world.runUntil(() => !fort.spawn.spawning, 150);
    await player.console("Game.spawns.Spawn1.spawnCreep([WORK, CARRY, MOVE], 'Mine')");
    await world.runUntil(() => creep('Mine') && !creep('Mine').spawning, 30);
    const before = [creep('Mine'), creep(hauler)];
    player.resetGlobal();

    await world.run(60);
    expect(before.map(each => rangeOf(each, world.refresh(each)!))).to.eql([0, 0]);
    expect(await player.console('bot.status()')).to.match(/Left to you.*\s+Mine|Left to you +Mine/);

    await player.console(`bot.take('Mine', false), bot.take('${hauler}', false)`);
    await world.runUntil(() => before.every(each => rangeOf(each, world.refresh(each) ?? { x: 0, y: 0 }) > 0), 100);
    expect(await player.console("bot.take('Nobody')")).to.include('no creep "Nobody"');
    fort.expectNoErrors();
  });
});
