import { expect } from 'chai';
import { hurry } from '../../sim/stamp/staffing';
import { sendWave } from '../../sim/bench/waves';
import { printTicks } from './support/figures';
import { longIt } from './support/long';
import { said } from './support/war';
import { ALL_BOOSTS, MINERALS, WAR_BOOSTS, each, openWorks, storeOf } from './support/works';

const boostsOf = (creep: { body?: unknown }) => (creep.body as { boost?: string }[]).map(({ boost }) => boost);

describe('industry', () => {
  longIt('stocks the terminal, the power spawn and the nuker from one tile, and processes power', async () => {
    const works = await openWorks();
    const { world, player } = works;
    await works.set({ labs: false });
    // With fewer safe modes, the ghodium would go to make one.
    world.update(works.room.controller, { safeModeAvailable: 2 });
    works.stock('storage', { U: 9000, G: 1000 });
    works.stock('terminal', { power: 150 });
    const steward = () => works.own('creep').find(({ name }) => name?.startsWith('hubManager'))!;
    const { x, y } = steward();

    await world.runUntil(() => works.held('power', 'storage', 'terminal', 'powerSpawn', 'creep') === 0, 400);

    expect(works.held('U', 'terminal')).to.be.within(5200, 6000);
    expect(works.held('G', 'nuker')).to.equal(1000);
    expect(await player.evaluate('Game.gpl.progress')).to.equal(150);
    expect(steward()).to.include({ x, y });
    works.expectNoErrors();
  });

  longIt('follows a chain from the minerals to a boost', async () => {
    const works = await openWorks();
    works.stock('terminal', { U: 300, H: 600, O: 300 });

    await works.world.runUntil(() => (hurry(works.world, works.room), works.held('UH2O', 'lab') > 0), 700);

    works.expectNoErrors();
  });

  longIt('makes 1,000 XGHO2 from the minerals within 12,000 ticks', async () => {
    const works = await openWorks();
    works.stock('storage', { ...each(ALL_BOOSTS, 9000), XGHO2: 0 });
    works.stock('nuker', { G: 5000 });
    works.stock('terminal', each(MINERALS, 6000));

    printTicks(
      '1,000 XGHO2 are made from the minerals',
      await works.world.runUntil(() => works.held('XGHO2') >= 1000, 12_000),
    );

    works.expectNoErrors();
  });

  longIt('digs its mineral and brings it in', async () => {
    const works = await openWorks();
    const [{ mineralType }] = works.room.find({ type: 'mineral' });

    await works.world.runUntil(() => works.held(mineralType as string) >= 1200, 1500);

    works.expectNoErrors();
  });

  longIt('boosts an upgrader and a mason with what there is', async () => {
    const works = await openWorks();
    works.stock('terminal', { GH2O: 3000, XLH2O: 3000 });
    for (const creep of works.own('creep')) if (/^(upgrader|wallRepairer)/.test(creep.name!)) works.world.remove(creep);
    const used = () => works.own('creep').flatMap(boostsOf);

    await works.world.runUntil(() => used().includes('GH2O') && used().includes('XLH2O'), 900);

    works.expectNoErrors();
  });

  longIt('boosts defenders, who kill four boosted gunners', async () => {
    const works = await openWorks();
    const { world, room } = works;
    works.stock('terminal', each(WAR_BOOSTS, 6000));
    const user = sendWave(world, room, 'gunners', 0.5);
    const used = new Set<string | undefined>();
    const isClear = () => {
      for (const boost of works.own('creep').flatMap(boostsOf)) used.add(boost);
      return world.find({ type: 'creep', user }).length === 0;
    };

    await world.runUntil(isClear, 250);

    expect(used.has('XUH2O') || used.has('XKHO2')).to.equal(true);
    works.expectNoErrors();
  });

  longIt('compresses a mineral that it has plenty of, and unpacks one that it lacks', async () => {
    const works = await openWorks();
    await works.set({ labs: false, minerals: false });
    works.stock('storage', { Z: 26_000, oxidant: 200 });

    await works.world.runUntil(() => works.held('zynthium_bar') >= 400 && works.held('O') >= 1000, 800);

    works.expectNoErrors();
  });

  longIt('learns of a room by the observer, with no creep there', async () => {
    const works = await openWorks();
    const { world, player } = works;
    const intel = () => (player.memory as { picket: { intel: object } }).picket.intel;
    const known = new Set(Object.keys(intel()));
    const isNews = () => {
      for (const { room } of player.find({ type: 'creep' })) known.add(room);
      return Object.keys(intel()).some(room => !known.has(room));
    };

    await works.set({ remotes: true });
    await world.runUntil(isNews, 300);

    works.expectNoErrors();
  });

  it('fires the nuker only on command, where it does most, and keeps out of the room', async () => {
    const works = await openWorks();
    const { world, player } = works;
    const target = world.join('Rival', { main: '' }).settle('W7N2');
    world.update(target.controller, { safeMode: null });
    const [spawn] = target.find({ type: 'spawn' });
    target.addStructure('rampart', spawn, { hits: 6_000_000 });
    works.stock('nuker', { G: 5000, energy: 300_000 });
    await world.run(30);
    expect(world.find({ type: 'nuke' })).to.eql([]);
    expect(await player.console("bot.nuke('W7N4')")).to.include('it is yours');

    await player.console("bot.nuke('W7N2')");
    await world.runUntil(() => world.find({ type: 'nuke' }).length > 0, 60);

    const [nuke] = world.find({ type: 'nuke' });
    expect(nuke).to.include({ room: 'W7N2', x: spawn.x, y: spawn.y });
    expect(said(player, 'A nuke lands on W7N2')).to.equal(true);
    expect(player.memory).to.have.nested.property('picket.intel.W7N2.nukes[0].landTime', nuke.landTime);
    expect(await player.console("bot.nuke('W7N2')")).to.include('no nuker in range is full');
    works.expectNoErrors();
  });

  longIt('creates an operator and enables power only when allowed, and then runs it', async () => {
    const works = await openWorks();
    const { world, player } = works;
    world.engine.storage.update('users', player.id, { power: 1000 * 14 ** 2 });
    works.stock('terminal', { ops: 2000 });
    const isAffected = (type: string, power: number) =>
      works.room
        .find({ type })
        .some(({ effects }) => Object.values(effects ?? {}).some(effect => effect.power === power));
    await world.run(70);
    expect(await player.evaluate('Object.keys(Game.powerCreeps)')).to.eql([]);

    await works.set({ createOperators: true });
    await world.run(450);
    expect(await player.evaluate('_.map(Game.powerCreeps, "level")')).to.eql([13]);
    expect(works.room.controller.isPowerEnabled).to.not.equal(true);

    await works.set({ enablePower: true });
    await world.runUntil(() => isAffected('source', 13), 300);
    works.updateAll(['extension'], { store: { energy: 0 } });
    const jumps: number[] = [];
    await world.runUntil(() => jumps.unshift(works.held('energy', 'extension')) > 1 && jumps[0] - jumps[1] > 2000, 100);
    for (const creep of works.own('creep')) if (!creep.spawning) world.remove(creep);
    await world.runUntil(() => (works.fillStores(), isAffected('spawn', 2)), 200);
    const raider = world.join('Raider', { main: '' }).id;
    const [tower] = works.own('tower');
    const near = works.freeTiles().find(({ x, y }) => Math.abs(x - tower.x) + Math.abs(y - tower.y) < 6)!;
    // Ops are spent only in a siege, which takes a creep that the towers cannot be sure to kill.
    const healer = works.room.addCreep([['tough', 12, 'XGHO2'], ['heal', 37, 'XLHO2'], 'ranged_attack'], near, {
      user: raider,
    });
    await world.step();
    world.remove(healer);
    const addRaider = () =>
      works.room.addCreep(Array(50).fill('attack'), near, { user: raider, name: `raider${world.time}` });
    await world.runUntil(
      () => (world.find({ type: 'creep', user: raider }).length === 0 && addRaider(), isAffected('tower', 3)),
      80,
    );

    expect(storeOf(works.own('powerCreep')[0]).ops).to.be.above(0);
    works.expectNoErrors();
  });
});
