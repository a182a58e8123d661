import { expect } from 'chai';
import fc from 'fast-check';
import { limitFor } from '../../../src/rules/income-limit';
import { accountFor, type Candidate, type Means, minerFor, suitsRoadBody } from '../../../src/rules/mine-account';
import { PLENTY_OF_ALL } from '../../../src/rules/prices';
import { appraiseSources, chooseRemotes } from '../../../src/rules/remotes';
import { sumBy } from '../../../src/util/lists';
import '../support/constants';
import { check } from '../support/properties';

const MEANS: Means = { energy: 800, spawns: 1, controllerWalk: 15, parts: 400, prices: PLENTY_OF_ALL };

const source = (room: string, distance: number): Candidate => ({
  room,
  distance,
  trip: 2 * distance,
  onRoad: 0,
  offRoad: distance,
  rate: 10,
  needsReserver: true,
  isHandedOver: false,
});

const paved = (candidate: Candidate, onRoad = candidate.distance) => ({
  ...candidate,
  onRoad,
  offRoad: candidate.distance - onRoad,
});

const withCpuAt = (cpu: number, means = MEANS): Means => ({ ...means, prices: { ...means.prices, cpu } });

const choose = (sources: Candidate[], means: Means) => chooseRemotes(sources, means).chosen.map(each => each.source);

/** With its room's reserver. */
const loneAccountOf = (candidate: Candidate) => appraiseSources([candidate], MEANS)[0].account;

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

  it('leaves the farthest as CPU gets dearer, and says that it was outbid', () => {
    const sources = [source('A', 20), source('B', 45), source('C', 70)];
    const counts = [0, 2, 4, 8, 30].map(cpu => choose(sources, withCpuAt(cpu)).length);
    expect(counts).to.eql([...counts].sort().reverse());
    expect([counts[0], counts[4]]).to.eql([3, 0]);
    expect(chooseRemotes(sources, withCpuAt(30)).outbid).to.have.length(3);
  });

  it('keeps a worked source at a price at which it would not open it', () => {
    const idle = source('A', 50);
    const { net, cpu } = loneAccountOf(idle);
    const means = withCpuAt((1.05 * net) / cpu);
    expect([idle, { ...idle, isWorked: true }].map(each => choose([each], means).length)).to.eql([0, 1]);
  });

  it('prices a part at what it would earn in the best source that the spawns have no time for', () => {
    const [near, far] = [source('A', 30), source('B', 60)];
    const { net, parts } = loneAccountOf(far);
    expect(chooseRemotes([near, far], { ...MEANS, parts: loneAccountOf(near).parts }).partPrice).to.equal(net / parts);
    expect(chooseRemotes([near, far], MEANS).partPrice).to.equal(0);
  });

  it("shares a reserver's cost between the sources of its room", () => {
    const [first, second] = appraiseSources([source('A', 50), source('A', 50)], MEANS).map(({ account }) => account);
    expect(first).to.eql(second);
    const together = loneAccountOf(source('A', 50)).net + accountFor(source('A', 50), MEANS).net;
    expect(first.net + second.net).to.be.closeTo(together, 1e-9);
  });

  it('never leaves a source with a reserver that it cannot pay for', () => {
    const distances = fc.array(fc.integer({ min: 10, max: 120 }), { minLength: 1, maxLength: 3 });
    check(
      fc.property(distances, fc.nat(12), (all, cpu) => {
        const means = withCpuAt(cpu, { ...MEANS, parts: 5000 });
        const chosen = choose(
          all.map(distance => source('A', distance)),
          means,
        );
        const profit = sumBy(appraiseSources(chosen, means), ({ merit }) => merit);
        expect(profit).to.be.at.least(0);
      }),
    );
  });

  it('makes the miner larger as CPU gets dearer', () => {
    const works = [0, 8, 30].map(cpu => minerFor(source('A', 50), 5600, withCpuAt(cpu).prices).work);
    expect(works).to.eql([5, 12, 20]);
  });

  describe('with hostiles in a room', () => {
    const contested = (energy: number, isWorked: boolean, openShare = 1): Candidate => ({
      ...source('A', 40),
      isWorked,
      burden: { openShare, energy, parts: energy / 100 },
    });
    const quiet = source('B', 45);
    const forOne = { ...MEANS, parts: loneAccountOf(quiet).parts };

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
    expect(accountFor(paved(source('A', 60)), MEANS).parts).to.be.below(accountFor(source('A', 60), MEANS).parts);
  });

  it('gives a route haulers for roads once half of it is paved, whatever the other routes are like', () => {
    expect([0, 10, 30, 60].map(roads => suitsRoadBody(paved(source('A', 60), roads), MEANS))).to.eql([
      false,
      false,
      true,
      true,
    ]);
  });

  it('chooses, among lone sources, the best for each part, as sorting them would', () => {
    const distances = fc.uniqueArray(fc.integer({ min: 10, max: 150 }), { maxLength: 8 });
    check(
      fc.property(distances, fc.integer({ min: 0, max: 500 }), (all, parts) => {
        const sources = all.map((distance, i) => source(`R${i}`, distance));
        const merit = (candidate: Candidate) => loneAccountOf(candidate).net / loneAccountOf(candidate).parts;
        const chosen = choose(sources, { ...MEANS, parts });

        expect(chosen).to.eql([...sources].sort((a, b) => merit(b) - merit(a)).slice(0, chosen.length));
        const allButLast = chosen.slice(0, -1).reduce((sum, one) => sum + loneAccountOf(one).parts, 0);
        expect(allButLast).to.be.at.most(parts);
      }),
    );
  });
});

describe('economy/mining/limit', () => {
  const home = [{ ...source('home', 10), needsReserver: false }];

  it('is every source that pays, less the decay of its pile, when the spawn has time for all', () => {
    const remotes = [source('A', 40), source('B', 60), source('C', 300)];
    const { harvested, decay } = limitFor(home, remotes, { ...MEANS, parts: 5000 });
    expect(harvested).to.equal(30);
    expect(decay).to.be.closeTo(3.6, 1e-9);
  });

  it('counts a source in part when the spawn has time for no more', () => {
    const parts = accountFor(home[0], MEANS).parts + loneAccountOf(source('A', 40)).parts / 4;
    expect(limitFor(home, [source('B', 60), source('A', 40)], { ...MEANS, parts }).harvested).to.be.closeTo(12.5, 1e-6);
  });

  it('takes no account of hostiles, or of a remote that the player has forced', () => {
    const burden = { openShare: 0.5, energy: 3000, parts: 40 };
    const troubled = [
      { ...source('A', 40), burden },
      { ...source('C', 300), isForced: true },
    ];
    expect(limitFor(home, troubled, MEANS)).to.eql(limitFor(home, [source('A', 40)], MEANS));
  });
});
