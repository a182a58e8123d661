import { expect } from 'chai';
import { sendCaravan } from '../../../sim/npc/caravan';
import type { RoomObject } from '../../../sim/engine/objects';
import { groundAt, square } from '../../../sim/geometry/terrain';
import { World } from '../../../sim/world/world';
import { script } from '../support/scripts';

describe('a caravan', () => {
  let world: World;
  beforeEach(async () => (world = await World.open({ raids: false })));
  const living = (creeps: RoomObject[]) => creeps.flatMap(creep => world.refresh(creep) ?? []);

  it('walks through the rooms in order, round a corner, and vanishes without a trace', async () => {
    const rooms = ['W1N0', 'W0N0', 'W0N1'];
    const creeps = sendCaravan(world, rooms);
    const visited = new Set<string>();

    await world.runUntil(() => living(creeps).map(({ room }) => visited.add(room)).length === 0, 500);

    expect([...visited]).to.eql(rooms);
    expect(world.find({ room: { $in: rooms } })).to.eql([]);
    expect(world.accounts).to.eql([]);
  });

  it('belongs to Screeps, and attacks only the creep that attacked it', async () => {
    const [escort] = sendCaravan(world, ['W3N0', 'W2N0']);
    const room = world.room('W3N0');
    const player = world.join(
      'Ada',
      script(`
        const { bandit, bystander } = Game.creeps;
        const target = bystander.pos.findClosestByRange(FIND_HOSTILE_CREEPS);
        Memory.owner = target.owner.username;
        for (const creep of [bandit, bystander]) creep.moveTo(target);
        if (Memory.shoot) bandit.rangedAttack(bandit.pos.findClosestByRange(FIND_HOSTILE_CREEPS));`),
    );
    const free = square(escort, 2).filter(at => groundAt(room.terrain, at) !== 'wall' && !room.find({ ...at }).length);
    const [bandit, bystander] = ['bandit', 'bystander'].map((name, index) =>
      room.addCreep([['move', 49], 'ranged_attack'], free[index], { user: player.id, name }),
    );

    await world.run(5);
    expect(player.memory).to.include({ owner: 'Screeps' });
    expect(living([bandit, bystander]).map(({ hits }) => hits)).to.eql([5000, 5000]);

    player.memory = { shoot: true };
    await world.run(5);
    expect(world.refresh(bandit)!.hits).to.be.below(5000);
    expect(world.refresh(bystander)!.hits).to.equal(5000);
  });

  it('passes another that comes the other way', async () => {
    const creeps = [...sendCaravan(world, ['W3N0', 'W2N0']), ...sendCaravan(world, ['W2N0', 'W3N0'])];

    await world.runUntil(() => living(creeps).length === 0, 400);

    expect(world.find({ type: 'tombstone' })).to.eql([]);
  });

  it('is refused where there is no way', () => {
    world.draw('W2N0', '.');

    expect(() => sendCaravan(world, ['W3N0'])).to.throw('two rooms or more');
    expect(() => sendCaravan(world, ['W5N0', 'W3N0'])).to.throw('W3N0 is not next to W5N0');
    expect(() => sendCaravan(world, ['W3N0', 'W2N0', 'W1N0'])).to.throw('no way through W2N0');
    expect(() => sendCaravan(world, ['W3N0', 'W2N0'])).to.throw('no way through W2N0');
  });
});
