import { expect } from 'chai';
import fc from 'fast-check';
import { pick, seeded } from '../../../src/grid/random';
import { check } from '../support/properties';

const draw = (seed: number, count: number) => Array.from({ length: count }, seeded(seed));

describe('grid/random', () => {
  it('gives the same numbers for a seed, and others for the next', () => {
    check(
      fc.property(fc.integer(), seed => {
        expect(draw(seed, 20)).to.deep.equal(draw(seed, 20));
        expect(draw(seed + 1, 20).filter(value => draw(seed, 20).includes(value))).to.deep.equal([]);
      }),
    );
  });

  it('spreads them evenly from 0 up to 1, whatever the one before was', () => {
    check(
      fc.property(fc.integer(), seed => {
        const quarters = draw(seed, 16_001).map(value => Math.floor(value * 4));
        const pairs = new Array(16).fill(0);
        for (let i = 1; i < quarters.length; i++) pairs[quarters[i - 1] * 4 + quarters[i]]++;

        expect(pairs).to.have.length(16);
        for (const count of pairs) expect(count).to.be.closeTo(1000, 150);
      }),
      10,
    );
  });

  it('picks the first item at 0 and the last just below 1', () => {
    expect([0, 0.5, 1 - 2 ** -32].map(value => pick(['a', 'b', 'c'], () => value))).to.deep.equal(['a', 'b', 'c']);
  });
});
