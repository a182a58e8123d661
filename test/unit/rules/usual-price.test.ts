import '../support/constants';
import { expect } from 'chai';
import { usualPrice } from '../../../src/rules/usual-price';
import { dearestFirst, describeGoods, valueOfResource } from '../../../src/rules/worth';

const days = (count: number, avgPrice: number, volume: number) =>
  Array.from({ length: count }, () => ({ avgPrice, volume }));

describe('the usual price', () => {
  it('is none with too few days or too little volume', () => {
    expect(usualPrice('U', days(4, 500, 1e6))).to.equal(undefined);
    expect(usualPrice('U', days(14, 500, 1999))).to.equal(undefined);
  });

  it('is the median of the days that count', () => {
    expect(usualPrice('U', [...days(7, 500, 1), ...days(2, 500, 1e6), ...days(5, 10, 2000)])).to.equal(10);
  });

  it('needs less volume of a commodity that comes a few at a time', () => {
    expect(usualPrice('machine', days(5, 90_000, 20))).to.equal(90_000);
  });
});

describe("a resource's worth", () => {
  it('is at least that of energy, for every resource', () => {
    for (const resource of RESOURCES_ALL) expect(valueOfResource(resource), resource).to.be.within(1, 1e6);
  });

  it('grows with what has gone into it', () => {
    const goods = { energy: 1, H: 1, XGH2O: 1, machine: 1, UH: 1 };
    expect(dearestFirst(goods).map(([resource]) => resource)).to.eql(['machine', 'XGH2O', 'UH', 'H', 'energy']);
  });

  it('orders a list, which stays short', () => {
    expect(describeGoods({ H: 1, O: 2, U: 3, L: 4, K: 5, Z: 6, X: 7, energy: 1000, G: 0 })).to.equal(
      '1000 energy, 7 X, 6 Z, 5 K, 4 L, 3 U and 2 more',
    );
  });
});
