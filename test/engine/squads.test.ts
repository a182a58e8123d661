import { expect } from 'chai';
import { BARRIERS, fillSpawnsAndTowers } from '../../sim/world/fortress';
import type { RoomObject } from '../../sim/engine/objects';
import { square } from '../../sim/geometry/terrain';
import { type Feature, ROW, frontierAt, spot } from './support/frontier';
import { longIt } from './support/long';
import { IDLE } from './support/scripts';
import { addLair, sentAbroadBy, fightersOf, formationWatch, isBlock, rangeOf, said } from './support/war';

const CONTROLLER = spot(10, 10, 'C');
const CENTRE = { x: 30, y: 25 };

describe('a squad', () => {
  let front: Awaited<ReturnType<typeof frontierAt>>;
  const attack = () => front.player.console(`bot.attack('${front.far.name}')`);
  const squad = () => fightersOf(front.player);
  const isIn = (creep: RoomObject) => creep.room === front.far.name;

  afterEach(() => front.expectNoErrors());

  longIt('crosses three rooms as a quad, through exits, swamp and gaps, and razes a base under fire', async () => {
    const swamp: Feature = ({ x, y }) => x >= 20 && x <= 21 && y > 0 && y < 49 && '~';
    const gap: Feature = ({ x, y }) => (x === 40 || x === 41) && y !== 21 && '#';
    front = await frontierAt(8, [swamp], [gap], [gap, swamp, CONTROLLER]);
    front.addRival({ x: 14, y: 25 }, 2);
    const watch = formationWatch(
      front.player,
      creep => (creep.room !== ROW[0] && (creep.x === 40 || creep.x === 41)) || !ROW.includes(creep.room),
    );
    await attack();

    await front.hurryUntil(() => (fillSpawnsAndTowers(front.world, front.far), watch.look(), front.isRazed()), 700);

    expect([...watch.rooms]).to.include.members(ROW);
    expect(watch.longestLoose).to.be.at.most(3);
    expect(squad()).to.have.length(4);
    expect(front.partsLost()).to.equal(0);
  });

  longIt('goes in by a weak rampart on the far side, and then attacks the controller', async () => {
    front = await frontierAt(8, [spot(44, 20, 'C')]);
    front.addRival(CENTRE, 1, 100_000);
    const wall = front.far.find(BARRIERS);
    const [weak] = front.far.find({ ...BARRIERS, x: CENTRE.x - 4, y: CENTRE.y + 1 });
    front.world.update(weak, { hits: 10_000 });
    await attack();

    await front.hurryUntil(front.isRazed, 400);

    expect(wall.filter(rampart => !front.world.refresh(rampart))).to.eql([weak]);
    await front.hurryUntil(() => front.far.controller.upgradeBlocked, 200);
  });

  longIt('breaks a wall that stands right behind the exit', async () => {
    front = await frontierAt(8, [CONTROLLER]);
    front.addRival(CENTRE, 1);
    const wall = square({ x: 49, y: 25 }, 4).filter(({ x, y }) => x === 47 || (x === 48 && Math.abs(y - 25) === 4));
    for (const at of wall) front.far.addStructure('rampart', at, { hits: 10_000 });
    await attack();

    await front.hurryUntil(front.isRazed, 300);

    expect(front.partsLost()).to.equal(0);
  });

  longIt('is not spawned for an attack that cannot be won, until it can', async () => {
    front = await frontierAt(8, [CONTROLLER]);
    const { world, player, far } = front;
    front.addRival(CENTRE, 6, 100_000);
    await world.run(5);

    const answer = await attack();
    await front.hurryUntil(() => world.time % 40 === 0 && (answer.includes('waits') || said(player, 'waits')), 100);

    expect([answer, ...player.record.log.map(({ text }) => text)].join()).to.match(/waits: .*6 towers.*lacks .*XLHO2/);
    expect(await player.console('bot.status()')).to.match(/Postponed +W8N3: .*6 towers/);
    expect(sentAbroadBy(player)).to.eql([]);

    for (const tower of far.find({ type: 'tower' }).slice(1)) world.remove(tower);
    world.skip(250);
    await front.hurryUntil(() => said(player, 'sends'), 30);
  });

  longIt('goes through a room with a guard in it', async () => {
    front = await frontierAt(8, [], [CONTROLLER]);
    const user = front.addRival(CENTRE, 1).id;
    front.row[0].addCreep(
      [
        ['attack', 5],
        ['move', 5],
      ],
      CENTRE,
      { user },
    );
    front.row[0].addCreep([['move', 1]], { x: 5, y: 5 }, { user: front.player.id });
    await front.world.run(2);
    await attack();
    let hasMet = false;

    await front.hurryUntil(() => {
      const [guard] = front.row[0].find({ type: 'creep', user });
      hasMet ||= guard && squad().some(member => member.room === guard.room && rangeOf(member, guard) <= 1);
      return front.isRazed();
    }, 300);

    expect(hasMet).to.equal(true);
    expect(squad()).to.have.length(4);
  });

  for (const rooms of [
    [[CONTROLLER], [CONTROLLER]],
    [[CONTROLLER], [], [CONTROLLER]],
  ])
    it(`names an owned room on its way of ${rooms.length} rooms that it cannot cross, and waits`, async () => {
      front = await frontierAt(8, ...rooms);
      const { world, player, row } = front;
      const user = front.addRival(CENTRE, 1).id;
      world.update(row[0].controller, { user, level: 8 });
      for (let x = 22; x < 28; x++) row[0].addStructure('tower', { x, y: 20 }, { store: { energy: 1000 } });
      for (const room of row) room.addCreep([['move', 50]], { x: 45, y: 45 }, { user: player.id });
      await world.run(2);

      const answer = await attack();
      await front.hurryUntil(() => answer.includes('waits') || said(player, 'waits'), 60);

      expect([answer, ...player.record.log.map(({ text }) => text)].join()).to.match(/waits: .*W8N3/);
      expect(sentAbroadBy(player)).to.eql([]);
    });

  longIt('waits for a nuke that opens the wall, and goes in once it has landed', async () => {
    front = await frontierAt(8, [CONTROLLER]);
    const { world, player, far } = front;
    front.addRival(CENTRE, 1, 4_000_000);
    const landTime = world.time + 3000;
    far.add({ x: CENTRE.x + 5, y: CENTRE.y }, { type: 'nuke', landTime, launchRoomName: front.room.name });
    await world.run(55);
    const answer = await attack();
    await front.hurryUntil(() => answer.includes('nuke') || said(player, 'timed to the nuke'), 60);
    expect(sentAbroadBy(player)).to.eql([]);

    // In two steps, because Picket drops its orders after a pause of a creep's life.
    world.skip(1400);
    await world.step();
    world.skip(landTime - world.time - 150);
    await front.hurryUntil(() => squad().some(isIn), 180);

    expect(world.time).to.be.within(landTime, landTime + 15);
    await front.hurryUntil(front.isRazed, 100);
  });

  longIt('turns a hurt member to the back, and steps away before it would lose one', async () => {
    front = await frontierAt(8, [CONTROLLER]);
    const { far, world } = front;
    front.addRival(CENTRE, 1, 100_000);
    await attack();
    const wallTile = (creep: RoomObject) => far.find(BARRIERS).find(rampart => rangeOf(rampart, creep) === 1);
    await front.hurryUntil(() => isBlock(squad()) && far.find(BARRIERS).some(({ hits }) => Number(hits) < 95_000), 300);
    const atFront = () =>
      squad()
        .filter(wallTile)
        .map(({ name }) => name);
    const hurt =
      squad().find(creep => wallTile(creep) && JSON.stringify(creep.body).includes('heal')) ?? squad().find(wallTile)!;

    await world.runUntil(
      () => (world.update(hurt, { hits: Number(hurt.hitsMax) * 0.7 }), !atFront().includes(hurt.name)),
      6,
    );
    expect(isBlock(squad())).to.equal(true);

    await world.run(8);
    far.addCreep([['attack', 40]], wallTile(squad().find(wallTile)!)!);
    await world.runUntil(() => atFront().length === 0, 8);
    await world.run(40);
    expect(front.partsLost()).to.equal(0);
  });

  longIt('is reinforced after a loss, and tries another place', async () => {
    front = await frontierAt(8, [CONTROLLER]);
    const { far, world } = front;
    front.addRival(CENTRE, 1, 100_000);
    const struck = () => far.find(BARRIERS).filter(({ hits }) => Number(hits) < 97_000);
    await attack();
    await front.hurryUntil(() => struck().length > 0, 300);
    const [first] = struck();

    world.remove(squad()[3]);

    await front.hurryUntil(() => struck().length > 1, 300);
    expect(squad()).to.have.length(4);
    expect(Math.max(...struck().map(rampart => rangeOf(rampart, first)))).to.be.above(3);
  });

  longIt("kites melee in a rival's remote, kills the workers, and is recycled", async () => {
    front = await frontierAt(8, [CONTROLLER]);
    const user = front.joinRival().id;
    await front.player.console(`bot.set('remotes', false)`);
    front.far.addCreep(
      [
        ['attack', 5],
        ['move', 5],
      ],
      CENTRE,
      { user },
    );
    front.far.addCreep([['work', 5]], { x: 20, y: 20 }, { user });
    await attack();

    await front.hurryUntil(() => front.far.find({ type: 'creep', user }).length === 0, 300);

    expect(squad().map(({ hits, hitsMax }) => Number(hitsMax) - Number(hits))).to.eql([0]);
    await front.hurryUntil(() => squad().length === 0, 300);
    expect(said(front.player, 'is done')).to.equal(true);
    expect(front.room.find({ type: 'tombstone', creepName: { $regex: '^fighter' } })).to.have.length(1);
  });

  it('kills a keeper', async () => {
    front = await frontierAt(8, [spot(30, 20, 'S')]);
    await front.player.console(`bot.set('remotes', false)`);
    addLair(front.world, front.far, { x: 30, y: 20 });
    await front.world.run(20);
    const [keeper] = front.far.find({ type: 'creep', name: { $regex: '^Keeper' } });
    await attack();

    await front.hurryUntil(() => !front.world.refresh(keeper), 200);

    expect(front.partsLost()).to.equal(0);
  });

  it('comes home when the attack is called off', async () => {
    front = await frontierAt(8, [CONTROLLER]);
    front.addRival(CENTRE, 1, 100_000, IDLE);
    await attack();
    await front.hurryUntil(() => squad().some(isIn), 200);

    expect(await front.player.console(`bot.attack('${front.far.name}', false)`)).to.include('called off');

    await front.hurryUntil(() => squad().length === 0, 150);
    expect(front.isRazed()).to.equal(false);
  });

  longIt("breaks a wall that shuts a remote's source in, with no command", async () => {
    front = await frontierAt(5, [spot(40, 20, 'S'), spot(42, 30, 'C')]);
    const { far } = front;
    for (const at of square({ x: 40, y: 20 }, 2).filter(tile => rangeOf(tile, { x: 40, y: 20 }) === 2))
      far.add(at, { type: 'constructedWall', hits: 3000, hitsMax: 300_000_000 });

    await front.hurryUntil(() => Number(far.find({ type: 'source' })[0].invaderHarvested) > 0, 600);

    expect(far.find(BARRIERS)).to.have.length(15);
  });
});
