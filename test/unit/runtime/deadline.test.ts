import { expect } from 'chai';
import fc from 'fast-check';
import { agedPriority, expectWithin, isOverdue } from '../../../src/runtime/deadline';
import { tick, useGame } from '../support/game';
import { check } from '../support/properties';

describe('runtime/deadline', () => {
  useGame();

  it('is overdue from the first whole tick after the wait, and never with no deadline', () => {
    const waiter = {};
    expectWithin(waiter, 2.1);
    expect([2, 1, 1000].map(ticks => (tick(ticks), isOverdue(waiter)))).to.eql([false, true, true]);
    expect(isOverdue({})).to.equal(false);
  });

  describe('agedPriority', () => {
    const AGEING = { usualWait: 100, gainEachTick: 2, mostUrgent: 50 };
    const after = (priority: number, waited: number) => agedPriority(priority, Game.time - waited, AGEING);

    it('gains only after the usual wait, and only up to the limit', () => {
      expect([0, 100, 101, 150, 10_000].map(waited => after(300, waited))).to.eql([300, 300, 298, 200, 50]);
    });

    it('never makes a request less urgent, nor changes one that is past the limit', () => {
      check(
        fc.property(fc.nat(300), fc.nat(400), fc.nat(400), (priority, waited, more) => {
          expect(after(priority, waited + more)).to.be.within(Math.min(priority, 50), after(priority, waited));
          expect(after(priority, waited)).to.be.at.most(priority);
        }),
        200,
      );
    });
  });
});
