import { expect } from 'chai';
import { fitByRole, type SpawnRequest } from '../../../../src/mission/mission';
import { PRIORITY } from '../../../../src/mission/spawning/priority';
import { addColony, addCreep, addStore, colonyOf } from '../../support/colony';
import { globalReset, tick, useGame } from '../../support/game';
import { missionOf, missionType, play, wanting } from '../../support/missions';

describe('mission/spawning/queue', () => {
  useGame();
  let home: ReturnType<typeof addColony>;
  const spawned = ({ spawn } = home) => spawn.spawnCreep.args.map(([, name]) => name.split('-')[0]);
  const asking = (role: string, request: Partial<SpawnRequest> = {}) =>
    missionType(role, { roles: [role], fit: fitByRole, plan: wanting({ role, ...request }) });

  beforeEach(() => void (home = addColony()));

  it('spawns the most urgent first, one a tick, and each once', () => {
    const types = [asking('late', { priority: 9 }), asking('first', { priority: 1 }), asking('next', { priority: 5 })];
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

  describe('while more urgent requests never stop', () => {
    const SPAWNING_TICKS = 50;

    /** The tick on which the least urgent creep is spawned, if that is within two lives of a creep. */
    function spawnedBehind(priority: number, betweenSpawns = () => {}) {
      const endless = missionType('miner', {
        roles: ['miner'],
        plan: () => wanting({ role: 'miner', priority })({ creeps: [] } as never),
      });
      const types = [endless, asking('upgrader', { priority: PRIORITY.upgrading })];
      while (Game.time < 2 * CREEP_LIFE_TIME) {
        play(types);
        if (spawned().includes('upgrader')) return Game.time;
        for (const creep of home.room.find(FIND_MY_CREEPS)) home.room.remove(creep);
        tick(SPAWNING_TICKS - 1);
        betweenSpawns();
      }
      return undefined;
    }

    for (const urgent of ['relief', 'otherMines'] as const)
      it(`spawns the least urgent within a creep's life, and not at once, behind ${urgent}`, () => {
        expect(spawnedBehind(PRIORITY[urgent])).to.be.within(400, CREEP_LIFE_TIME);
      });

    it('does so through global resets', () => {
      expect(spawnedBehind(PRIORITY.relief, () => void (spawned().length % 8 === 0 && globalReset()))).to.be.within(
        400,
        CREEP_LIFE_TIME,
      );
    });

    it('goes back to the more urgent afterwards', () => {
      spawnedBehind(PRIORITY.otherMines);
      for (const creep of home.room.find(FIND_MY_CREEPS)) home.room.remove(creep);
      globalReset();
      play([asking('upgrader', { priority: PRIORITY.upgrading }), asking('miner', { priority: PRIORITY.otherMines })]);
      expect(spawned().slice(-2)).to.eql(['upgrader', 'miner']);
    });

    it('lets nothing get past a defender by waiting', () => {
      expect(spawnedBehind(PRIORITY.defence)).to.equal(undefined);
    });
  });
});
