import { expect } from 'chai';
import sinon from 'sinon';
import type * as Manager from '../../../src/mission/manager';
import type { Mission, MissionType } from '../../../src/mission/mission';
import type * as Records from '../../../src/runtime/records';
import type { Unit } from '../../../src/world/units';
import { addColony, addCreep, addHostile, colonyOf, unitOf } from '../support/colony';
import { cpu, globalReset, printed, replaceMemory, tick, useGame } from '../support/game';
import { load } from '../support/heap';
import { missionOf, missionType, play, registry, rosterOf, wanting } from '../support/missions';

const fail = () => {
  throw new Error('broken');
};

describe('mission/manager', () => {
  useGame();
  let home: ReturnType<typeof addColony>;
  let targets: string[];
  const list: MissionType['list'] = () => targets.map(target => [target, colonyOf()]);
  const ids = () =>
    registry()
      .allMissions()
      .map(({ id }) => id);
  const addWorker = (name: string, mission: string, x = 20) => addCreep(home.room, name, { x, memory: { mission } });

  beforeEach(() => {
    home = addColony();
    targets = ['a'];
  });

  it('has a dead creep in no list, even before the rosters are made again', () => {
    addWorker('living', 'dig a');
    const dead = addWorker('dead', 'dig a', 21);
    play([missionType('dig', { list })]);

    home.room.remove(dead);
    tick();
    load<typeof Manager>('mission/manager').noticeDeaths();

    expect(rosterOf('dig a')).to.eql(['living']);
    expect([...colonyOf().creepsByRole.values()].flat()).to.eql([unitOf('living')]);
  });

  describe('lists', () => {
    it('runs one mission for each colony by default, in the order of the types', () => {
      addColony('W2N1');
      play([missionType('dig'), missionType('carry')]);
      expect(ids()).to.eql(['dig W1N1', 'dig W2N1', 'carry W1N1', 'carry W2N1', 'idle W1N1', 'idle W2N1']);
    });

    it('begins and ends missions with their list, and leaves the others as they are', () => {
      const types = [missionType('dig', { list })];
      targets = ['a', 'b'];
      play(types);
      const kept = missionOf('dig b');

      targets = ['b', 'c'];
      play(types, 10);

      expect(ids()).to.eql(['dig b', 'dig c', 'idle W1N1']);
      expect(missionOf('dig b')).to.equal(kept);
    });

    it('makes the lists in the next tick when asked to', () => {
      const types = [missionType('dig', { list })];
      play(types);
      targets = [];
      load<typeof Records>('runtime/records').relist();
      play(types);
      expect(ids()).to.eql(['idle W1N1']);
    });

    it('ends the missions of a lost colony, and gives its creeps to another', () => {
      const lost = addColony('W2N1');
      addCreep(lost.room, 'Ann', { memory: { mission: 'dig W2N1' } });
      const types = [missionType('dig', { fit: () => 0 })];
      play(types);

      lost.controller.my = false;
      play(types);

      expect(ids()).to.eql(['dig W1N1', 'idle W1N1']);
      expect(unitOf('Ann').memory).to.include({ home: 'W1N1', mission: 'dig W1N1' });
    });

    it('ends the missions of a colony that is lost in the tick in which another is gained', () => {
      const types = [missionType('dig')];
      play(types);
      home.controller.my = false;
      addColony('W2N1');
      play(types);
      expect(ids()).to.eql(['dig W2N1', 'idle W2N1']);
    });
  });

  describe('rosters', () => {
    it('leaves a creep with its mission though another wants it, through a global reset too', () => {
      addWorker('Ann', 'dig W1N1');
      const types = [missionType('greedy', { fit: () => -1 }), missionType('dig')];
      play(types, 30);
      globalReset();
      play(types, 30);
      expect([rosterOf('dig W1N1'), rosterOf('greedy W1N1')]).to.eql([['Ann'], []]);
    });

    it('gives the creep of an ended mission to the one that it fits best, without its old orders', () => {
      addCreep(home.room, 'Ann', { memory: { mission: 'gone a', slot: 1, target: 'W2N1', trip: 'key' } });
      play([missionType('poor', { fit: () => 2 }), missionType('best', { fit: () => 1 }), missionType('none')], 2);
      expect(JSON.parse(JSON.stringify(unitOf('Ann').memory))).to.eql({
        role: 'worker',
        home: 'W1N1',
        mission: 'best W1N1',
      });
    });

    it('finds role and home in the name after a Memory wipe', () => {
      addColony('W2N1');
      addCreep(home.room, 'steward-W2N1-9x', { memory: { role: 'hubManager', mission: 'hub W1N1' } });
      const types = [missionType('hub', { roles: ['hubManager'], fit: () => 0 })];
      play(types);
      replaceMemory({ picket: { version: 3 } });
      play(types);
      expect(unitOf('steward-W2N1-9x').memory).to.include({ role: 'hubManager', mission: 'hub W2N1', unloads: true });
    });

    for (const part of ['plan', 'run', 'runCreep', 'list'] as const)
      for (const afterReset of [false, true])
        it(`keeps the creeps of a mission whose ${part} throws${afterReset ? ' from a global reset on' : ''}`, () => {
          addWorker('Ann', 'dig a');
          const greedy = missionType('greedy', { fit: () => 0 });
          const dig = missionType('dig', { list, period: 5 });
          const working = { ...dig };
          play([dig, greedy]);

          Object.assign(dig, { [part]: fail });
          if (afterReset) globalReset();
          play([dig, greedy], 30);
          expect(unitOf('Ann').memory.mission).to.equal('dig a');
          expect(printed.join()).to.include('broken');

          Object.assign(dig, { [part]: working[part] });
          play([dig, greedy], 10);
          expect(rosterOf('dig a')).to.eql(['Ann']);
        });

    it('runs the other creeps when one throws, and none that is being spawned', () => {
      ['Ann', 'Bob', 'Cy'].forEach((name, i) => (addWorker(name, 'dig W1N1', 10 + i).spawning = name === 'Cy'));
      const runCreep = sinon.fake((unit: Unit) => void (unit.name === 'Ann' && fail()));
      play([missionType('dig', { runCreep })]);
      expect(runCreep.args.map(([unit]) => unit.name)).to.eql(['Ann', 'Bob']);
    });
  });

  describe('plans', () => {
    it('plans once in each period, and two missions not in the same tick', () => {
      const times: Record<string, number[]> = { a: [], b: [] };
      const plan = ({ target }: Mission) => ({ state: times[target].push(Game.time) });
      targets = ['a', 'b'];
      play([missionType('dig', { list, plan, period: 20 })], 70);
      expect(times).to.eql({ a: [2, 20, 40, 60], b: [2, 19, 39, 59] });
    });

    it("goes by a plan's own period, and hands each plan the state of the last", () => {
      const dig = missionType('dig', { plan: (_mission, last) => ({ state: Number(last ?? 0) + 1, period: 1 }) });
      play([dig], 5);
      expect(missionOf('dig W1N1').plan?.state).to.equal(5);
    });

    const EVENTS = {
      structures: () => home.room.build(STRUCTURE_ROAD, 5, 5),
      hostiles: () => addHostile(home.room, 5, 5, [MOVE]),
      creeps: () => addWorker('Ann', 'other W1N1'),
      mines: () => colonyOf().events.add('mines'),
    };
    for (const [event, cause] of Object.entries(EVENTS))
      it(`plans at once on '${event}', only if it listens for that, and only in that colony`, () => {
        addColony('W2N1');
        const all = Object.keys(EVENTS) as (keyof typeof EVENTS)[];
        const keen = missionType('keen', { wakesOn: all.filter(name => name === event) });
        const deaf = missionType('deaf', { wakesOn: all.filter(name => name !== event) });
        const types = [keen, deaf, missionType('other')];
        play(types, 2);
        for (const { plan } of types) plan.resetHistory();

        cause();
        play(types);
        expect(keen.plan.args.map(([{ id }]) => id)).to.eql(['keen W1N1']);
        play(types, 20);
        expect([keen.plan.callCount, deaf.plan.callCount]).to.eql([1, 0]);
      });

    it('plans at once when its creep dies, and when the player has edited Memory', () => {
      const creep = addWorker('Ann', 'dig W1N1');
      const dig = missionType('dig');
      play([dig], 3);
      home.room.remove(creep);
      play([dig]);
      expect(dig.plan.callCount).to.equal(2);
      tick();
      play([dig]);
      expect(dig.plan.callCount).to.equal(3);
    });

    it('goes on with the last plan when one throws, but spawns nothing on it', () => {
      const run = sinon.fake();
      const dig = missionType('dig', { run, period: 5, plan: mission => ({ ...wanting()(mission), state: 'old' }) });
      home.room.energyAvailable = 0;
      play([dig]);

      Object.assign(dig, { plan: fail });
      home.room.energyAvailable = 300;
      play([dig], 20);

      expect(run.args.map(([state]) => state as unknown)).to.eql(Array(21).fill('old'));
      expect(home.spawn.spawnCreep.callCount).to.equal(0);
    });

    it('plans and runs no spare mission on an empty bucket, and lets no creep go idle meanwhile', () => {
      addWorker('Ann', 'gone a');
      const spare = missionType('spare', { rank: 'spare', fit: () => 0 });
      cpu.bucket = 100;
      play([spare], 5);
      expect([spare.plan.callCount, rosterOf('idle W1N1')]).to.eql([0, []]);
      cpu.bucket = 10_000;
      play([spare]);
      expect(rosterOf('spare W1N1')).to.eql(['Ann']);
    });
  });
});
