import { expect } from 'chai';
import fc from 'fast-check';
import { bottleneck, breachCosts } from '../../../src/grid/breach';
import { BLOCKED } from '../../../src/grid/costs';
import { descend, weightedDistanceMap } from '../../../src/grid/distance';
import { neighbours, range, tileAt, tilesInRange } from '../../../src/grid/tile';
import { anyCosts, anyTile, check } from '../support/properties';

const OPEN = new Uint8Array(2500).fill(1);
const CENTRE = tileAt(25, 25);
const WEST = tileAt(1, 25);
const ring = (radius: number) => tilesInRange(CENTRE, radius).filter(tile => range(tile, CENTRE) === radius);

function broken(blocks: Map<number, number>) {
  const costs = breachCosts(OPEN, blocks, [WEST], [CENTRE], 500);
  return descend(weightedDistanceMap(costs, [CENTRE]), WEST).filter(tile => blocks.has(tile));
}

describe('grid/breach', () => {
  it('finds the thickest block that cannot be avoided, as trying each thickness does', () => {
    const hits = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 50, maxLength: 50 });
    check(
      fc.property(anyCosts, hits, anyTile, (ground, thickness, from) => {
        const blocks = new Map([...ring(2), ...ring(5)].map((tile, i) => [tile, thickness[i % 50]]));
        const reaches = (most: number) => {
          const seen = new Set([CENTRE]);
          for (const tile of seen)
            for (const next of neighbours(tile))
              if (ground[next] !== BLOCKED && (blocks.get(next) ?? 0) <= most) seen.add(next);
          return [from, ...neighbours(from)].some(tile => seen.has(tile));
        };
        expect(bottleneck(ground, blocks, [from], [CENTRE])).to.equal([0, 1, 2, 3, 4, 5, 6].find(reaches) ?? Infinity);
      }),
    );
  });

  for (const [usual, weak] of [
    [100_000, 10_000],
    [300_000_000, 100_000_000],
  ])
    it(`walks round a wall of ${usual} hits to a tile of ${weak} on its far side`, () => {
      const back = tileAt(30, 25);
      expect(broken(new Map(ring(5).map(tile => [tile, tile === back ? weak : usual])))).to.eql([back]);
    });

  it('does not walk round for a tile that is only a little weaker', () => {
    const [tile] = broken(new Map(ring(5).map(other => [other, other === tileAt(30, 25) ? 99_000 : 100_000])));
    expect(tile % 50).to.equal(20);
  });

  it('takes a back door, and breaks nothing', () => {
    expect(
      broken(
        new Map(
          ring(5)
            .slice(0, -1)
            .map(tile => [tile, 50_000]),
        ),
      ),
    ).to.eql([]);
  });
});
