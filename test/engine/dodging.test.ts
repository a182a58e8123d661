import { expect } from 'chai';
import type { BodyPart } from '../../sim/world/creeps';
import type { RoomObject } from '../../sim/engine/objects';
import type { Position } from '../../sim/geometry/terrain';
import { World } from '../../sim/world/world';
import { Colony, HOME } from './support/colony';
import { REMOTE } from './support/neighbourhood';
import { script } from './support/scripts';
import { longIt } from './support/long';

const KEEPER = '3';
const HAULER: BodyPart[] = [
  ['carry', 10],
  ['move', 10],
];

/** Stands still, and shoots the weakest in range. */
const SENTRY = script(`
  for (const creep of _.values(Game.creeps)) creep.rangedAttack(_.min(creep.pos.findInRange(FIND_HOSTILE_CREEPS, 3), 'hits'))`);

/** Goes for the creep named "prey". */
const CHASER = script(`
  for (const creep of _.values(Game.creeps)) {
    const [prey] = creep.room.find(FIND_HOSTILE_CREEPS, { filter: { name: 'prey' } });
    if (prey) creep.rangedAttack(prey), creep.moveTo(prey, { range: 2, maxRooms: 1 });
  }`);

const rangeOf = (a: Position, b: Position) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

describe('dodging', () => {
  let colony: Colony;
  const now = (creep: RoomObject) => colony.world.refresh(creep)!;

  /** Open ground, out of safe mode, with a spawn that wants energy and can make nothing. */
  async function openRoom() {
    const world = await World.open({ raids: false });
    const { a } = world.draw(HOME, `${'.'.repeat(40)}a....S.C`, { at: { x: 0, y: 25 }, rest: 'plain' });
    colony = Colony.settle(world, HOME, { at: a[0] });
    colony.updateAll(['controller'], { safeMode: null });
    colony.updateAll(['spawn'], {
      store: { energy: 0 },
      spawning: { name: 'none', needTime: 150, spawnTime: world.time + 1000 },
    });
    return colony;
  }

  async function expectDeliveryUnhurt(hauler: RoomObject, ticks: number) {
    const trail: RoomObject[] = [];
    await colony.world.runUntil(
      () => trail.push(now(hauler)) && now(hauler).store!.energy < hauler.store!.energy,
      ticks,
    );
    expect(trail.filter(({ hits }) => hits !== hauler.hits)).to.eql([]);
    return trail;
  }

  afterEach(() => colony.expectNoErrors());

  longIt('takes a hauler between two threats unhurt', async () => {
    const { room, world } = await openRoom();
    for (let y = 1; y < 49; y++) if (y < 20 || y > 42) room.addStructure('constructedWall', { x: 22, y });
    const user = world.join('Enemy', SENTRY).id;
    // One is on the straight way, and the other where a creep that only fled the first would go.
    for (const y of [24, 38])
      room.addCreep(
        [
          ['ranged_attack', 10],
          ['move', 10],
        ],
        { x: 22, y },
        { user },
      );
    const hauler = room.addCreep(HAULER, { x: 5, y: 27 }, { store: { energy: 500 } });

    const trail = await expectDeliveryUnhurt(hauler, 80);

    expect(trail.find(({ x }) => x === 22)?.y).to.be.within(28, 34);
  });

  longIt('keeps a target that can bear it still until its neighbours are clear', async () => {
    const { room, world } = await openRoom();
    room.addCreep(['ranged_attack'], { x: 20, y: 25 }, { user: world.join('Enemy', SENTRY).id });
    const target = room.addCreep(
      [
        ['carry', 5],
        ['move', 5],
      ],
      { x: 21, y: 25 },
      { store: { energy: 250 } },
    );
    const neighbours = [24, 26].map(y =>
      room.addCreep(
        [
          ['carry', 12],
          ['move', 4],
        ],
        { x: 21, y },
        { store: { energy: 600 } },
      ),
    );

    await world.run(1);
    const shotAt = now(target);
    await world.run(2);
    expect(rangeOf(now(target), shotAt)).to.equal(0);
    await world.run(15);

    for (const creep of [target, ...neighbours]) expect(rangeOf(now(creep), { x: 20, y: 25 })).to.be.above(3);
    expect(neighbours.map(creep => now(creep).hits)).to.eql([1600, 1600]);
  });

  longIt('makes a target that cannot bear it lead the attacker away from the others', async () => {
    const { room, world } = await openRoom();
    const chaser = room.addCreep(
      [
        ['ranged_attack', 15],
        ['move', 8],
      ],
      { x: 33, y: 25 },
      { user: world.join('Enemy', CHASER).id },
    );
    const prey = room.addCreep(HAULER, { x: 35, y: 25 }, { name: 'prey', store: { energy: 500 } });
    const miner = room.addCreep([['work', 5], 'move'], { x: 44, y: 25 });

    await world.run(12);

    expect(now(prey).hits).to.be.within(1, prey.hits! - 1);
    expect(rangeOf(now(prey), miner)).to.be.above(6);
    expect(rangeOf(now(chaser), now(miner))).to.be.above(3);
    expect(now(miner).hits).to.equal(miner.hits);
  });

  longIt('takes a creep through a keeper room with no damage', async () => {
    const { world } = await openRoom();
    const drawing = `.${'.'.repeat(14)}S.k${'.'.repeat(12)}l..S${'.'.repeat(16)}`;
    const { k, l } = world.draw(REMOTE, drawing, { at: { x: 0, y: 25 }, rest: 'plain' });
    world.draw('W9N3', '.....', { at: { x: 45, y: 25 } });
    world.join(KEEPER, script(''));
    const keepers = world.room(REMOTE);
    keepers.add(k[0], { type: 'keeperLair', nextSpawnTime: world.time + 2 });
    // This one comes out just as the creep would be passing.
    keepers.add(l[0], { type: 'keeperLair', nextSpawnTime: world.time + 33 });
    const hauler = world.room('W9N3').addCreep(HAULER, { x: 46, y: 25 }, { user: 'Picket', store: { energy: 500 } });

    const trail = await expectDeliveryUnhurt(hauler, 200);

    expect(trail.map(({ room }) => room)).to.include(REMOTE);
    expect(keepers.find({ type: 'creep', user: KEEPER })).to.have.length(2);
  });
});
