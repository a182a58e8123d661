import { expect } from 'chai';
import { faultsOf } from '../../../sim/bench/audit';
import { caveTerrain } from '../../../sim/bench/cave';
import { racesIn } from '../../../sim/bench/races';
import { UNREACHED } from '../../../src/grid/distance';
import { type Placement, type Plan, tilesOf } from '../../../src/planner/plan';
import { at } from '../support/drawn';
import { hallLot, planFor } from '../support/lots';
import { AROUND } from '../support/slow-grid';

describe('npm run bench', () => {
  it('races against plain versions that give the same answers', () => {
    const races = racesIn(caveTerrain(1));
    const answers = (name: string) => races[name].map(run => run() as number[]);

    const [steps, plainSteps] = answers('Distance map');
    expect([...steps].map(value => (value === UNREACHED ? -1 : value))).to.deep.equal(plainSteps);
    const [depth, plainDepth] = answers('Distance transform');
    expect([...depth]).to.deep.equal(plainDepth);
    const [cut, plainPrice] = answers('Minimum cut');
    expect(cut.length).to.equal(plainPrice);
    for (const name of ['Regions', 'Shortest-path tiles']) {
      const [ours, plain] = answers(name);
      expect(ours.flat().length, name).to.equal(plain.flat().length).and.be.above(0);
    }
  });

  describe('finds the fault in a plan', () => {
    const lot = hallLot();
    let plan: Plan;
    before(() => (plan = planFor(lot)));

    const faultsWith = (placements: Placement[]) => faultsOf(lot, { ...plan, placements }).join('\n');
    const adding = (type: Placement['type'], tiles: number[]) =>
      faultsWith([...plan.placements, ...tiles.map(tile => ({ type, tile, level: 8 }))]);
    const without = (type: string) => faultsWith(plan.placements.filter(placement => placement.type !== type));

    it('with no wall', () => {
      expect(without('rampart')).to.include('the wall is open').and.include('the controller is bare');
    });

    it('with an extension just behind the wall', () => {
      const [rampart] = tilesOf(plan.placements, 'rampart');
      expect(adding('extension', [rampart + 2])).to.match(/^the extension at \S+ is exposed$/);
    });

    it('with a source built in', () => {
      expect(adding('extension', AROUND[lot.sources[0]])).to.include('no way to the source at 12,9');
    });

    it('with a stray lab, or no link at the hub', () => {
      expect(adding('lab', [at(10, 10), at(31, 30)])).to.include('no two labs reach all the others');
      expect(without('link')).to.equal('the hub reaches no link');
    });
  });
});
