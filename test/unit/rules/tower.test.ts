import { expect } from 'chai';
import { towerDamage } from '../../../src/rules/tower';
import '../support/constants';

describe('rules/tower', () => {
  it('does 600 up to range 5, falling evenly to 150 at 20', () => {
    expect([1, 5, 6, 12, 19, 20, 49].map(towerDamage)).to.deep.equal([600, 600, 570, 390, 180, 150, 150]);
  });
});
