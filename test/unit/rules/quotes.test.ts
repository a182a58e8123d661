import '../support/constants';
import { expect } from 'chai';
import fc from 'fast-check';
import { type Book, isWorthRepricing, priceOfDeal, quoteFor } from '../../../src/rules/quotes';
import { check } from '../support/properties';

const offers = (prices: number[]) => prices.map(price => ({ id: '', price, amount: 1000, transferCost: 0.2 }));
const book = (bids: number[], asks: number[]): Book => ({
  resource: 'K',
  usual: 10,
  energy: 1,
  bids: offers(bids),
  asks: offers(asks),
});

describe("an order's price", () => {
  it('is just in front of the best other order, but does not follow bait', () => {
    expect(quoteFor('sell', book([9], [12, 11, 0.5]))).to.equal(10.999);
    expect(quoteFor('buy', book([9, 8, 500], [11]))).to.equal(9.001);
  });

  it('is none with no history, or where the spread does not cover the fee', () => {
    expect(quoteFor('sell', { ...book([9], [11]), usual: undefined })).to.equal(undefined);
    expect(quoteFor('sell', book([14.9], [15]))).to.equal(undefined);
  });

  it('is never below the floor, though the history is', () => {
    const rigged = { ...book([0.001], [0.002]), usual: 0.001 };
    expect([quoteFor('sell', rigged), priceOfDeal('sell', rigged)]).to.eql([undefined, 0.5]);
  });

  it('beats the best deal and keeps near the usual price, fee included, however long it waits', () => {
    const prices = fc.array(
      fc.integer({ min: 1, max: 40_000 }).map(price => price / 1000),
      { maxLength: 5 },
    );
    check(
      fc.property(prices, prices, fc.nat(100), (bids, asks, idle) => {
        const [ask, bid] = (['sell', 'buy'] as const).map(side => quoteFor(side, book(bids, asks), idle));
        if (ask) expect(ask * 0.95 + 0.001).to.be.at.least(Math.max(8, ...bids.map(price => price - 0.2)));
        if (bid) expect(bid * 1.05 - 0.001).to.be.at.most(Math.min(12, ...asks.map(price => price + 0.2)));
      }),
    );
  });

  it('always follows an order that has got in front, and goes back only by a clear step', () => {
    expect([9.999, 10, 10.2, 10.5].map(quote => isWorthRepricing('sell', 10, quote))).to.eql([
      true,
      false,
      false,
      true,
    ]);
    expect([10.001, 10, 9.8, 9.5].map(quote => isWorthRepricing('buy', 10, quote))).to.eql([true, false, false, true]);
  });
});
