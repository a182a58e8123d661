import { expect } from 'chai';
import fc from 'fast-check';
import '../support/constants';
import { haulerBody, minerBody, reserverBody, upgraderBody } from '../../../src/rules/worker-bodies';
import { costOf, sizeOf } from '../../../src/rules/body';
import { check } from '../support/properties';

describe('economy/bodies', () => {
  it('gives a miner its WORK before its MOVE', () => {
    expect(minerBody(550, 5, 0)).to.include({ work: 5, move: 1 });
    expect(minerBody(800, 5, 0)).to.include({ work: 5, move: 5 });
  });

  it("halves a hauler's MOVE on roads", () => {
    expect(haulerBody(600, false)).to.eql({ carry: 6, move: 6 });
    expect(haulerBody(600, true)).to.eql({ carry: 8, move: 4 });
  });

  it('gives an upgrader more MOVE for a longer walk', () => {
    expect(upgraderBody(2300, 60).move).to.be.above(upgraderBody(2300, 5).move!);
  });

  it('never costs more than the energy, or has more than 50 parts', () => {
    check(
      fc.property(fc.integer({ min: 650, max: 12_900 }), fc.nat(100), (energy, walk) => {
        const bodies = [minerBody(energy, 10, 1), haulerBody(energy, true), upgraderBody(energy, walk)];
        for (const parts of [...bodies, reserverBody(energy)]) {
          expect(costOf(parts)).to.be.at.most(energy);
          expect(sizeOf(parts)).to.be.within(2, 50);
        }
      }),
    );
  });
});
