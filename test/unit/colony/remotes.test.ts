import { expect } from 'chai';
import fc from 'fast-check';
import '../support/constants';
import { type Candidate, type Means, accountFor, chooseRemotes } from '../../../src/colony/mining/remotes';
import { check } from '../support/properties';

const MEANS: Means = { energy: 800, isPaved: false, depotWalk: 15, parts: 400, creeps: 100 };

const source = (room: string, distance: number): Candidate => ({
  room,
  distance,
  trip: 2 * distance,
  rate: 10,
  needsReserver: true,
  isHandedOver: false,
});

describe('colony/mining/remotes', () => {
  it('takes the nearest first', () => {
    const [far, near] = [source('A', 80), source('B', 30)];
    expect(chooseRemotes([far, near], MEANS).chosen).to.eql([near, far]);
  });

  it('prefers two sources that share a reserver to a lone one that is a little nearer', () => {
    const [lone, ...pair] = [source('A', 48), source('B', 50), source('B', 50)];
    expect(chooseRemotes([lone, ...pair], MEANS).chosen).to.eql([...pair, lone]);
  });

  it('leaves a source whose creeps would eat what it gives', () => {
    expect(chooseRemotes([source('A', 300)], { ...MEANS, parts: 5000 }).chosen).to.eql([]);
  });

  it('takes fewer when CPU is short, and says that it was', () => {
    const sources = ['A', 'B', 'C'].map(room => source(room, 40));
    const creeps = accountFor(sources[0], MEANS).creeps * 1.5;
    expect(chooseRemotes(sources, MEANS)).to.eql({ chosen: sources, isCpuBound: false });
    expect(chooseRemotes(sources, { ...MEANS, creeps })).to.eql({ chosen: [sources[0]], isCpuBound: true });
  });

  it('needs fewer parts on roads', () => {
    const paved = accountFor(source('A', 60), { ...MEANS, isPaved: true });
    expect(paved.parts).to.be.below(accountFor(source('A', 60), MEANS).parts);
  });

  it('chooses, among lone sources, the best for each part, as sorting them would', () => {
    const distances = fc.uniqueArray(fc.integer({ min: 10, max: 150 }), { maxLength: 8 });
    check(
      fc.property(distances, fc.integer({ min: 0, max: 500 }), (all, parts) => {
        const sources = all.map((distance, i) => source(`R${i}`, distance));
        const merit = (candidate: Candidate) => accountFor(candidate, MEANS).net / accountFor(candidate, MEANS).parts;
        const { chosen } = chooseRemotes(sources, { ...MEANS, parts });

        expect(chosen).to.eql([...sources].sort((a, b) => merit(b) - merit(a)).slice(0, chosen.length));
        const allButLast = chosen.slice(0, -1).reduce((sum, one) => sum + accountFor(one, MEANS).parts, 0);
        expect(allButLast).to.be.at.most(parts);
      }),
    );
  });
});
