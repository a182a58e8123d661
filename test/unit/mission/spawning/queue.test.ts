import { expect } from 'chai';
import { fitByRole, type SpawnRequest } from '../../../../src/mission/mission';
import { addColony, addCreep, addStore, colonyOf, unitOf } from '../../support/colony';
import { globalReset, useGame } from '../../support/game';
import { missionOf, missionType, play, rosterOf, wanting } from '../../support/missions';

describe('mission/spawning/queue', () => {
  useGame();
  let home: ReturnType<typeof addColony>;
  const spawned = ({ spawn } = home) => spawn.spawnCreep.args.map(([, name]) => name.split('-')[0]);
  const asking = (role: string, request: Partial<SpawnRequest> = {}) =>
    missionType(role, { roles: [role], fit: fitByRole, plan: wanting({ role, ...request }) });

  beforeEach(() => void (home = addColony()));

  describe('the queue', () => {
    it('spawns the most urgent first, one a tick, and each once', () => {
      const types = [
        asking('late', { priority: 9 }),
        asking('first', { priority: 1 }),
        asking('next', { priority: 5 }),
      ];
      play(types);
      expect(spawned()).to.eql(['first']);
      play(types, 10);
      expect(spawned()).to.eql(['first', 'next', 'late']);
    });

    it('gives the new creep to the mission that asked, with what the request said', () => {
      play([asking('fighter', { memory: { slot: 2 } })], 2);
      const [{ memory }] = missionOf('fighter W1N1').creeps;
      expect(memory).to.include({ role: 'fighter', home: 'W1N1', slot: 2 });
    });

    it('saves up for an urgent creep, and lets no cheaper one go before it', () => {
      const types = [asking('dear', { parts: { work: 2, move: 2 } }), asking('cheap', { priority: 2 })];
      home.room.energyAvailable = 200;
      play(types, 20);
      expect(spawned()).to.eql([]);
      home.room.energyAvailable = 300;
      play(types);
      expect(spawned()).to.eql(['dear']);
    });

    it('passes over a creep whose energy nobody would bring', () => {
      home.room.energyCapacityAvailable = 800;
      play([asking('dear', { parts: { claim: 1, move: 1 } }), asking('cheap', { priority: 2 })], 5);
      expect(spawned()).to.eql(['cheap']);
    });

    it('waits for a hauler to bring the energy, and passes over the creep once none has come for long', () => {
      home.room.energyCapacityAvailable = 800;
      addStore(home.room, STRUCTURE_STORAGE, 20, 20, 1e6, { energy: 5000 });
      addCreep(home.room, 'Ann', { memory: { role: 'hauler', mission: 'hauler W1N1' } });
      const types = [
        asking('dear', { parts: { claim: 1, move: 1 } }),
        asking('cheap', { priority: 2 }),
        asking('hauler'),
      ];
      play(types, 90);
      expect(spawned()).to.eql([]);
      play(types, 20);
      expect(spawned()).to.eql(['cheap']);
    });

    it('sizes the body again just before it is spawned', () => {
      const plan: ReturnType<typeof wanting> = mission =>
        wanting({ parts: { move: home.room.energyAvailable / 50 } })(mission);
      const types = [missionType('dig', { plan })];
      Object.assign(home.room, { energyAvailable: 50 });
      home.spawn.spawning = { remainingTime: 9 };
      play(types, 2);
      Object.assign(home.room, { energyAvailable: 200 });
      home.spawn.spawning = null;
      play(types);
      expect(home.spawn.spawnCreep.args.map(([body]) => body.length)).to.eql([4]);
    });

    it('spawns at the colony that a request names, for the colony of its mission', () => {
      const other = addColony('W2N1');
      const plan: ReturnType<typeof wanting> = mission => wanting({ colony: colonyOf('W2N1') })(mission);
      play([missionType('dig', { plan, list: () => [['a', colonyOf()]] })], 3);
      expect([spawned(), spawned(other)]).to.eql([[], ['worker']]);
      expect(missionOf('dig a').creeps[0].memory.home).to.equal('W1N1');
    });
  });

  describe('idle creeps', () => {
    const addIdle = (name: string, memory = {}, parts?: BodyPartConstant[]) =>
      addCreep(home.room, name, { parts, memory: { mission: 'idle W1N1', ...memory } });
    const picky = () => missionType('picky', { fit: () => Infinity });

    it('employs one in place of a spawn, and only as many as are wanted', () => {
      ['Ann', 'Bob'].forEach(name => addIdle(name));
      let isWanted = false;
      const types = [
        missionType('dig', {
          fit: fitByRole,
          period: 3,
          plan: mission => (isWanted ? wanting()(mission) : { state: 0 }),
        }),
      ];
      play(types, 10);
      isWanted = true;
      play(types, 3);
      expect([spawned(), rosterOf('dig W1N1'), rosterOf('idle W1N1')]).to.eql([[], ['Ann'], ['Bob']]);
    });

    it('employs none that is retired or has another role', () => {
      addIdle('Ann', { retired: true });
      addIdle('Bob', { role: 'scout' });
      play([asking('worker')], 3);
      expect(spawned()).to.eql(['worker']);
      expect(rosterOf('idle W1N1')).to.eql(['Ann', 'Bob']);
    });

    it('recycles one after it has waited for work', () => {
      const creep = addIdle('Ann');
      const types = [picky()];
      play(types, 245);
      expect([home.spawn.recycleCreep.callCount, creep.suicide.callCount]).to.eql([0, 0]);
      play(types, 10);
      expect(home.spawn.recycleCreep.firstCall.args).to.eql([creep]);
      expect(unitOf('Ann').memory.retired).to.equal(true);
    });

    it('recycles one as soon after a global reset', () => {
      addIdle('Ann');
      play([picky()], 200);
      globalReset();
      play([picky()], 45);
      expect(home.spawn.recycleCreep.callCount).to.equal(0);
      play([picky()], 10);
      expect(home.spawn.recycleCreep.callCount).to.be.above(0);
    });

    it('does not keep one waiting that no mission could take, and does not walk a scout to the spawn', () => {
      const [fighter, scout] = [addIdle('Ann', { role: 'fighter' }), addIdle('Bob', { role: 'scout' }, [MOVE])];
      play([picky()]);
      expect(home.spawn.recycleCreep.args).to.eql([[fighter]]);
      expect(scout.suicide.callCount).to.equal(1);
    });

    it('has one put away its load before it is recycled', () => {
      const storage = addStore(home.room, STRUCTURE_STORAGE, 24, 27, 1e6);
      const creep = addCreep(home.room, 'Ann', { holds: { O: 70 }, memory: { mission: 'idle W1N1', retired: true } });
      play([]);
      expect(creep.transfer.args).to.eql([[storage, 'O', 70]]);
      expect(home.spawn.recycleCreep.callCount).to.equal(0);
    });
  });
});
