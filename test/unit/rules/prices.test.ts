import { expect } from 'chai';
import fc from 'fast-check';
import _ from 'lodash';
import '../support/constants';
import { clearingPrice, CPU_OF, priceOfParts, unitsWorthBuying } from '../../../src/rules/prices';
import { check } from '../support/properties';

describe('rules/prices', () => {
  it('clears at a price that leaves work which fits, and no room for the next best', () => {
    const bid = fc.record({ worth: fc.integer({ min: 1, max: 200 }), cpu: fc.integer({ min: 1, max: 9 }) });
    const bids = fc.uniqueArray(bid, { selector: ({ worth, cpu }) => worth / cpu, maxLength: 8 });
    check(
      fc.property(bids, fc.nat(40), (all, budget) => {
        const price = clearingPrice(all, budget);
        const [bought, left] = _.partition(all, ({ worth, cpu }) => worth > cpu * price);
        const used = _.sum(bought, 'cpu');
        expect(used).to.be.at.most(budget);
        if (left.length === 0) expect(price).to.equal(0);
        else expect(used + _.max(left, ({ worth, cpu }) => worth / cpu).cpu).to.be.above(budget);
      }),
      300,
    );
  });

  it('does not call CPU free when there is nothing left to give up', () => {
    expect([clearingPrice([], 1), clearingPrice([], -1)]).to.eql([0, Infinity]);
  });

  it('stays near the first bid that does not fit, however rich the one before it is', () => {
    const bids = [200, 4].map(worth => ({ worth, cpu: 1 }));
    expect(clearingPrice(bids, 1)).to.equal(6);
  });

  it('buys the number of parts at which parts and CPU together cost least, give or take one', () => {
    const prices = fc.record({
      energy: fc.constantFrom(0.2, 1),
      part: fc.constantFrom(0, 0.06),
      cpu: fc.integer({ min: 1, max: 30 }),
    });
    check(
      fc.property(prices, fc.integer({ min: 1, max: 10 }), (given, intents) => {
        const costOf = (work: number) => priceOfParts({ work }, given) + (intents / work) * CPU_OF.intent * given.cpu;
        const best = _.min(_.range(1, 200), costOf);
        expect(unitsWorthBuying({ work: 1 }, intents, given)).to.be.closeTo(best, 1);
      }),
    );
  });
});
