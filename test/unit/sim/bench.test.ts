import { expect } from 'chai';
import { faultsOf } from '../../../sim/bench/plans/audit';
import { caveTerrain } from '../../../sim/bench/grid/cave';
import { comparisonsIn } from '../../../sim/bench/grid/comparisons';
import { UNREACHED } from '../../../src/grid/distance';
import { type Placement, type Plan, tilesOf } from '../../../src/planner/layout/plan';
import { at } from '../support/drawn';
import { hallLot, planFor } from '../support/planner-inputs';
import { AROUND } from '../support/slow-grid';

describe('npm run bench', () => {
  it('compares with plain versions that give the same answers', () => {
    const comparisons = comparisonsIn(caveTerrain(1));
    const answers = (name: string) => comparisons[name].map(run => run() as number[]);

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
    const input = hallLot();
    let plan: Plan;
    before(() => {
      plan = planFor(input);
    });

    const faultsWith = (placements: Placement[]) => faultsOf(input, { ...plan, placements }).join('\n');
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
      expect(adding('extension', AROUND[input.sources[0]])).to.include('no way to the source at 12,9');
    });

    it('with a stray lab, or no link at the hub', () => {
      expect(adding('lab', [at(10, 10), at(31, 30)])).to.include('no two labs reach all the others');
      expect(without('link')).to.equal('the hub reaches no link');
    });
  });
});
