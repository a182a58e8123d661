import { expect } from 'chai';
import { type RoomObject } from '../../sim/engine/objects';
import { POSITIONS, distanceToEdge } from '../../sim/geometry/terrain';
import { PICKET } from './support/bot';
import { HOME } from './support/colony';
import { ROW, drawField, frontierAt, spot } from './support/frontier';
import { longIt } from './support/long';
import { script } from './support/scripts';
import { addLair, sentAbroadBy, fightersOf, said } from './support/war';

const FERTILE = [spot(38, 20, 'S'), spot(38, 30, 'S'), spot(30, 25, 'C')];

/** Its creeps walk to the middle of our room. */
const MARCHERS = script(
  `for (const creep of _.values(Game.creeps)) creep.moveTo(new RoomPosition(8, 25, '${HOME}'), { maxOps: 20000 })`,
);

describe('the empire', () => {
  let front: Awaited<ReturnType<typeof frontierAt>>;
  const raiseGcl = () =>
    Object.assign(front, { player: front.world.join('Picket', PICKET, { gcl: 2, cpu: 100 }) }).player;
  const spawnSite = () =>
    front.far.find({ type: 'constructionSite', structureType: 'spawn' })[0] as RoomObject | undefined;
  const isBuilding = () => Number(spawnSite()?.progress) > 0;
  const command = (line: string) => front.player.console(`bot.${line}`);

  afterEach(() => front.expectNoErrors());

  longIt("claims a room beyond keepers by itself, gets there unhurt, and clears a former owner's spawn", async () => {
    front = await frontierAt(5, [spot(25, 25, 'S')], FERTILE);
    const { world, row, far } = front;
    raiseGcl();
    addLair(world, row[0], { x: 25, y: 25 });
    const relic = far.add(
      { x: 35, y: 25 },
      {
        type: 'spawn',
        user: front.joinRival().id,
        name: 'Old',
        hits: 5000,
        hitsMax: 5000,
        store: {},
        storeCapacityResource: { energy: 300 },
      },
    );
    let wounds = 0;
    const hurt = () =>
      front.player
        .find({ type: 'creep', name: { $regex: '^(pioneer|claimer|fighter)' } })
        .filter(({ hits, hitsMax }) => hits !== hitsMax);

    await front.hurryUntil(() => ((wounds += hurt().length), isBuilding()), 1200);

    expect(wounds).to.equal(0);
    expect(world.refresh(relic)).to.equal(undefined);
    expect(
      fightersOf(front.player).filter(({ room }) => room === far.name),
      'the escort',
    ).not.to.be.empty;
    far.finishSites();
    await front.hurryUntil(() => far.find({ type: 'creep', name: { $regex: `^miner-${far.name}` } }).length > 0, 200);
  });

  longIt('gives up a claim whose claimers keep dying', async () => {
    front = await frontierAt(5, FERTILE);
    raiseGcl();
    expect(await command(`claim('${ROW[0]}')`)).to.include('will claim');
    const isClaimer = ({ body, room }: RoomObject) => room !== HOME && JSON.stringify(body).includes('claim');

    await front.hurryUntil(() => {
      for (const creep of sentAbroadBy(front.player).filter(isClaimer)) front.world.remove(creep);
      return said(front.player, 'is given up: 3 claimers');
    }, 400);

    expect(front.far.controller.user).not.to.be.ok;
  });

  longIt('rebuilds a lost spawn from another colony, though all 100 sites are in use', async () => {
    front = await frontierAt(5, FERTILE);
    raiseGcl().claim(front.far.name).setLevel(4);
    const free = POSITIONS.filter(at => distanceToEdge(at) > 1 && at.x < 8).slice(0, 100);
    for (const at of free) front.far.addSite('road', at, { progress: 1 });

    await front.hurryUntil(isBuilding, 400);

    expect(front.far.find({ type: 'constructionSite', structureType: 'road', progress: { $gt: 1 } })).to.eql([]);
  });

  longIt('sends a squad to a colony that has no tower', async () => {
    front = await frontierAt(5, FERTILE);
    const { far, world } = front;
    raiseGcl().claim(far.name);
    const raider = far.addCreep(
      [
        ['tough', 5],
        ['ranged_attack', 4],
        ['move', 9],
      ],
      { x: 20, y: 25 },
      { user: front.joinRival().id },
    );

    await front.hurryUntil(() => !world.refresh(raider), 300);

    expect(fightersOf(front.player)).not.to.be.empty;
  });

  for (const [door, room, at] of [
    ['west', 'W10N3', { x: 45, y: 25 }],
    ['north', 'W8N5', { x: 25, y: 45 }],
  ] as const)
    longIt(`has a defender on its way 50 ticks before a squad comes from the ${door}`, async () => {
      front = await frontierAt(5, [], [], [spot(10, 10, 'C')]);
      const { world, player } = front;
      drawField(world, ROW[0], 'wen');
      drawField(world, 'W8N4', 'ns');
      drawField(world, 'W8N5', 'ns');
      drawField(world, 'W8N6', 'ns');
      drawField(world, 'W8N7', 's');
      const rival = front.addRival({ x: 10, y: 25 }, 0, 0, MARCHERS);
      // As a scout would have seen it.
      const { picket } = player.memory as { picket: object };
      player.memory = { picket: { ...picket, intel: { W10N3: { seen: world.time, sources: [], owner: 'Rival' } } } };
      const posted = () => new Set(sentAbroadBy(player).map(creep => creep.room));
      await front.hurryUntil(() => posted().has('W9N3') && posted().has('W8N4'), 300);

      for (const [i, type] of ['attack', 'heal', 'heal', 'heal'].entries())
        world.room(room).addCreep(
          [
            [type, 25, type === 'heal' ? 'LO' : 'UH'],
            ['move', 25],
          ],
          { x: at.x - (i % 2), y: at.y - (i >> 1) },
          { user: rival.id },
        );
      await front.hurryUntil(() => front.own('creep').some(({ name }) => name?.startsWith('defender')), 100);

      expect(await world.runUntil(() => rival.find({ room: HOME }).length > 0, 200)).to.be.at.least(50);
    });

  for (const isAllowed of [false, true])
    longIt(`${isAllowed ? 'answers' : 'does not answer'} an attack in kind with retaliate ${isAllowed}`, async () => {
      front = await frontierAt(8, [spot(10, 10, 'C')]);
      const rival = front.addRival({ x: 30, y: 25 }, 0);
      await command(`set('retaliate', ${isAllowed})`);
      front.room.addCreep(['attack', 'move'], { x: 1, y: 25 }, { user: rival.id });
      const start = front.world.time;

      await front.hurryUntil(() => front.isRazed() || front.world.time - start > 200, 300);

      expect(front.isRazed()).to.equal(isAllowed);
    });

  it('keeps out of a room that it is told to avoid, until that is undone', async () => {
    front = await frontierAt(5, FERTILE);
    const isEntered = () => front.player.find({ room: ROW[0] }).length > 0;
    await command(`avoid('${ROW[0]}')`);
    const start = front.world.time;

    await front.hurryUntil(() => isEntered() || front.world.time - start > 80, 100);
    expect(isEntered()).to.equal(false);

    await command(`avoid('${ROW[0]}', false)`);
    await front.hurryUntil(isEntered, 80);
  });

  longIt('keeps a claim for as long as its spawn comes nearer, and gives it up when that stops', async () => {
    front = await frontierAt(5, FERTILE);
    const { far, world } = front;
    raiseGcl();
    await command(`claim('${far.name}')`);
    front.player.claim(far.name);
    far.setLevel(2);
    await world.runUntil(spawnSite, 100);
    await front.player.console(`bot.set('remotes', false)`);
    /** Picket takes a gap of a creep's life for another bot's turn, so time passes in steps. */
    async function pass(ticks: number) {
      for (let passed = 0; passed < ticks && far.controller.user; passed += 1000) {
        world.skip(1000);
        for (const room of [far, front.room]) room.setLevel(room.level);
        await world.step();
      }
    }

    await pass(7000);
    world.update(spawnSite()!, { progress: 14_850 });
    await pass(7000);
    expect(far.controller.user).to.equal('Picket');

    await pass(2000);
    expect(far.controller.user).to.not.equal('Picket');
    expect(said(front.player, `The claim on ${far.name} is given up: its spawn has come no nearer`)).to.equal(true);
  });

  longIt('drops an order to abandon that another bot has outlasted', async () => {
    front = await frontierAt(5, FERTILE);
    raiseGcl().claim(front.far.name);
    await command(`abandon('${front.far.name}', 'confirm')`);
    front.world.skip(2000);
    await front.world.run(3);
    expect(front.far.controller.user).to.equal('Picket');
    expect(said(front.player, 'the orders that were under way are dropped')).to.equal(true);
  });

  longIt('abandons a colony only once that is confirmed, and not undone in time', async () => {
    front = await frontierAt(5, FERTILE);
    const { far, world } = front;
    expect(await command(`abandon('${HOME}', 'confirm')`)).to.include('your last room');
    raiseGcl().claim(far.name);

    expect(await command(`abandon('${far.name}')`)).to.include(`bot.abandon('${far.name}', 'confirm')`);
    await command(`abandon('${far.name}', 'confirm')`);
    expect(await command(`abandon('${far.name}', false)`)).to.include('is kept');
    world.skip(100);
    await world.run(5);
    expect(far.controller.user).to.equal('Picket');

    await command(`abandon('${far.name}', 'confirm')`);
    expect(await world.runUntil(() => !far.controller.user, 110)).to.be.above(90);
  });

  it('answers a mistyped room or name, and changes nothing', async () => {
    front = await frontierAt(5, FERTILE);
    front.far.addCreep(['move'], { x: 5, y: 5 }, { user: front.joinRival(script('')).id });
    await front.hurryUntil(() => front.player.rawMemory.includes('Rival'), 80);
    const decisions = () => {
      const { settings, orders, claims, abandoning } = (front.player.memory as { picket: Record<string, unknown> })
        .picket;
      return { settings, orders, claims, abandoning };
    };
    const before = decisions();

    for (const name of ['attack', 'claim', 'avoid', 'abandon'])
      for (const room of [`'W8N'`, `'w8x3'`, `'W80N30'`, '83', ''])
        expect(await command(`${name}(${room})`)).to.match(/^There is no room/);
    expect(await command(`avoid('W8N3', 'false')`)).to.include('false to undo');
    expect(await command(`ally('Rivel')`)).to.include('Seen: Rival');
    expect(await command(`claim('W8N3')`)).to.include('GCL 1 allows no more');
    expect(await command(`attack('${HOME}')`)).to.include('it is yours');

    expect(decisions()).to.eql(before);
    expect(await command(`ally('rival')`)).to.equal('Rival is an ally.');
    expect(await command(`ally('Rival', false)`)).to.equal('Rival is no longer an ally.');
    expect(decisions().settings).to.deep.include({ allies: [] });
  });
});
