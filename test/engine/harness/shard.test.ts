import { expect } from 'chai';
import { isHighway, kindOf } from '../../../sim/shard/layout';
import { openShard, type Shard } from '../../../sim/shard/shard';
import { exitsOn, onSide, OPPOSITE, roomBeyond, SIDES } from '../../../sim/geometry/world-map';
import { INVADER, KEEPER } from '../../../sim/engine/objects';
import type { Player } from '../../../sim/world/player';
import { groundAt, square, tileOf, walkFrom } from '../../../sim/geometry/terrain';
import type { World } from '../../../sim/world/world';
import { IDLE } from '../support/scripts';
import { longIt } from '../support/long';

const terrainOf = ({ world, rooms }: Shard) => new Map(rooms.map(room => [room, world.room(room).terrain]));

describe("the shard's map", () => {
  let shard: Shard;
  let terrain: Map<string, string>;
  before(async () => {
    shard = await openShard({ raids: false });
    terrain = terrainOf(shard);
  });
  const exits = (room: string, side: (typeof SIDES)[number]) =>
    terrain.has(room) ? exitsOn(terrain.get(room)!, side) : [];
  const openSides = (room: string) => SIDES.filter(side => exits(room, side).length > 0);
  const count = (room: string, type: string) => shard.world.find({ room, type }).length;

  it('has 32×32 rooms across the zero axes, whose exits match', () => {
    expect(shard.rooms).to.have.length(1024).and.include.members(['W0N0', 'E0N0', 'W0S0', 'E0S0']);
    for (const room of shard.rooms) {
      for (const side of SIDES) expect(exits(room, side), room).to.eql(exits(roomBeyond(room, side), OPPOSITE[side]));
    }
  });

  it('walls many sides of claimable rooms, and none between highways', () => {
    const claimable = shard.rooms.filter(room => kindOf(room) === 'claimable');
    expect(claimable.flatMap(openSides).length / claimable.length).to.be.within(2.2, 2.9);
    for (const room of ['W0N0', 'E0S0', 'W10N10']) expect(openSides(room)).to.have.length(4);
  });

  longIt('splits some rooms, and yet has a way from home to every exit and source of the open rooms', () => {
    const barred = new Set([...shard.closed, ...shard.novice]);
    const parts = new Map(shard.rooms.map(room => [room, [] as Map<number, number>[]]));
    const queue = [
      { room: shard.home, at: onSide(openSides(shard.home)[0], exits(shard.home, openSides(shard.home)[0])[0]) },
    ];
    for (const { room, at } of queue) {
      if (barred.has(room) || parts.get(room)!.some(part => part.has(tileOf(at)))) continue;
      const part = walkFrom(terrain.get(room)!, at);
      parts.get(room)!.push(part);
      for (const side of SIDES) {
        for (const along of exits(room, side).filter(exit => part.has(tileOf(onSide(side, exit)))))
          queue.push({ room: roomBeyond(room, side), at: onSide(OPPOSITE[side], along) });
      }
    }

    expect(shard.split.length).to.be.above(10);
    for (const room of shard.rooms.filter(name => !barred.has(name)))
      expect(parts.get(room)!.length, room).to.equal(shard.split.includes(room) ? 2 : 1);
    for (const source of shard.world.find({ type: 'source', room: { $nin: [...barred] } }))
      expect(square(source, 1).some(at => parts.get(source.room)!.some(part => part.has(tileOf(at))))).to.be.true;
  });

  it('lays out each sector as the shard does', () => {
    const types = ['controller', 'source', 'keeperLair', 'extractor', 'portal', 'terminal'];
    const contents = (room: string) => types.map(type => count(room, type));

    expect(contents(shard.home)).to.eql([1, 2, 0, 0, 0, 0]);
    for (const room of ['W4N4', 'E6N15', 'W15S4']) expect(contents(room)).to.eql([0, 3, 4, 1, 0, 0]);
    for (const room of ['W5N5', 'E5N15']) expect(contents(room)).to.eql([0, 3, 0, 1, 8, 0]);
    for (const room of ['W0N7', 'E0N7', 'W13N10']) expect(contents(room)).to.eql([0, 0, 0, 0, 0, 0]);
    for (const room of ['W0N0', 'E0S0', 'W10N20']) expect(contents(room)).to.eql([0, 0, 0, 0, 0, 1]);
    expect(shard.world.find({ user: INVADER })).to.eql([]);
  });

  longIt('is the same for the same seed, and not for another', async () => {
    const digest = (other: Shard) =>
      JSON.stringify([...terrainOf(other), other.world.find({}).map(({ type, room, x, y }) => [type, room, x, y])]);
    const first = digest(shard);

    expect(digest(await openShard({ seed: 1, raids: false })) === first).to.be.true;
    expect(digest(await openShard({ seed: 2, raids: false })) === first).to.be.false;
  });
});

describe('playing on the shard', () => {
  let shard: Shard;
  let world: World;
  let player: Player;
  before(async () => {
    shard = await openShard();
    world = shard.world;
    player = world.join('Ada', IDLE);
    player.settle(shard.home);
    await world.run(2);
  });

  it('tells the status of closed and novice rooms', async () => {
    const statuses = (await player.evaluate(
      `_.groupBy(${JSON.stringify(shard.rooms)}, room => Game.map.getRoomStatus(room).status)`,
    )) as Record<string, string[]>;

    expect(statuses.closed).to.have.members(shard.closed);
    expect(statuses.novice).to.have.members(shard.novice);
    expect(statuses.normal).to.include(shard.home);
  });

  it('lets no creep into a closed room', async () => {
    const [closed] = shard.closed.filter(room => kindOf(room) === 'claimable').slice(-1);
    const side = SIDES.find(other => exitsOn(world.room(closed).terrain, other).length > 0)!;
    const outside = world.room(roomBeyond(closed, side));
    const exit = onSide(OPPOSITE[side], exitsOn(outside.terrain, OPPOSITE[side])[0]);
    const creep = outside.addCreep(['move'], exit, { user: player.id });

    await world.step();

    expect(world.refresh(creep)!.room).to.equal(outside.name);
    world.remove(creep);
  });

  it('bars the novice zone with walls that cannot be harmed', async () => {
    const room = world.room(
      ['E0N1', 'E0N2', 'E0N3', 'E0N4'].find(name => exitsOn(world.room(name).terrain, 'right').length)!,
    );
    const exits = exitsOn(room.terrain, 'right');
    const at = onSide('right', exits[1], 1);
    const creep = room.addCreep(['move', 'attack', 'work'], at, { user: player.id, name: 'ram' });
    const wall = `Game.creeps.ram.pos.findClosestByRange(FIND_STRUCTURES)`;

    await player.console(`Game.creeps.ram.attack(${wall})`);
    await player.console(`Game.creeps.ram.dismantle(${wall})`);
    await player.console(`Game.creeps.ram.move(RIGHT)`);

    expect(room.find({ type: 'constructedWall' })).to.have.length(exits.length);
    expect(world.refresh(creep)).to.include({ room: room.name, ...at });
    world.remove(creep);
  });

  it('carries a creep through a portal', async () => {
    const room = world.room('W5N5');
    const [portal] = room.find({ type: 'portal' });
    const creep = room.addCreep(['move'], { x: portal.x - 1, y: portal.y }, { user: player.id, name: 'traveller' });

    await player.console('Game.creeps.traveller.move(RIGHT)');

    expect(world.refresh(creep)!.room).to.equal(shard.portals.W5N5);
    expect(shard.portals[shard.portals.W5N5]).to.equal('W5N5');
    world.remove(creep);
  });

  it('has rivals whose towers shoot a creep as it comes in, and whose scripts otherwise do not run', async () => {
    expect(shard.rivals.map(({ room }) => world.room(room).level)).to.eql([4, 5, 6, 7, 8]);
    const [{ player: rival, room }, { player: unvisited }] = shard.rivals;
    const side = SIDES.find(other => exitsOn(world.room(room).terrain, other).length > 0)!;
    const door = onSide(OPPOSITE[side], exitsOn(world.room(room).terrain, side)[0]);
    const runs = unvisited.record.cpu.length;
    const scout = world.room(roomBeyond(room, side)).addCreep(['move'], door, { user: player.id });

    await world.run(2);

    expect(world.refresh(scout)).to.be.undefined;
    expect(world.find({ type: 'tombstone', room })).to.have.length(1);
    expect(rival.record.errors).to.eql([]);
    expect(unvisited.record.cpu).to.have.length(runs);
    expect(world.accounts).to.eql([player]);
  });

  it("refills a rival's towers during a siege", async () => {
    const { player: rival, room: name } = shard.rivals[1];
    const room = world.room(name);
    const [tower] = room.find({ type: 'tower' });
    const at = square(room.controller, 1).find(tile => groundAt(room.terrain, tile) !== 'wall')!;
    const tank = room.addCreep(['move'], at, { user: player.id, hits: 1e6, hitsMax: 1e6 });
    world.update(tower, { store: { energy: 0 } });

    await world.runUntil(() => world.refresh(tower)!.store!.energy > 0, 50);

    expect(rival.record.errors).to.eql([]);
    world.remove(tank);
  });

  it('begins with keepers, deployed strongholds, power banks and deposits', () => {
    const cores = world.find({ type: 'invaderCore' });
    expect(cores).to.have.length(8);
    for (const { room } of cores) expect(world.find({ room, type: 'tower' })).not.to.be.empty;
    expect(world.find({ type: 'creep', user: KEEPER })).to.have.length(8 * 8 * 4);
    for (const type of ['powerBank', 'deposit']) {
      expect(world.find({ type })).not.to.be.empty;
      expect(world.find({ type }).every(({ room }) => isHighway(room))).to.be.true;
    }
  });

  it('has NPC orders that a player can deal with', async () => {
    const home = world.room(shard.home);
    const [spawn] = home.find({ type: 'spawn' });
    home.setLevel(6);
    const terminal = home.addStructure('terminal', { x: spawn.x + 1, y: spawn.y }, { store: { energy: 1000 } });
    world.engine.storage.update('users', player.id, { money: 10_000_000 });
    await world.step();

    const order = `Game.market.getAllOrders(order => order.type === ORDER_SELL && order.resourceType === 'H')[0]`;
    expect(await player.evaluate(`Game.market.deal(${order}.id, 100, '${home.name}')`)).to.equal(0);

    expect(world.refresh(terminal)!.store).to.include({ H: 100 });
  });

  it('plays only the rooms where something happens', async () => {
    const played = new Map<string, number>();
    for (let tick = 0; tick < 30; tick++) {
      await world.step();
      for (const room of world.engine.storage.get('activeRooms') as string[])
        played.set(room, (played.get(room) ?? 0) + 1);
    }

    const always = [...played].filter(([, ticks]) => ticks > 10).map(([room]) => room);
    expect(always).to.eql([shard.home]);
  });

  it('raids a mined room, and sends a caravan along a highway', async () => {
    const home = world.room(shard.home);
    world.update(home.find({ type: 'source' })[0], { invaderHarvested: 100_000 });

    world.skip(5999 - world.time);
    await world.step();

    expect(home.find({ type: 'creep', user: INVADER })).not.to.be.empty;
    const caravan = world.find({ type: 'creep', name: { $regex: '^caravan' } });
    expect(caravan.map(({ room }) => kindOf(room))).to.eql(Array(5).fill('crossing'));
  });
});
