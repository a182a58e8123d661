import { expect } from 'chai';
import fc from 'fast-check';
import { bodyOf, costOf, countParts, largestBody, sizeOf, spawnTimeOf } from '../../../src/rules/body';
import '../support/constants';
import { check } from '../support/properties';

describe('rules/body', () => {
  const miner = { work: 5, carry: 1, move: 3 };
  const worker = (size: number) => ({ work: size, carry: size, move: size });

  it('knows the cost, size and spawn time of a body', () => {
    expect([costOf(miner), sizeOf(miner), spawnTimeOf(miner)]).to.deep.equal([700, 9, 27]);
  });

  it('lays parts out in the order given', () => {
    expect(bodyOf({ tough: 1, carry: 0, move: 2, attack: 1 })).to.deep.equal([TOUGH, MOVE, MOVE, ATTACK]);
  });

  it('counts every kind of part, absent ones as 0', () => {
    const counts = countParts(bodyOf(miner).map(type => ({ type })));
    expect(counts).to.have.all.keys(BODYPARTS_ALL).and.include(miner).and.include({ heal: 0 });
  });

  it('makes the largest body that the energy, the limit and the 50 parts allow, and never none', () => {
    check(
      fc.property(fc.nat(5000), fc.integer({ min: 1, max: 30 }), (energy, limit) => {
        const size = Math.max(1, Math.min(Math.floor(energy / 200), limit, 16));
        expect(largestBody(worker, energy, limit)).to.deep.equal(worker(size));
      }),
      200,
    );
  });

  it('spends the last unit of energy', () => {
    expect([399, 400].map(energy => largestBody(worker, energy).work)).to.deep.equal([1, 2]);
  });
});
