import { expect } from 'chai';
import sinon from 'sinon';
import '../support/constants';
import type * as CpuPrice from '../../../src/mission/cpu-price';
import { cpuBudget } from '../../../src/mission/cpu-price';
import { addColony, addCreep, colonyOf } from '../support/colony';
import { cpu, globalReset, printed, useGame } from '../support/game';
import { load } from '../support/heap';
import { missionOf, missionType, play, registry, wanting } from '../support/missions';

const price = () => load<typeof CpuPrice>('mission/cpu-price');

describe('mission/cpu-price', () => {
  useGame();

  it('plans for less as the bucket empties, and for no limit in the simulator', () => {
    const budgets = [10_000, 5000, 0].map(bucket => ((cpu.bucket = bucket), cpuBudget()));
    expect(budgets.map(budget => budget.toFixed(1))).to.eql(['20.0', '16.5', '13.0']);
    cpu.limit = undefined;
    expect(cpuBudget()).to.equal(Infinity);
  });

  describe('at work', () => {
    let home: ReturnType<typeof addColony>;
    const NETS: Record<string, number | undefined> = { home: undefined, near: 8, far: 2 };
    const runCreep = sinon.fake();
    const types = () => [
      missionType('dig', {
        list: () => Object.keys(NETS).map(target => [target, colonyOf()]),
        plan(mission) {
          const net = NETS[mission.target];
          return { ...wanting()(mission), account: net ? { yields: 0, net, parts: 0, cpu: 4 } : undefined };
        },
        patience: () => Infinity,
        runCreep,
      }),
    ];
    const unpaid = () => Object.keys(NETS).filter(target => !registry().pays(missionOf(`dig ${target}`)));
    /** Each remote that has its creep costs 4. */
    const costing = (fixed: number) => () => fixed + 4 * ['near', 'far'].filter(name => Game.creeps[name]).length;

    beforeEach(() => {
      home = addColony();
      cpu.bucket = 10_000;
      Object.keys(NETS).forEach((name, i) =>
        addCreep(home.room, name, { x: 10 + i, memory: { mission: `dig ${name}` } }),
      );
    });

    it('is 0 while all work fits', () => {
      play(types(), 300, costing(11));
      expect([price().cpuPrice(), unpaid(), printed]).to.eql([0, [], []]);
    });

    it('rises until the poorest work no longer pays, says so once, and falls when CPU allows', () => {
      const all = types();
      play(all, 200, costing(14));
      expect(unpaid()).to.eql(['far']);
      expect(printed).to.have.length(1);
      expect(printed[0]).to.include('CPU is short');

      play(all, 1000, costing(5));
      expect([price().cpuPrice(), unpaid()]).to.eql([0, []]);
      expect(printed).to.have.length(2);
      expect(printed[1]).to.include('CPU allows all work again');
    });

    it('lets the creeps of such work go on, replaces none, and does not flap once they are gone', () => {
      const all = types();
      play(all, 200, costing(14));
      runCreep.resetHistory();
      play(all, 1, costing(14));
      expect(runCreep.args.map(([{ name }]) => name as string)).to.eql(['home', 'near', 'far']);

      home.room.remove(Game.creeps.far as never);
      for (let round = 0; round < 40; round++) {
        play(all, 25, costing(14));
        expect(unpaid()).to.eql(['far']);
      }
      expect(home.spawn.spawnCreep.callCount).to.equal(0);
    });

    it('never prices essential work out', () => {
      play(types(), 200, costing(100));
      expect(unpaid()).to.eql(['near', 'far']);
    });

    it('outlasts a global reset, and ignores the cost of the cold ticks', () => {
      play(types(), 60, costing(14));
      const before = [price().cpuPrice(), price().meanCpu()];
      globalReset();
      play(types(), 3, () => 200);
      expect([price().cpuPrice(), price().meanCpu()]).to.eql(before);
      expect(before[0]).to.be.above(0);
    });

    it('affords another colony only if the essential work would fit', () => {
      const all = types();
      play(all, 30, costing(2));
      expect(price().canAffordColony()).to.equal(true);
      play(all, 600, costing(13));
      expect(price().canAffordColony()).to.equal(false);
    });
  });
});
