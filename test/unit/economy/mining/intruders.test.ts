import { expect } from 'chai';
import type * as Closures from '../../../../src/economy/mining/closures';
import type * as Contest from '../../../../src/economy/mining/contest';
import type * as Intruders from '../../../../src/economy/mining/intruders';
import { tileAt } from '../../../../src/grid/tile';
import type * as Intel from '../../../../src/world/intel/intel';
import { addColony, addCreep, addHostile, colonyOf } from '../../support/colony';
import { addRoom, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';

const REMOTE = 'W2N1';

/** A mine whose path runs along one row of the remote. */
const mineAlong = (y: number) => ({
  id: `row ${y}`,
  room: REMOTE,
  tile: tileAt(10, y),
  workTiles: [],
  path: Array.from({ length: 38 }, (_, i) => ({ room: REMOTE, tile: tileAt(11 + i, y) })),
  trip: 80,
  detour: 0,
  isTaken: false,
  isClosed: false,
});

describe('economy/mining/intruders: those in a remote', () => {
  useGame();
  let remote: ReturnType<typeof addRoom>;
  let mines: ReturnType<typeof mineAlong>[];
  const intruders = () => load<typeof Intruders>('economy/mining/intruders');
  const isRaided = () => load<typeof Intel>('world/intel/intel').isRaided(REMOTE);
  const count = () => intruders().intrudersOf(REMOTE).length;
  const closed = () => mines.map(({ isClosed }) => isClosed);

  function look(ticks = 1, before = () => {}) {
    for (let i = 0; i < ticks; i++) {
      before();
      tick();
      load<typeof Intel>('world/intel/intel').observe();
      intruders().watchRooms(colonyOf(), [REMOTE], [REMOTE]);
      load<typeof Closures>('economy/mining/closures').closeThreatened(colonyOf(), { mines, rooms: [REMOTE] });
    }
  }

  beforeEach(() => {
    addColony();
    remote = addRoom(REMOTE);
    for (const y of [10, 40]) remote.add(FIND_SOURCES, 10, y);
    mines = [10, 40].map(mineAlong);
    look();
  });

  const hold = () => Object.assign(load<typeof Intel>('world/intel/intel').intelOf(REMOTE)!, { heldUntil: 5000 });

  it("leave out another's miner and claimer, until we have reserved the room", () => {
    addHostile(remote, 11, 10, [WORK, MOVE]);
    addHostile(remote, 25, 25, [CLAIM, MOVE]);
    look(10);
    expect(count()).to.equal(0);

    hold();
    look(10);
    expect(count()).to.equal(2);
  });

  it('leave out a miner that stands beside ours, and spare a fighter, until we have reserved the room', () => {
    addHostile(remote, 11, 10, [WORK, MOVE]);
    addCreep(remote, 'miner', { x: 11, y: 11 });
    addHostile(remote, 30, 25, [ATTACK, MOVE]);
    const spared = () =>
      intruders()
        .intrudersOf(REMOTE)
        .map(([, { isSpared }]) => !!isSpared);
    look(10);
    expect(spared()).to.eql([true]);

    hold();
    look(10);
    expect(spared()).to.eql([false, false]);
  });

  it('leave out a hauler that passes, and a scout that stands out of the way', () => {
    hold();
    const hauler = addHostile(remote, 20, 25, [CARRY, MOVE]);
    addHostile(remote, 30, 30, [MOVE]);
    look(20, () => void hauler.pos.x++);
    expect(count()).to.equal(0);
  });

  it("take in a thief at a source, a dismantler at work, and a scout in a worker's way", () => {
    hold();
    addHostile(remote, 11, 10, [CARRY, MOVE]);
    addHostile(remote, 25, 10, [WORK, MOVE]);
    addHostile(remote, 30, 40, [MOVE]);
    addCreep(remote, 'hauler', { x: 31, y: 40 });
    look(10);
    expect([count(), ...closed()]).to.eql([3, false, false]);
  });

  it('are remembered when they leave by an exit, and forgotten when they die', () => {
    const [leaving, dying] = [1, 25].map(x => addHostile(remote, x, 25, [ATTACK, MOVE]));
    look();
    [leaving, dying].forEach(hostile => remote.remove(hostile));
    look();
    expect(
      intruders()
        .intrudersOf(REMOTE)
        .map(([id]) => id),
    ).to.eql([leaving.id]);
  });

  it('close only the path that they stay near, and not for long after they have gone', () => {
    const raider = addHostile(remote, 30, 12, [ATTACK, MOVE]);
    look(10);
    expect(closed()).to.eql([false, false]);

    look(30);
    expect([...closed(), isRaided()]).to.eql([true, false, false]);

    remote.remove(raider);
    look(12);
    expect(closed()).to.eql([false, false]);
  });

  it('close a path sooner the harder they hit', () => {
    addHostile(remote, 30, 12, new Array<BodyPartConstant>(20).fill(ATTACK));
    look(2);
    expect(closed()).to.eql([true, false]);
  });

  it('close the whole room if they are NPC invaders', () => {
    addHostile(remote, 45, 25, [ATTACK, MOVE], 'Invader');
    look();
    expect([...closed(), isRaided()]).to.eql([true, true, true]);
  });

  it('are charged with the life that was left in a creep that they kill, for a while', () => {
    addHostile(remote, 25, 25, [ATTACK, MOVE]);
    const hauler = addCreep(remote, 'hauler');
    look();
    remote.remove(hauler);
    look();
    expect(intruders().tollOf(REMOTE).lost).to.be.closeTo(100, 1);

    tick(CREEP_LIFE_TIME);
    expect(intruders().tollOf(REMOTE).lost).to.be.closeTo(100 / Math.E, 1);
  });

  for (const [role, expected] of Object.entries({ miner: 1, guard: 2 }))
    it(`count as ${expected} for new guards, when one has killed a ${role}`, () => {
      colonyOf().room.energyCapacityAvailable = 2000;
      addHostile(remote, 25, 25, [ATTACK, MOVE]);
      const victim = addCreep(remote, 'victim', { memory: { role, home: 'W1N1' } });
      look();
      remote.remove(victim);
      look();
      const hostiles = load<typeof Contest>('economy/mining/contest').hostilesExpected(colonyOf(), REMOTE);
      expect(hostiles).to.have.length(expected);
    });
});
