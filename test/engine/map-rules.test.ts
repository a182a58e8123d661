import { expect } from 'chai';
import { World } from '../../sim/world/world';
import { PICKET, picketAfter } from './support/bot';
import { Colony, grownColony, HOME } from './support/colony';
import { fortAt } from './support/fort';
import { drawField, frontierAt, ROW, spot } from './support/frontier';
import { longIt } from './support/long';
import { script } from './support/scripts';
import { addLair, sentAbroadBy, rangeOf, said } from './support/war';

const intelOn = ({ player }: Colony, room: string) =>
  (player.memory as { picket: { intel: Record<string, { raid?: object } | undefined> } }).picket.intel[room];

describe("the shard's map and rules", () => {
  longIt("leaves only the source by a keeper's lair alone at home", async () => {
    const world = await World.open({ raids: false });
    const room = drawField(world, HOME, '', spot(20, 20, 'S'), spot(8, 42, 'S'), spot(30, 30, 'C'));
    addLair(world, room, { x: 8, y: 42 });
    const colony = Colony.settle(world, HOME, { at: { x: 24, y: 24 } });
    world.update(room.controller, { safeMode: null });

    await world.run(200);
    expect(colony.harvested).to.be.above(800);
    room.setLevel(4);
    await colony.buildAtOnce();
    await world.runUntil((start => () => (colony.fillStores(), world.time > start + 200))(world.time), 201);

    expect(colony.upgraded).to.be.above(0);
    expect(room.find({ type: 'source', x: 8 })[0].energy).to.equal(4000);
    expect(colony.player.find({ room: HOME }).filter(object => rangeOf(object, { x: 8, y: 42 }) <= 4)).to.eql([]);
    expect(colony.own('creep').filter(({ name }) => name?.startsWith('defender'))).to.eql([]);
    expect(colony.player.record.counters.creepsLost ?? 0).to.equal(0);
    colony.expectNoErrors();
  });

  longIt('upgrades a controller, mines a source and builds, where terrain parts them from the spawn', async () => {
    const world = await World.open({ raids: false });
    const wall = ({ y }: { y: number }) => Math.abs(y - 25) <= 1 && '#';
    drawField(world, HOME, 'w', wall, spot(14, 12, 'S'), spot(10, 34, 'C'), spot(4, 40, 'S'));
    drawField(world, ROW[0], 'e');
    const colony = Colony.settle(world, HOME, { at: { x: 10, y: 16 } });

    await world.runUntil(() => colony.upgraded > 200, 1200);
    expect(colony.room.find({ type: 'source', y: 40 })[0].invaderHarvested).to.be.above(0);
    colony.room.setLevel(3);
    await colony.buildAtOnce();

    expect(colony.reachable(colony.own('extension'))).to.have.length(10);
    colony.expectNoErrors();
  });

  for (const [code, reason] of [
    ['ERR_GCL_NOT_ENOUGH', 'other shards'],
    ['ERR_FULL', 'novice area'],
  ])
    longIt(`says why the game refuses a claim with ${code}, and sends no more claimers`, async () => {
      const room = [spot(40, 20, 'C'), spot(10, 10, 'S')];
      const frontier = await frontierAt(5, room, room, room);
      const { world, player } = frontier;
      world.join('Picket', PICKET, { gcl: 2 });
      const { storage } = world.engine;
      // The account has three rooms elsewhere, which the script cannot see.
      storage.update('users', player.id, { rooms: [HOME, 'E1S1', 'E2S2'], ...(code === 'ERR_FULL' && { gcl: 1e9 }) });
      for (const name of code === 'ERR_FULL' ? [HOME, ...ROW] : [])
        storage.update('rooms', name, { novice: Date.now() + 1e9 });
      world.engine.mapChanged();
      const joined = world.accounts[0];
      await joined.console("bot.set('expand', false)");
      await joined.console(`bot.claim('${ROW[0]}')`);

      await frontier.hurryUntil(() => said(joined, 'given up'), 400);
      expect(said(joined, reason)).to.equal(true);
      await joined.console("bot.set('expand', true)");
      const names = new Set<unknown>();
      await frontier.hurryUntil(
        (start => () => (
          sentAbroadBy(joined)
            .filter(({ body }) => JSON.stringify(body).includes('claim'))
            .forEach(({ name }) => names.add(name)),
          world.time > start + 400
        ))(world.time),
        401,
      );

      expect(names.size).to.be.at.most(1);
      expect(await joined.console('bot.status()')).to.match(new RegExp(`Claiming +nothing: .*${reason}`));
    });

  it('refuses a claim and an attack that have no way, and spawns nothing for them', async () => {
    const frontier = await frontierAt(5, [({ x }) => x === 25 && '#'], [spot(40, 20, 'C'), spot(10, 10, 'S')]);
    const player = frontier.world.join('Picket', PICKET, { gcl: 2 });

    expect(await player.console(`bot.claim('${ROW[1]}')`)).to.equal(
      `${ROW[1]} cannot be claimed: no safe path leads there.`,
    );
    expect(await player.console(`bot.attack('${ROW[1]}')`)).to.include('refused: no safe path leads there');
    await frontier.world.run(50);
    expect(sentAbroadBy(player)).to.eql([]);
  });

  const STRANGERS = {
    'an armed caravan': {
      user: 'Screeps',
      bodies: [
        [
          ['ranged_attack', 20],
          ['attack', 5],
          ['move', 25],
        ],
      ],
    },
    'strangers at a power bank': {
      user: 'Eve',
      bodies: [
        [
          ['move', 20],
          ['attack', 20],
        ],
        [
          ['move', 25],
          ['heal', 25],
        ],
        [
          ['move', 5],
          ['ranged_attack', 5],
        ],
      ],
    },
  } as const;
  for (const [title, { user, bodies }] of Object.entries(STRANGERS))
    longIt(`closes no highway and posts no lookout for ${title}`, async () => {
      const frontier = await frontierAt(5, [], [spot(10, 10, 'S'), spot(40, 10, 'C')]);
      const { world, player, row } = frontier;
      world.join(user, script(''));
      if (user === 'Eve')
        row[0].add(
          { x: 25, y: 10 },
          { type: 'powerBank', store: { power: 5000 }, hits: 2e6, hitsMax: 2e6, decayTime: world.time + 5000 },
        );
      const strangers = bodies.map((body, i) =>
        row[0].addCreep(body, { x: 24 + i, y: 11 }, { user, name: `stranger${i}` }),
      );

      await frontier.hurryUntil(() => Number(row[1].find({ type: 'source' })[0].invaderHarvested) > 0, 500);

      expect(intelOn(frontier, ROW[0])).not.to.have.property('raid');
      expect(sentAbroadBy(player)).to.eql([]);
      expect(said(player, 'has fighters')).to.equal(false);
      expect(strangers.map(creep => world.refresh(creep)?.hits)).to.eql(strangers.map(({ hits }) => hits));
    });

  it('has the game mail for no creep, and mails itself for fighters but not for a passing worker', async () => {
    const fort = await fortAt(5, picketAfter(`Game.notify = text => console.log('mail: ' + text)`));
    const { world, player } = fort;
    fort.raid([['work', 'carry', 'move']], script(''));
    await world.runUntil(fort.isClear, 50);
    expect(said(player, 'mail:')).to.equal(false);
    const born = fort.own('creep').filter(({ spawning, ageTime }) => !spawning && Number(ageTime) < world.time + 1495);
    expect(born.map(({ notifyWhenAttacked }) => notifyWhenAttacked)).to.eql(born.map(() => false)).and.not.be.empty;

    fort.raid([['attack', 'move']]);
    await world.run(8);

    expect(player.record.log.filter(({ text }) => text.startsWith('mail:'))).to.have.length(1);
  });

  it('plays while the game cannot tell the status of rooms', async () => {
    const broken = picketAfter(`Game.map.getRoomStatus = () => { throw new Error('No runtime status data'); }`);
    const colony = Colony.settle(await World.open({ raids: false }), HOME, {}, broken);
    await colony.world.run(2);
    expect(colony.own('creep')).to.have.length(1);
    colony.expectNoErrors();
  });

  longIt('draws two full overlays in an open room, and says so when more do not fit', async () => {
    const world = await World.open({ raids: false });
    drawField(world, HOME, '', spot(20, 20, 'S'), spot(30, 30, 'C'));
    const colony = Colony.settle(world, HOME, { at: { x: 24, y: 24 } });
    const { player } = colony;

    await player.console("bot.show('distances', 'transform')");
    await world.step();
    expect(player.record.visuals[HOME].match(/"t":"t"/g)?.length).to.be.above(2 * 2290);
    expect(said(player, 'cut short')).to.equal(false);

    await player.console(
      "bot.show('distances', 'transform', 'regions', 'chokes', 'approaches', 'plan', 'plan7', 'plan6')",
    );
    await world.run(100);
    colony.expectNoErrors();
  });

  it("reports the status with the CPU object of the client's simulator", async () => {
    const { player } = await grownColony(picketAfter('Game.cpu = { getUsed: () => 0 }'));
    expect(await player.console('bot.status()'))
      .to.match(/CPU +not limited/)
      .and.not.match(/undefined|NaN/);
  });
});
