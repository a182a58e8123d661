import { expect } from 'chai';
import { indoors } from '../../../src/grid/costs';
import { blockAt } from '../../../src/grid/formation';
import { type Assault, frontOf } from '../../../src/grid/front';
import { range, type Tile, TILE_COUNT, tileAt, tilesInRange } from '../../../src/grid/tile';
import { minBy } from '../../../src/util/lists';

const GOAL = tileAt(30, 25);
const GAP = tileAt(24, 25);
const WALL = tilesInRange(GOAL, 6).filter(tile => range(tile, GOAL) === 6);

function frontWith(changes: Partial<Assault>, hits: [Tile, number][] = []) {
  const blocks = new Map([[GOAL, 3000], ...WALL.map((tile): [Tile, number] => [tile, 1e6]), ...hits]);
  for (const [tile, left] of blocks) if (left === 0) blocks.delete(tile);
  const ground = indoors(new Uint8Array(TILE_COUNT).fill(1));
  const tiles = blockAt(tileAt(20, 25));
  return frontOf({
    ground,
    blocks,
    goals: [GOAL],
    tiles,
    closed: [],
    isWide: false,
    reach: 1,
    power: 5000,
    ...changes,
  });
}

const best = (front: Map<Tile, number>) => minBy(front, ([, cost]) => cost)![0];

describe('grid/front', () => {
  it('walks round to a weak rampart on the far side', () => {
    expect(best(frontWith({}, [[tileAt(36, 25), 10_000]]))).to.equal(tileAt(36, 25));
  });

  it('files through a gap, unless the block has to be kept: then it widens the gap', () => {
    expect(best(frontWith({}, [[GAP, 0]]))).to.equal(GOAL);
    expect(range(best(frontWith({ isWide: true }, [[GAP, 0]])), GAP)).to.equal(1);
    expect(
      best(
        frontWith({ isWide: true }, [
          [GAP, 0],
          [tileAt(24, 26), 0],
        ]),
      ),
    ).to.equal(GOAL);
  });

  it('leaves a dent beside a defender, which a shooter goes on with', () => {
    const closed = tilesInRange(GAP, 1);
    expect(frontWith({ closed }, [[GAP, 50_000]]).has(GAP)).to.equal(false);
    expect(best(frontWith({ closed, reach: 3 }, [[GAP, 50_000]]))).to.equal(GAP);
  });

  it('ignores what can be walked round', () => {
    expect(frontWith({}, [[tileAt(10, 10), 1000]]).has(tileAt(10, 10))).to.equal(false);
  });
});
