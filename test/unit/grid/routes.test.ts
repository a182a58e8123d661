import { expect } from 'chai';
import fc from 'fast-check';
import { type Choke, roomGraph } from '../../../src/grid/chokes';
import { weightedDistanceMap } from '../../../src/grid/distance';
import { enumerateRoutes, routeRefiner } from '../../../src/grid/routes';
import { anyCosts, anyTile, check } from '../support/properties';
import { slowSteps } from '../support/slow-grid';
import { expectWalk, withCost } from '../support/walks';

/** Each choke's one tile is its number, to tell parallel ones apart. */
const anyChokes = fc
  .array(fc.uniqueArray(fc.nat(5), { minLength: 2, maxLength: 2 }), { minLength: 4, maxLength: 11 })
  .map(pairs => pairs.map((pair, i) => ({ between: pair.sort(), tiles: [i] }) as Choke));

function slowRoutes(chokes: Choke[], visited: number[], to: number): Choke[][] {
  const here = visited.at(-1)!;
  if (here === to) return [[]];
  return chokes
    .filter(({ between }) => between.includes(here))
    .flatMap(choke => {
      const next = choke.between.find(region => !visited.includes(region));
      if (next === undefined) return [];
      return slowRoutes(chokes, [...visited, next], to).map(rest => [choke, ...rest]);
    });
}

describe('grid/routes', () => {
  it('finds every route that enters no region twice', () => {
    check(
      fc.property(anyChokes, fc.nat(5), (chokes, to) => {
        const routes = enumerateRoutes({ regions: [], chokes }, 0, to, Infinity);
        expect(routes).to.have.deep.members(slowRoutes(chokes, [0], to));
      }),
      100,
    );
  });

  it('keeps those with the fewest chokes when limited', () => {
    check(
      fc.property(anyChokes, fc.integer({ min: 1, max: 4 }), (chokes, limit) => {
        const lengths = slowRoutes(chokes, [0], 1).map(route => route.length);
        const routes = enumerateRoutes({ regions: [], chokes }, 0, 1, limit);
        expect(routes.map(route => route.length)).to.deep.equal(lengths.sort().slice(0, limit));
      }),
      100,
    );
  });

  it('gives up on a maze with more routes than could be listed', () => {
    const chokes = Array.from({ length: 80 }, (_, i) => ({ between: [i >> 1, (i >> 1) + 1], tiles: [i] }) as Choke);
    expect(enumerateRoutes({ regions: [], chokes }, 0, 99, 2)).to.deep.equal([]);
  });

  it('refines a route into a walk through each of its chokes in turn', () => {
    check(
      fc.property(anyCosts, anyTile, anyTile, (rough, start, goal) => {
        const costs = withCost(rough, [start, goal]);
        fc.pre(start !== goal && slowSteps(costs, [goal])[start] < Infinity);
        const routes = enumerateRoutes(roomGraph(costs, [[start], [goal]]), 0, 1, 3);
        fc.pre(routes.length > 0);
        const refine = routeRefiner(costs);

        for (const route of routes) {
          const path = refine(start, route, weightedDistanceMap(costs, [goal]));

          expectWalk(costs, path);
          expect([path[0], path.at(-1)]).to.deep.equal([start, goal]);
          let passed = 0;
          for (const { tiles } of route) {
            passed = path.findIndex((tile, i) => i >= passed && tiles.includes(tile));
            expect(passed).to.be.at.least(0);
          }
        }
      }),
      20,
    );
  });
});
