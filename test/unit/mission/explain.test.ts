import { expect } from 'chai';
import { neighbours, tileAt } from '../../../src/grid/tile';
import type * as Manager from '../../../src/mission/manager';
import type { MissionType } from '../../../src/mission/mission';
import type * as Preparations from '../../../src/mission/preparations';
import type * as Travel from '../../../src/movement/travel';
import type * as Intel from '../../../src/world/intel/intel';
import type { Unit } from '../../../src/world/units';
import { addColony, addCreep, addHostile, unitOf } from '../support/colony';
import { addRoom, tick, useGame } from '../support/game';
import { load } from '../support/heap';
import { missionType, play } from '../support/missions';

const GOAL = { room: 'W1N1', tile: tileAt(40, 5), range: 0 };

const walk = (unit: Unit) => void load<typeof Travel>('movement/travel').travel(unit, GOAL);
const observe = () => (tick(), load<typeof Intel>('world/intel/intel').observe());

describe('mission/manager: explain', () => {
  useGame();
  let home: ReturnType<typeof addColony>;
  let next: ReturnType<typeof addRoom>;
  let dig: MissionType;

  const addAnn = (room = home.room, x = 10) => addCreep(room, 'Ann', { x, y: 10, memory: { mission: 'dig W1N1' } });

  function reasonAfter(ticks = 1) {
    play([dig], ticks);
    return load<typeof Manager>('mission/manager').explain(unitOf('Ann'));
  }

  beforeEach(() => {
    home = addColony();
    next = addRoom('W2N1');
    home.room.exits = { [LEFT]: 'W2N1' };
    next.exits = { [RIGHT]: 'W1N1' };
    dig = missionType('dig', { runCreep: walk, explain: () => 'going to dig' });
  });

  it("gives the mission's words while nothing else moves the creep, or its name if it has none", () => {
    addAnn();
    expect(reasonAfter()).to.equal('going to dig');
    dig.explain = undefined;
    expect(reasonAfter()).to.equal('working for dig W1N1');
  });

  it('names the nuke, but only once the creep leaves for it', () => {
    addAnn();
    home.room.add(FIND_NUKES, 25, 25, { timeToLand: 131 });
    observe();
    expect(reasonAfter()).to.equal('going to dig');
    tick(99);
    expect(reasonAfter()).to.equal('leaving W1N1, because a nuke lands there in 30 ticks');
  });

  it('names the nuke next door for a creep that clears the border', () => {
    addAnn(home.room, 2);
    next.add(FIND_NUKES, 25, 25, { timeToLand: 100 });
    observe();
    expect(reasonAfter()).to.equal('keeping the border clear, because a nuke lands next door');
  });

  it('names the raid that sends a worker home', () => {
    addAnn(next, 40);
    addHostile(next, 5, 45, [ATTACK, MOVE], 'Invader');
    dig.runCreep = (unit, _state, { colony }) =>
      void load<typeof Preparations>('mission/preparations').shelter(unit, colony);
    observe();
    expect(reasonAfter()).to.equal('going home, because raiders are in W2N1');
  });

  it('names the lockdown that sends a worker behind the wall', () => {
    for (let x = 22; x <= 28; x++)
      for (let y = 22; y <= 28; y++)
        if ([x, y].some(at => at === 22 || at === 28)) home.room.build(STRUCTURE_RAMPART, x, y, { my: true });
    addAnn();
    addHostile(home.room, 40, 44, [RANGED_ATTACK, MOVE]);
    expect(reasonAfter()).to.equal('sheltering behind the wall, because hostiles roam W1N1');
  });

  it('names the threat that a creep dodges, and no longer once that has gone', () => {
    addAnn();
    const hostile = addHostile(home.room, 13, 10, [RANGED_ATTACK, MOVE]);
    expect(reasonAfter()).to.equal('dodging the threat at W1N1 13,10');
    home.room.remove(hostile);
    expect(reasonAfter(20)).to.equal('going to dig');
  });

  describe('with no path', () => {
    const NO_PATH = 'waiting, because it finds no path to W1N1 40,5';

    beforeEach(() => {
      for (const tile of neighbours(GOAL.tile)) home.room.terrain[tile] = TERRAIN_MASK_WALL;
      addAnn();
    });

    it('names the goal while the creep waits to search again', () => {
      expect([reasonAfter(2), reasonAfter(40)]).to.eql([NO_PATH, NO_PATH]);
    });

    it('names it in the tick of the search too', () => {
      expect(reasonAfter()).to.equal(NO_PATH);
    });
  });

  it("names the player's pause", () => {
    addAnn();
    Memory.picket.roomSettings = { W1N1: { paused: true } };
    expect(reasonAfter()).to.equal('waiting, because you have paused its colony');
  });
});
