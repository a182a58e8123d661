import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import type * as Units from '../../../src/world/units';
import { addRoom, globalReset, tick, tickToSweep, useGame } from '../support/game';
import { load } from '../support/heap';

const units = () => load<typeof Units>('world/units');
const MINER = { role: 'miner', home: 'W1N1' };

describe('world/units', () => {
  useGame();

  it('gives a creep its place, its parts and what it was enlisted as', () => {
    units().enlist('Ann', MINER);
    addRoom('W1N1').addCreep('Ann', 4, 7, [WORK, WORK, MOVE]);
    globalReset();

    const [unit] = units().allUnits();

    expect(unit).to.deep.include({ name: 'Ann', room: 'W1N1', tile: tileAt(4, 7), memory: MINER });
    expect(unit.parts).to.include({ work: 2, move: 1, carry: 0 });
  });

  it("gives no role to a creep whose entry is missing or null, whatever another bot's Memory says", () => {
    const room = addRoom();
    for (const name of ['Ann', 'Bo']) room.addCreep(name, 4, 7);
    Object.assign(Memory, { creeps: { Ann: { role: 'miner' } } });
    Memory.picket.creeps = { Bo: null };
    tick();

    const roles = units()
      .allUnits()
      .map(({ memory }) => memory.role);

    expect(roles).to.deep.equal(['', '']);
  });

  it('counts the parts again when a name is used again', () => {
    const room = addRoom();
    const first = room.addCreep('Ann', 4, 7, [WORK]);
    tick();
    units().allUnits();
    room.remove(first);
    room.addCreep('Ann', 4, 7, [CARRY]);
    tick();
    expect(units().allUnits()[0].parts).to.include({ work: 0, carry: 1 });
  });

  it('gives a creep that is still spawning its whole life', () => {
    addRoom().addCreep('Ann', 4, 7, [MOVE], { spawning: true });
    tick();
    expect(units().ticksToLive(units().allUnits()[0])).to.equal(CREEP_LIFE_TIME);
  });

  it("forgets our dead, and leaves another bot's entries alone", () => {
    addRoom().addCreep('living', 4, 7);
    for (const name of ['living', 'dead']) units().enlist(name, MINER);
    Object.assign(Memory, { creeps: { living: {}, dead: {}, theirs: { role: 'queen' } } });

    tickToSweep();

    expect(Memory.picket.creeps).to.deep.equal({ living: MINER });
    expect(Memory.creeps).to.have.all.keys('living', 'theirs');
  });

  it("forgets them when the game's own table is null", () => {
    units().enlist('dead', MINER);
    Object.assign(Memory, { creeps: null });
    tickToSweep();
    expect(Memory.picket.creeps).to.deep.equal({});
  });
});
