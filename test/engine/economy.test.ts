import { expect } from 'chai';
import { World } from '../../sim/world/world';
import { Colony, grownColony, HOME } from './support/colony';
import { longIt } from './support/long';
import { rangeOf } from './support/war';

const rowOf = (report: string, label: string) => Number(new RegExp(`^ +${label} +(-?[\\d.]+)`, 'm').exec(report)?.[1]);

/** A finished base on plain, with `gap` tiles from its spawn to the source on one side and the controller on the other. */
async function builtInLine(level: number, gap: number) {
  const world = await World.open({ raids: false });
  const { a } = world.draw(HOME, `S${'.'.repeat(gap)}a${'.'.repeat(gap)}C`, { rest: 'plain' });
  const colony = Colony.settle(world, HOME, { at: a[0] });
  colony.room.setLevel(level);
  await colony.buildAtOnce();
  return { world, colony };
}

describe('the economy', () => {
  longIt("keeps a ledger that agrees with the engine's own totals", async () => {
    const world = await World.open();
    const { a } = world.draw(HOME, 'S...a....C', { rest: 'plain' });
    const colony = Colony.settle(world, HOME, { at: a[0] });
    await world.run(700);
    const { energyHarvested, energyControl, energyCreeps } = colony.player.record.counters;

    const report = await colony.player.console('bot.ledger()');

    expect(energyControl).to.be.above(500);
    expect(rowOf(report, 'harvested')).to.be.closeTo(energyHarvested, energyHarvested / 50);
    expect(rowOf(report, 'controller')).to.be.closeTo(energyControl, energyControl / 50);
    expect(rowOf(report, 'spawning')).to.be.closeTo(energyCreeps, 300);
    expect(Math.abs(rowOf(report, 'lost'))).to.be.below(energyHarvested / 10);
    const cells = (label: string) => new RegExp(`^ +${label} +(.*)`, 'm').exec(report)![1].split(/ +/).map(Number);
    const others = 'harvested regenerated spawning building repair towers decay stored lost'.split(' ');
    expect(cells('harvested')[2], 'the limit of one source').to.be.closeTo(10, 0.2);
    expect(others.reduce((sum, label) => sum + cells(label)[3], 0)).to.be.closeTo(cells('controller')[3], 0.5);
    colony.expectNoErrors();
  });

  it('profiles steps and missions only while the setting is on', async () => {
    const colony = await grownColony();
    expect(await colony.player.console('bot.profile()')).to.include('is off');

    await colony.player.console(`bot.set('profile', true)`);
    await colony.world.run(10);
    const report = await colony.player.console('bot.profile()');

    expect(rowOf(report, 'mining')).to.be.at.least(0.2);
    expect(rowOf(report, 'missions')).to.be.above(rowOf(report, 'mining'));
  });

  it('spreads miners who have no mine over the sources, and sends no more than each needs', async () => {
    const world = await World.open();
    const { a, m } = world.draw(HOME, 'S...a.mmm.......S..C', { rest: 'plain' });
    const { player, room } = Colony.settle(world, HOME, { at: a[0] });
    const miners = m.map((at, i) => room.addCreep([['work', 5], 'move'], at, { name: `miner-${HOME}-${i}` }));

    await world.run(3);

    const { creeps } = (player.memory as { picket: { creeps: Record<string, { mission: string }> } }).picket;
    const posts = miners.map(({ name }) => creeps[name!].mission).filter(id => id.startsWith('mining'));
    expect(posts).to.have.length(2);
    expect(posts[0]).not.to.equal(posts[1]);
  });

  describe('with a pile that builders keep below a load', () => {
    async function setUp() {
      const world = await World.open({ raids: false });
      const drawing = `
        Sm.h.a.......mS..C
        ..................
        .....xxxxx........`;
      const { a, x, m, h } = world.draw(HOME, drawing, { rest: 'plain' });
      const colony = Colony.settle(world, HOME, { at: a[0] });
      const { room } = colony;
      room.setLevel(2);
      for (const at of x) room.addStructure('extension', at);
      const addMiner = (i: number) => room.addCreep([['work', 5], 'move'], m[i], { name: `miner-${HOME}-${i}` });
      addMiner(0);
      const body = [['carry', 8] as const, ['move', 8] as const];
      const hauler = room.addCreep(body, h[0], { name: `hauler-${HOME}-0` });
      const nibble = () => {
        for (const pile of room.find({ type: 'energy' }))
          if (rangeOf(pile, m[0]) <= 2) world.update(pile, { energy: Math.min(100, Number(pile.energy)) });
      };
      world.watchers.push({ before: nibble });
      return { world, colony, addMiner, cargo: () => Number(world.refresh(hauler)?.store?.energy) };
    }

    longIt('sends the hauler that waits there to another mine', async () => {
      const { world, colony, addMiner, cargo } = await setUp();
      world.watchers.push({ before: () => colony.fillStores() });
      await world.run(5);

      addMiner(1);

      await world.runUntil(() => cargo() > 300, 120);
      colony.expectNoErrors();
    });

    longIt('takes what there is to a spawn that is waiting for it', async () => {
      const { world, colony } = await setUp();
      colony.updateAll(['spawn'], { store: { energy: 50 } });

      await world.runUntil(() => colony.spawn.spawning, 130);
      colony.expectNoErrors();
    });
  });

  longIt('feeds every one of a few large upgraders that come from one side', async () => {
    const colony = await grownColony();
    const { world, room } = colony;
    room.setLevel(4);
    await colony.buildAtOnce();
    const depot = room.find({ type: 'container' }).find(container => rangeOf(container, room.controller) <= 4)!;
    for (const creep of colony.own('creep')) if (/^(upgrader|builder)/.test(creep.name!)) world.remove(creep);
    const body = [...Array(12).fill('work'), 'carry', ...Array(6).fill('move')];
    const upgraders = colony
      .freeTiles()
      .filter(tile => rangeOf(tile, depot) === 5)
      .slice(0, 5)
      .map((tile, i) => room.addCreep(body, tile, { name: `upgrader-${HOME}-${i}` }));
    const isUpgrading = (creep: (typeof upgraders)[0]) =>
      (world.refresh(creep)?.actionLog as { upgradeController?: object } | undefined)?.upgradeController;

    await world.runUntil(() => (world.update(depot, { store: { energy: 2000 } }), upgraders.every(isUpgrading)), 40);

    colony.expectNoErrors();
  });

  longIt("repairs a room's worn roads in one round, once the first is at half", async () => {
    const { world, colony } = await builtInLine(5, 8);
    const [first, ...others] = colony.room.find({ type: 'road' }).slice(0, 6);
    const hitsOf = (road: typeof first) => Number(world.refresh(road)?.hits);
    for (const road of others) world.update(road, { hits: 3600 });
    const start = world.time;
    await colony.runFedUntil(() => world.time - start > 250, 300);
    expect(Math.max(...others.map(hitsOf))).to.be.at.most(3600);

    world.update(first, { hits: 2400 });

    await colony.runFedUntil(() => [first, ...others].every(road => hitsOf(road) > 4500), 800);
    expect(others).to.have.length(5);
    colony.expectNoErrors();
  });

  longIt('sends energy by link from a source to the upgraders, and fills the spawn from the storage', async () => {
    const { world, colony } = await builtInLine(6, 16);
    colony.removeAll('creep');
    colony.updateAll(['spawn'], { spawning: null });
    colony.fillStores();
    colony.updateAll(['storage'], { store: { energy: 100_000 } });
    const [source] = colony.room.find({ type: 'source' });
    const isAtSource = ({ x, y }: { x: number; y: number }) => Math.hypot(x - source.x, y - source.y) < 3;

    await world.runUntil(() => colony.own('link').some(link => isAtSource(link) && link.cooldown), 1200);

    await colony.worksWithin(400);
    const link = colony.own('link').find(isAtSource)!;
    world.update(link, { store: { energy: 0 }, cooldown: 50 });
    const passer = colony.room.addCreep(
      [
        ['carry', 8],
        ['move', 8],
      ],
      { x: link.x - 3, y: link.y - 3 },
      { store: { energy: 400 } },
    );
    await world.runUntil(() => world.refresh(passer)?.store?.energy === 0, 8);
    expect(world.refresh(link)?.store?.energy, "with a passing hauler's load").to.be.at.least(400);
    expect(colony.own('creep').filter(({ name }) => name?.startsWith('filler'))).not.to.be.empty;
    colony.expectNoErrors();
  });
});
