import { expect } from 'chai';
import fc from 'fast-check';
import { terrainCosts } from '../../../src/grid/costs';
import { weightedDistanceMap } from '../../../src/grid/distance';
import { seeded } from '../../../src/grid/random';
import { multiScalePath, randomPath } from '../../../src/grid/wander';
import { at, dug } from '../support/drawn';
import { anyCosts, anyTile, check, row } from '../support/properties';
import { slowSteps } from '../support/slow-grid';
import { expectWalk, withCost } from '../support/walks';

const WALKS = {
  random: (costs: Uint8Array, start: number, goal: number, seed: number) =>
    randomPath(weightedDistanceMap(costs, [goal]), start, seeded(seed)),
  'multi-scale': (costs: Uint8Array, start: number, goal: number, seed: number) =>
    multiScalePath(costs, weightedDistanceMap(costs, [goal]), start, seeded(seed)),
};

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

describe('grid/wander', () => {
  const field = terrainCosts(dug([0, 0, 49, 49]));
  const acrossField = (walk: (typeof WALKS)['random']) => SEEDS.map(seed => walk(field, at(4, 25), at(44, 25), seed));

  for (const [name, walk] of Object.entries(WALKS)) {
    it(`ends a ${name} path on reaching the goal, or at once if there is no path`, () => {
      check(
        fc.property(anyCosts, anyTile, anyTile, fc.integer(), (rough, start, goal, seed) => {
          const costs = withCost(rough, [start, goal]);

          const path = walk(costs, start, goal, seed);

          expectWalk(costs, path);
          expect(path[0]).to.equal(start);
          if (slowSteps(costs, [goal])[start] === Infinity) expect(path).to.have.length(1);
          else expect(path.indexOf(goal)).to.equal(path.length - 1);
        }),
      );
    });

    it(`repeats a ${name} path for its seed alone, and approaches on average`, () => {
      const paths = acrossField(walk);

      expect(acrossField(walk)).to.deep.equal(paths);
      expect(new Set(paths.map(String)).size).to.equal(SEEDS.length);
      expect(mean(paths.map(path => path.length))).to.be.within(42, 80);
    });
  }

  it('strays farther on a multi-scale path than on a random one', () => {
    const [random, multiScale] = Object.values(WALKS).map(walk =>
      mean(acrossField(walk).map(path => Math.max(...path.map(tile => Math.abs(row(tile) - 25))))),
    );
    expect(multiScale).to.be.above(1.5 * random);
  });
});
