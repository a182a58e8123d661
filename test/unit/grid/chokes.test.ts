import { expect } from 'chai';
import fc from 'fast-check';
import { roomGraph } from '../../../src/grid/chokes';
import { terrainCosts } from '../../../src/grid/costs';
import { dug, sorted, tilesIn } from '../support/drawn';
import { ALL_TILES, anyCosts, anyTile, check } from '../support/properties';
import { AROUND, slowRegions, slowSteps, slowTransform } from '../support/slow-grid';
import { withCost } from '../support/walks';

const ownersIn = (regions: number[][]) => new Map(regions.flatMap((tiles, i) => tiles.map(tile => [tile, i])));

describe('grid/chokes', () => {
  it('makes a region of each anchor and each open stretch, and gives every tile to the nearest', () => {
    check(
      fc.property(anyCosts, anyTile, (rough, anchor) => {
        const costs = withCost(rough, [anchor]);
        const depth = slowTransform(costs);
        const cores = [[anchor], ...slowRegions(tile => depth[tile] >= 3 && tile !== anchor)];
        const nearest = slowSteps(costs, cores.flat());

        const { regions } = roomGraph(costs, [[anchor]]);

        expect(regions).to.have.length(cores.length);
        expect(regions[0]).to.include(anchor);
        expect(sorted(regions.flat())).to.deep.equal(ALL_TILES.filter(tile => nearest[tile] < Infinity));
        const owners = ownersIn(regions);
        for (const core of cores.slice(0, 4)) {
          const steps = slowSteps(costs, core);
          expect(regions[owners.get(core[0])!].filter(tile => steps[tile] !== nearest[tile])).to.deep.equal([]);
        }
      }),
      15,
    );
  });

  it('puts a choke wherever two regions touch, and nowhere else', () => {
    check(
      fc.property(anyCosts, costs => {
        const { regions, chokes } = roomGraph(costs, []);

        const owners = ownersIn(regions);
        const contacts = [...owners].flatMap(([tile, owner]) =>
          [...new Set(AROUND[tile].map(other => owners.get(other) ?? -1))]
            .filter(other => other > owner)
            .map(other => `${tile} ${owner},${other}`),
        );
        const found = chokes.flatMap(({ between, tiles }) => tiles.map(tile => `${tile} ${between}`));
        expect(found.sort()).to.deep.equal(contacts.sort());
      }),
      20,
    );
  });

  it('tells two passages between the same halls apart', () => {
    const passages = [
      [16, 6, 24, 7],
      [16, 16, 24, 18],
    ] as [number, number, number, number][];

    const { regions, chokes } = roomGraph(terrainCosts(dug([5, 5, 15, 20], [25, 5, 35, 20], ...passages)), []);

    expect(regions).to.have.length(2);
    expect(chokes.map(({ tiles }) => tiles.length)).to.deep.equal([3, 2]);
    expect(passages.flatMap(tilesIn)).to.include.members(chokes.flatMap(({ tiles }) => tiles));
  });
});
