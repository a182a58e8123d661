import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import '../support/constants';
import type * as Governor from '../../../src/mission/governor';
import { cpuBudget } from '../../../src/mission/governor';
import { addColony, addCreep, colonyOf } from '../support/colony';
import { cpu, globalReset, printed, useGame } from '../support/game';
import { load } from '../support/heap';
import { missionType, play, registry, rosterOf, wanting } from '../support/missions';
import { check } from '../support/properties';

const governor = () => load<typeof Governor>('mission/governor');
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

describe('mission/governor', () => {
  useGame();

  describe('chooseToPause', () => {
    const anyBids = fc
      .array(fc.record({ value: fc.nat(20), cost: fc.integer({ min: 1, max: 9 }), isPaused: fc.boolean() }), {
        maxLength: 8,
      })
      .map(bids => bids.map((bid, i) => ({ ...bid, id: `m${i}`, paid: bid.isPaused ? 0 : bid.cost })));
    const usedBy = (bids: Governor.Bid[], fixed: number) => fixed + sum(bids.map(({ paid }) => paid));

    it('pauses the worst for their CPU, and no more than it must', () => {
      check(
        fc.property(anyBids, fc.nat(20), fc.nat(60), (any, fixed, budget) => {
          const bids = any.map(bid => ({ ...bid, isPaused: false }));
          const kept = [...bids].sort((a, b) => b.value / b.cost - a.value / a.cost);
          const paused = [];
          while (kept.length > 0 && fixed + sum(kept.map(({ cost }) => cost)) > budget) paused.push(kept.pop()!.id);
          expect(governor().chooseToPause(bids, usedBy(bids, fixed), budget)).to.have.members(paused);
        }),
        300,
      );
    });

    it('keeps to its choice once that is carried out', () => {
      check(
        fc.property(anyBids, fc.nat(20), fc.nat(60), (bids, fixed, budget) => {
          const ids = governor().chooseToPause(bids, usedBy(bids, fixed), budget);
          const next = bids.map(bid => ({
            ...bid,
            isPaused: ids.includes(bid.id),
            paid: ids.includes(bid.id) ? 0 : bid.cost,
          }));
          expect(governor().chooseToPause(next, usedBy(next, fixed), budget)).to.eql(ids);
        }),
        300,
      );
    });

    it('resumes work only with a margin', () => {
      const bids = [{ id: 'a', value: 1, cost: 5, paid: 0, isPaused: true }];
      expect([15, 12].map(used => governor().chooseToPause(bids, used, 20))).to.eql([['a'], []]);
    });
  });

  it('plans for less as the bucket empties, and for no limit in the simulator', () => {
    const budgets = [10_000, 4000, 0].map(bucket => ((cpu.bucket = bucket), cpuBudget()));
    expect(budgets.map(budget => budget.toFixed(1))).to.eql(['19.0', '15.5', '12.0']);
    cpu.limit = undefined;
    expect(cpuBudget()).to.equal(Infinity);
  });

  describe('at work', () => {
    let home: ReturnType<typeof addColony>;
    const VALUES: Record<string, number | undefined> = { home: undefined, near: 8, far: 2 };
    const runCreep = sinon.fake();
    const types = () => [
      missionType('dig', {
        list: () => Object.keys(VALUES).map(target => [target, colonyOf()]),
        plan(mission) {
          const value = VALUES[mission.target];
          return { ...wanting()(mission), earns: 10, worth: value ? { value, creeps: 2 } : undefined };
        },
        patience: () => Infinity,
        runCreep,
      }),
    ];
    const paused = () =>
      governor()
        .pausedMissions()
        .map(({ target }) => target);
    /** Each remote that is worked costs 4. */
    const costing = (fixed: number) => () => fixed + 4 * (2 - paused().length);

    beforeEach(() => {
      home = addColony();
      Object.keys(VALUES).forEach((name, i) =>
        addCreep(home.room, name, { x: 10 + i, memory: { mission: `dig ${name}` } }),
      );
    });

    it('pauses the least profitable work, says so once, and resumes it when CPU allows', () => {
      const all = types();
      play(all, 200, costing(13));
      expect(paused()).to.eql(['far']);
      expect(printed).to.have.length(1);
      expect(printed[0]).to.match(/CPU is short.*dig far/);

      play(all, 200, costing(5));
      expect(paused()).to.eql([]);
      expect(printed).to.have.length(2);
      expect(printed[1]).to.match(/goes on: dig far/);
    });

    it('never pauses work that has no worth, and a paused mission keeps its creeps but runs, earns and spawns nothing', () => {
      const all = types();
      play(all, 30, costing(100));
      home.room.remove(Game.creeps.far as never);
      runCreep.resetHistory();
      play(all, 1, costing(100));

      expect(paused()).to.eql(['near', 'far']);
      expect(runCreep.args.map(([{ name }]) => name as string)).to.eql(['home']);
      expect([rosterOf('dig near'), registry().incomeOf(colonyOf()), home.spawn.spawnCreep.callCount]).to.eql([
        ['near'],
        10,
        0,
      ]);
    });

    it('keeps work paused through a global reset, and ignores the cost of the cold ticks', () => {
      play(types(), 60, costing(13));
      const mean = governor().meanCpu();
      globalReset();
      play(types(), 3, () => 200);
      expect([paused(), governor().meanCpu()]).to.eql([['far'], mean]);
    });

    it('affords another colony only if the work that is never paused would fit', () => {
      const all = types();
      play(all, 30, costing(2));
      expect(governor().canAffordColony()).to.equal(true);
      play(all, 200, costing(13));
      expect(governor().canAffordColony()).to.equal(false);
    });
  });
});
