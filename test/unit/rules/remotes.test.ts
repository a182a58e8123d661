import { expect } from 'chai';
import fc from 'fast-check';
import '../support/constants';
import { limitFor } from '../../../src/rules/income-limit';
import { type Candidate, type Means, accountFor, chooseRemotes } from '../../../src/rules/remotes';
import { chooseToPause } from '../../../src/mission/governor';
import { check } from '../support/properties';

const MEANS: Means = { energy: 800, isPaved: false, controllerWalk: 15, parts: 400 };

const source = (room: string, distance: number): Candidate => ({
  room,
  distance,
  trip: 2 * distance,
  rate: 10,
  needsReserver: true,
  isHandedOver: false,
});

const choose = (sources: Candidate[], means: Means) => chooseRemotes(sources, means).map(([candidate]) => candidate);

describe('economy/mining/remotes', () => {
  it('takes the nearest first', () => {
    const [far, near] = [source('A', 80), source('B', 30)];
    expect(choose([far, near], MEANS)).to.eql([near, far]);
  });

  it('prefers two sources that share a reserver to a lone one that is a little nearer', () => {
    const [lone, ...pair] = [source('A', 48), source('B', 50), source('B', 50)];
    expect(choose([lone, ...pair], MEANS)).to.eql([...pair, lone]);
  });

  it('leaves a source whose creeps would eat what it gives', () => {
    expect(choose([source('A', 300)], { ...MEANS, parts: 5000 })).to.eql([]);
  });

  it('takes all that pay, and leaves it to the governor to pause the farthest when CPU is short', () => {
    const sources = [source('A', 40), source('B', 45), source('C', 50)];
    const bids = chooseRemotes(sources, MEANS).map(([{ room }, { net, creeps }]) => ({
      id: room,
      value: net,
      cost: creeps,
      paid: 0,
      isPaused: false,
    }));
    expect(bids.map(({ id }) => id)).to.eql(['A', 'B', 'C']);
    expect(chooseToPause(bids, 0, 100)).to.eql([]);
    expect(chooseToPause(bids, 0, bids[0].cost * 1.5)).to.eql(['B', 'C']);
  });

  it("shares a reserver's cost between the sources of its room", () => {
    const [[, first], [, second]] = chooseRemotes([source('A', 50), source('A', 50)], MEANS);
    const [alone, free] = [true, false].map(needsReserver => accountFor({ ...source('A', 50), needsReserver }, MEANS));
    expect(first).to.eql(second);
    expect(first.net + second.net).to.be.closeTo(alone.net + free.net, 1e-9);
  });

  describe('with hostiles in a room', () => {
    const contested = (energy: number, isWorked: boolean, openShare = 1): Candidate => ({
      ...source('A', 40),
      burden: { openShare, energy, parts: energy / 100, isWorked },
    });
    const quiet = source('B', 45);
    const forOne = { ...MEANS, parts: accountFor(quiet, MEANS).parts };

    it('holds a worked source while it pays for its guards, but opens the quiet one first', () => {
      expect(choose([contested(1500, true), quiet], forOne).map(({ room }) => room)).to.eql(['A']);
      expect(choose([contested(1500, false), quiet], forOne).map(({ room }) => room)).to.eql(['B']);
    });

    it('leaves a source whose guards would eat what it gives, however idle the spawn is', () => {
      expect(choose([contested(10_000, true), quiet], { ...MEANS, parts: 5000 })).to.eql([quiet]);
    });

    it('leaves a source that is closed for most of the time', () => {
      expect(choose([contested(0, true, 0.2), quiet], { ...MEANS, parts: 5000 })).to.eql([quiet]);
    });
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
        const chosen = choose(sources, { ...MEANS, parts });

        expect(chosen).to.eql([...sources].sort((a, b) => merit(b) - merit(a)).slice(0, chosen.length));
        const allButLast = chosen.slice(0, -1).reduce((sum, one) => sum + accountFor(one, MEANS).parts, 0);
        expect(allButLast).to.be.at.most(parts);
      }),
    );
  });
});

describe('economy/mining/limit', () => {
  const home = [{ ...source('home', 10), needsReserver: false }];

  it('is every source that pays, less one energy of decay each, when the spawn has time for all', () => {
    const remotes = [source('A', 40), source('B', 60), source('C', 300)];
    expect(limitFor(home, remotes, { ...MEANS, parts: 5000 })).to.include({ harvested: 30, decay: 3 });
  });

  it('counts a source in part when the spawn has time for no more', () => {
    const parts = accountFor(home[0], MEANS).parts + accountFor(source('A', 40), MEANS).parts / 4;
    expect(limitFor(home, [source('B', 60), source('A', 40)], { ...MEANS, parts }).harvested).to.be.closeTo(12.5, 1e-6);
  });

  it('takes no account of hostiles, or of a remote that the player has forced', () => {
    const burden = { openShare: 0.5, energy: 3000, parts: 40, isWorked: true };
    const troubled = [
      { ...source('A', 40), burden },
      { ...source('C', 300), isForced: true },
    ];
    expect(limitFor(home, troubled, MEANS)).to.eql(limitFor(home, [source('A', 40)], MEANS));
  });
});
