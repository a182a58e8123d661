import { expect } from 'chai';
import { INVADER } from '../../sim/engine/objects';
import { picketAfter } from './support/bot';
import { longIt } from './support/long';
import { colonyWithRemote, REMOTE } from './support/neighbourhood';
import { script } from './support/scripts';
import { rangeOf } from './support/war';

const HUNTER = script(`
  for (const creep of _.values(Game.creeps)) {
    const prey = creep.pos.findClosestByRange(FIND_HOSTILE_CREEPS);
    if (prey) creep.rangedAttack(prey), creep.moveTo(prey, { maxRooms: 1, range: 2 });
  }`);

describe('a remote', () => {
  let colony: Awaited<ReturnType<typeof colonyWithRemote>>;
  afterEach(() => colony.expectNoErrors());

  longIt('is scouted, mined, reserved and hauled from', async () => {
    colony = await colonyWithRemote();
    await colony.buildAtOnce();

    await colony.runFedUntil(() => colony.isMiningRemote() && colony.remote.controller.reservation, 600);

    const isLaden = ({ name = '', store }: { name?: string; store?: Record<string, number> }) =>
      name.startsWith('hauler') && Number(store?.energy) > 0;
    await colony.runFedUntil(() => colony.player.find({ room: REMOTE, type: 'creep' }).some(isLaden), 300);
    expect(await colony.player.console('bot.mines()')).to.include(REMOTE);
  });

  for (const [gives, kept] of [
    ['nothing', 0],
    ['a trickle', 40],
  ] as const)
    longIt(`keeps no hauler waiting for long while its miner leaves ${gives}, in spite of global resets`, async () => {
      colony = await colonyWithRemote();
      const { world, player, remote } = colony;
      await colony.buildAtOnce();
      await colony.runFedUntil(colony.isMiningRemote, 900);
      const [source] = remote.find({ type: 'source' });
      const stays = new Map<string, number>();
      let longest = 0;

      for (let tick = 0; tick < 700; tick++) {
        for (const pile of remote.find({ type: 'energy' }))
          if (kept > 0) world.update(pile, { energy: kept });
          else world.remove(pile);
        for (const holder of remote.find({ type: { $in: ['creep', 'container'] } }))
          if (!holder.name?.startsWith('hauler')) world.update(holder, { store: { energy: 0 } });
        for (const hauler of player.find({ type: 'creep', name: { $regex: '^hauler' } })) {
          const isThere = hauler.room === REMOTE && rangeOf(hauler, source) <= 4;
          stays.set(hauler._id, isThere ? (stays.get(hauler._id) ?? 0) + 1 : 0);
        }
        longest = Math.max(longest, ...stays.values());
        if (tick % 50 === 0) player.resetGlobal();
        colony.fillStores();
        await world.step();
      }

      expect(longest).to.be.within(20, 200);
    });

  longIt('is left to its settlers once it is claimed, and gets no builder from home', async () => {
    colony = await colonyWithRemote();
    await colony.buildAtOnce();
    await colony.runFedUntil(colony.isMiningRemote, 600);

    const mining = colony.player.find({ type: 'creep', name: { $regex: '^miner' } }).map(({ name }) => name);
    colony.player.claim(REMOTE);
    await colony.runFedUntil(() => colony.remote.find({ type: 'constructionSite' }).length > 0, 300);
    await colony.workersSentIn(300);

    const fromHome = (await colony.workersSentIn(100)).filter(name => /^(miner|hauler|builder|reserver)/.test(name));
    // A miner that was there already stays, and mines for the new colony.
    expect(fromHome.filter(name => !mining.includes(name))).to.eql([]);
  });

  longIt('is left alone while the setting is off', async () => {
    colony = await colonyWithRemote();
    await colony.player.console(`bot.set('remotes', false)`);

    expect(await colony.workersSentIn(300)).to.eql([]);
    expect(await colony.player.console('bot.mines()')).not.to.include(REMOTE);
  });

  longIt('has a site built that is in range from this side of the border', async () => {
    colony = await colonyWithRemote();
    const { world, remote, exit, player } = colony;
    await colony.buildAtOnce();
    await colony.runFedUntil(colony.isMiningRemote, 900);
    const site = remote.add(
      { x: exit.x - 1, y: exit.y },
      { type: 'constructionSite', structureType: 'road', progress: 1, progressTotal: 300, user: player.id },
    );

    await colony.runFedUntil(() => world.refresh(site)?.progress !== 1, 400);
  });

  longIt('has its roads built only after the work at home', async () => {
    colony = await colonyWithRemote();
    const { world, room, remote, exit, player } = colony;
    await colony.buildAtOnce();
    await colony.runFedUntil(colony.isMiningRemote, 900);
    const site = { type: 'constructionSite', progress: 1, user: player.id };
    const road = remote.add({ x: exit.x - 1, y: exit.y }, { ...site, structureType: 'road', progressTotal: 300 });
    const terminal = room.add(colony.freeTiles()[20], { ...site, structureType: 'terminal', progressTotal: 100_000 });

    await colony.runFedUntil(() => Number(world.refresh(terminal)?.progress) > 300, 600);
    expect(world.refresh(road)?.progress).to.equal(1);

    world.remove(terminal);
    await colony.runFedUntil(() => world.refresh(road)?.progress !== 1, 600);
  });

  longIt('has a site built that no hauler passes, with energy that the builder fetches', async () => {
    colony = await colonyWithRemote();
    const { world, remote, player } = colony;
    await colony.buildAtOnce();
    await colony.runFedUntil(colony.isMiningRemote, 900);
    const fields = { type: 'constructionSite', structureType: 'road', progress: 1, progressTotal: 1500 };
    const site = remote.add({ x: 15, y: 45 }, { ...fields, user: player.id });
    const progress = () => Number(world.refresh(site)?.progress);
    const builders = () => player.find({ room: REMOTE, type: 'creep', name: { $regex: '^builder' } });
    await colony.runFedUntil(() => progress() > 1 && builders().some(({ store }) => !store?.energy), 700);
    const empty = builders().find(({ store }) => !store?.energy)!;

    await colony.runFedUntil(() => world.refresh(empty)?.store?.energy, 200);

    const before = progress();
    await colony.runFedUntil(() => progress() > before, 150);
  });

  longIt('has its miner recycled once it has been closed for a while', async () => {
    colony = await colonyWithRemote();
    const { world, player } = colony;
    await colony.runFedUntil(colony.isMiningRemote, 900);
    const [miner] = player.find({ room: REMOTE, type: 'creep', name: { $regex: '^miner' } });
    world.update(miner, { ageTime: world.time + 1400 });

    await player.console(`bot.set('remotes', false)`);
    await world.run(140);
    expect(world.refresh(miner)).not.to.equal(undefined);

    await world.runUntil(() => !world.refresh(miner), 400);
  });

  longIt('gets no miner while an invader core holds it, and is taken up once a guard has cleared that', async () => {
    colony = await colonyWithRemote();
    const { world, remote } = colony;
    const fields = { type: 'invaderCore', user: INVADER, level: 0, hits: 12_000, hitsMax: 100_000 };
    const core = remote.add(colony.nearSource, fields);
    const isMinerSent = () =>
      colony.player.find({ room: REMOTE, type: 'creep', name: { $regex: '^miner' } }).length > 0;

    await colony.runFedUntil(() => isMinerSent() || !world.refresh(core), 600);

    expect(world.refresh(core)).to.equal(undefined);
    await colony.runFedUntil(colony.isMiningRemote, 900);
  });

  longIt('keeps no miner waiting for long at a source that invaders have reserved', async () => {
    colony = await colonyWithRemote();
    await colony.buildAtOnce();
    await colony.runFedUntil(colony.isMiningRemote, 600);
    const { world, remote, player } = colony;
    const hasMiner = () => player.find({ room: REMOTE, type: 'creep', name: { $regex: '^miner' } }).length > 0;

    world.update(remote.controller, { reservation: { user: INVADER, endTime: world.time + 580 } });
    const start = world.time;
    await colony.runFedUntil(() => !hasMiner() || remote.controller.reservation?.user !== INVADER, 600);

    expect(world.time - start).to.be.within(200, 420);
    await colony.runFedUntil(() => remote.controller.reservation?.user !== INVADER, 600);
    colony.forgetMining();
    await colony.runFedUntil(colony.isMiningRemote, 400);
  });

  longIt('keeps no miner standing at home for long while invaders have reserved its source', async () => {
    colony = await colonyWithRemote();
    await colony.buildAtOnce();
    await colony.runFedUntil(colony.isMiningRemote, 600);
    const { world, remote, player } = colony;
    const [miner] = player.find({ room: REMOTE, type: 'creep', name: { $regex: '^miner' } });

    world.update(remote.controller, { reservation: { user: INVADER, endTime: world.time + 580 } });
    await world.run(30);
    world.update(miner, { room: colony.room.name, x: 20, y: 35, ageTime: world.time + 1400 });

    await colony.runFedUntil(() => !world.refresh(miner), 480);
    expect(remote.controller.reservation?.user).to.equal(INVADER);
  });

  longIt('is cleared of an NPC invader by a guard, and taken up again', async () => {
    colony = await colonyWithRemote();
    await colony.buildAtOnce();
    await colony.runFedUntil(colony.isMiningRemote, 600);
    const body = [['tough', 2], ['move', 4], 'ranged_attack', 'work', 'attack', 'move'] as const;
    const invader = colony.remote.addCreep(body, { x: 30, y: 30 }, { user: INVADER });

    await colony.runFedUntil(() => !colony.world.refresh(invader), 300);
    colony.forgetMining();

    await colony.runFedUntil(colony.isMiningRemote, 300);
  });

  longIt('is left to a raider that no guard could beat, and worked again once that has gone', async () => {
    colony = await colonyWithRemote();
    const { world, remote, player } = colony;
    const user = world.join('Raider', HUNTER).id;
    await colony.runFedUntil(colony.isMiningRemote, 600);
    const raider = remote.addCreep(
      [
        ['ranged_attack', 20],
        ['move', 20],
      ],
      colony.nearSource,
      { user },
    );
    await colony.runFedUntil(() => player.find({ room: REMOTE, type: 'creep' }).length === 0, 100);
    const { harvested } = colony;

    expect(await colony.workersSentIn(300)).to.eql([]);
    expect(colony.harvested - harvested, 'mined at home').to.be.above(300 * 8);

    world.remove(raider);
    colony.forgetMining();
    await colony.runFedUntil(colony.isMiningRemote, 700);
  });

  longIt("that a neighbour reserves is taken only with the player's leave", async () => {
    colony = await colonyWithRemote();
    const { world, remote, player } = colony;
    const user = world.join('Neighbour', script('')).id;
    world.update(remote.controller, { reservation: { user, endTime: world.time + 1100 } });
    await colony.buildAtOnce();
    expect(await colony.workersSentIn(100)).to.eql([]);
    const { endTime } = remote.controller.reservation as { endTime: number };

    await player.console(`bot.set('seize', true)`);

    await colony.runFedUntil(colony.isMiningRemote, endTime - world.time - 100);
  });

  longIt('that we held is taken back from a reserver', async () => {
    colony = await colonyWithRemote();
    const { world, remote } = colony;
    await colony.buildAtOnce();
    await colony.runFedUntil(() => colony.isMiningRemote() && remote.controller.reservation, 600);
    await world.run(60);
    const user = world.join('Neighbour', script('')).id;
    world.update(remote.controller, { reservation: { user, endTime: world.time + 400 } });
    colony.forgetMining();

    await colony.runFedUntil(colony.isMiningRemote, 300);
  });

  longIt('behind novice walls gets no worker', async () => {
    colony = await colonyWithRemote();
    for (const y of [21, 22, 23]) {
      colony.room.add({ x: 0, y }, { type: 'constructedWall' });
      colony.remote.add({ x: 49, y }, { type: 'constructedWall' });
    }

    expect(await colony.workersSentIn(300)).to.eql([]);

    expect(await colony.player.console('bot.mines()')).not.to.include(REMOTE);
    expect(colony.own('creep').filter(({ name, x }) => x < 3 || name?.startsWith('scout'))).to.eql([]);
  });

  for (const status of ['closed', 'novice']) {
    longIt(`that is ${status}, as home is not, gets not even a scout`, async () => {
      const statuses = `Game.map.getRoomStatus = room => ({ status: room === '${REMOTE}' ? '${status}' : 'normal' })`;
      colony = await colonyWithRemote(picketAfter(statuses));

      expect(await colony.workersSentIn(200)).to.eql([]);

      expect(colony.player.rawMemory).not.to.include(REMOTE);
    });
  }
});
