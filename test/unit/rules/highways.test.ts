import '../support/constants';
import { expect } from 'chai';
import { depositPays, pairsFor } from '../../../src/rules/highways';

describe('a power bank', () => {
  const BANK = { power: 3000, hits: 2_000_000, workTiles: 5, ticksLeft: 4000, walk: 150, spawns: 3 };

  it('gets a pair for each seat, up to three', () => {
    expect([2, 3, 5].map(workTiles => pairsFor({ ...BANK, workTiles }))).to.eql([2, 3, 3]);
  });

  it('is left if it would decay first, is too far to carry from, or holds too little', () => {
    for (const change of [{ ticksLeft: 1800 }, { workTiles: 1 }, { walk: 550 }, { power: 500 }])
      expect(pairsFor({ ...BANK, ...change })).to.equal(0);
  });
});

describe('a deposit', () => {
  it('pays up to a cooldown that depends on its price', () => {
    expect([0, 30, 80].map(cooldown => depositPays(cooldown, 150, undefined, undefined))).to.eql([true, true, false]);
    expect([depositPays(80, 150, 100, 1), depositPays(0, 150, 1, 1)]).to.eql([true, false]);
  });
});
