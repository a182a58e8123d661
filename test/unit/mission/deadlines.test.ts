import { expect } from 'chai';
import sinon from 'sinon';
import { tileAt } from '../../../src/grid/tile';
import type { MissionType } from '../../../src/mission/mission';
import type * as Moves from '../../../src/movement/moves';
import type * as Travel from '../../../src/movement/travel';
import type * as Units from '../../../src/world/units';
import { addColony, addCreep, unitOf } from '../support/colony';
import { globalReset, useGame } from '../support/game';
import { load } from '../support/heap';
import { missionType, play, rosterOf, wanting } from '../support/missions';

/** The usual patience, and two checks. */
const LONG = 175;

const moves = () => load<typeof Moves>('movement/moves');

const stalls = () =>
  Object.fromEntries(Object.entries(Memory.picket.counters ?? {}).filter(([name]) => name.startsWith('stalled.')));

describe('mission/deadlines', () => {
  useGame();
  let home: ReturnType<typeof addColony>;
  let creep: ReturnType<typeof addCreep>;
  let source: ReturnType<typeof home.room.add>;
  const dig = (own: Partial<MissionType> = {}) => [missionType('dig', own)];
  const harvest = (unit: Units.Unit) =>
    void load<typeof Units>('world/units').perform(unit, 'harvest', source as never);

  beforeEach(() => {
    home = addColony();
    source = home.room.add(FIND_SOURCES, 9, 9, { energy: 3000 });
    const parts = [WORK, CARRY, MOVE];
    creep = addCreep(home.room, 'Ann', { x: 10, y: 10, parts, holds: { energy: 1 }, memory: { mission: 'dig W1N1' } });
  });

  const STALLS: Record<string, (unit: Units.Unit) => void> = {
    noWork: () => undefined,
    noEnergy: () => void (creep.store.energy = 0),
    noEffect: harvest,
    blocked: unit => moves().stepTo(unit, [unit.tile + 1]),
    noPath(unit) {
      load<typeof Travel>('movement/travel').travel(unit, { room: 'W1N1', tile: tileAt(40, 5), range: 0 });
    },
  };
  for (const [reason, runCreep] of Object.entries(STALLS))
    it(`releases a creep for ${reason}, no sooner than its patience allows, and counts that once`, () => {
      for (const [x, y] of [39, 40, 41].flatMap(x => [4, 5, 6].map(y => [x, y])))
        if (x !== 40 || y !== 5) home.room.terrain[tileAt(x, y)] = TERRAIN_MASK_WALL;
      const types = dig({ runCreep });
      play(types, 150);
      expect([stalls(), rosterOf('dig W1N1')]).to.eql([{}, ['Ann']]);
      play(types, LONG - 150);
      expect([stalls(), rosterOf('idle W1N1')]).to.eql([{ [`stalled.${reason}`]: 1 }, ['Ann']]);
    });

  it('sends a creep to work without the boosts that never came', () => {
    play(dig());
    unitOf('Ann').memory.boosts = { work: 'GH' };
    play(dig(), LONG);
    expect(stalls()).to.eql({ 'stalled.noBoosts': 1 });
    expect(unitOf('Ann').memory).to.include({ boosts: undefined, mission: 'dig W1N1' });
  });

  const PROGRESS: Record<string, (unit: Units.Unit) => unknown> = {
    'stands by': unit => moves().standBy(unit),
    'gains or spends a load': () => creep.store.energy++,
    'empties a source on to the ground': unit => [harvest(unit), (source.energy = 3000 - Game.time)],
    'walks on': () => (creep.pos.x = 2 + (Game.time % 40)),
  };
  for (const [what, runCreep] of Object.entries(PROGRESS))
    it(`leaves alone a creep that ${what}`, () => {
      play(dig({ runCreep }), 2 * LONG);
      expect([stalls(), rosterOf('dig W1N1')]).to.eql([{}, ['Ann']]);
    });

  it('leaves alone an upgrader whose round of work is as long as the time between checks', () => {
    // With 4 WORK and 1 CARRY it holds 46, 42, ... 6, and then refills: a round of 11 ticks.
    function runCreep(unit: Units.Unit) {
      const { energy } = creep.store;
      creep.store.energy = (energy < 8 ? CARRY_CAPACITY : energy) - 4;
      load<typeof Units>('world/units').perform(unit, 'upgradeController', home.controller as never);
    }
    creep.upgradeController = () => OK;
    play(dig({ runCreep }), 2 * LONG);
    expect(stalls()).to.eql({});
  });

  it('releases a stalled creep as soon with a global reset every 50 ticks, and leaves a working one alone', () => {
    const worker = addCreep(home.room, 'Bob', { x: 20, y: 20, holds: { energy: 1 }, memory: { mission: 'dig W1N1' } });
    const runCreep = ({ name }: Units.Unit) => void (name === 'Bob' && Game.time % 60 === 0 && worker.store.energy++);
    for (let ticks = 0; ticks < 200; ticks += 50) {
      expect(stalls()).to.eql({});
      play(dig({ runCreep }), 50);
      if (ticks < 150) globalReset();
    }
    expect([rosterOf('idle W1N1'), rosterOf('dig W1N1')]).to.eql([['Ann'], ['Bob']]);
  });

  it('leaves alone a creep that is being spawned', () => {
    creep.spawning = true;
    play(dig(), LONG);
    expect(stalls()).to.eql({});
  });

  it('is not deceived by a creep that goes to and fro', () => {
    play(dig({ runCreep: () => void (creep.pos.x = 10 + (Game.time % 3)) }), LONG);
    expect(rosterOf('idle W1N1')).to.eql(['Ann']);
  });

  it('is not deceived by others who go on mining the source that a creep has left', () => {
    play(dig({ runCreep: harvest }));
    play(dig({ runCreep: () => void (source.energy = 3000 - Game.time) }), LONG + 24);
    expect(rosterOf('idle W1N1')).to.eql(['Ann']);
  });

  it("goes by the mission's own patience, and leaves it the creep for which it has other work", () => {
    const onStall = sinon.fake.returns(true);
    play(dig({ patience: () => 20, onStall }), 60);
    expect(onStall.args.map(([, reason]) => reason as string)).to.eql(['noWork', 'noWork']);
    expect([stalls(), rosterOf('dig W1N1')]).to.eql([{ 'stalled.noWork': 2 }, ['Ann']]);
  });

  it('gives the mission no creep for a while, by spawn or from the idle', () => {
    const types = dig({ plan: wanting(), fit: ({ name }) => (name === 'Ann' ? 0 : Infinity) });
    play(types, LONG + 30);
    expect([home.spawn.spawnCreep.callCount, rosterOf('dig W1N1')]).to.eql([0, []]);
    play(types, 20);
    expect([home.spawn.spawnCreep.callCount, rosterOf('dig W1N1')]).to.eql([0, ['Ann']]);
  });
});
