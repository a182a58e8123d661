import { expect } from 'chai';
import { maxBy, minBy, sumBy } from '../../../src/util/lists';

describe('util/lists', () => {
  const length = (word: string) => word.length;

  it('picks the first of the best', () => {
    const words = ['bb', 'a', 'ccc', 'z', 'yyy'];
    expect([minBy(words, length), maxBy(words, length)]).to.deep.equal(['a', 'ccc']);
  });

  it('picks nothing from an empty list, or one in which all are ruled out', () => {
    expect(minBy([], length)).to.equal(undefined);
    expect(minBy(['a'], () => Infinity)).to.equal(undefined);
    expect(maxBy(['a'], () => -Infinity)).to.equal(undefined);
  });

  it('sums', () => {
    expect([sumBy(new Set(['a', 'bb']), length), sumBy([], length)]).to.deep.equal([3, 0]);
  });
});
