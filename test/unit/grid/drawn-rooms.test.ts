// The whole chain, from the cut to the guns, on the rooms that rules about chokes get wrong.
import { expect } from 'chai';
import { approachWeights } from '../../../src/grid/approaches';
import { clusters, exitsOf, rangeMap } from '../../../src/grid/area';
import { BLOCKED, terrainCosts } from '../../../src/grid/costs';
import { coverageOf, placeGuns } from '../../../src/grid/coverage';
import { UNCUTTABLE, minimumCut } from '../../../src/grid/cut';
import { defencesOf } from '../../../src/grid/enclosure';
import { range, tilesInRange } from '../../../src/grid/tile';
import { towerDamage } from '../../../src/rules/tower';
import '../support/constants';
import { type Box, at, dug, tilesIn } from '../support/drawn';
import { ALL_TILES, column } from '../support/properties';

const ANCHOR = at(25, 25);
const HALL: Box = [15, 15, 35, 35];

/** Walls in a base of 7×7 so that none of it can be shot, and gives it two guns. */
function fortify(...boxes: Box[]) {
  const costs = terrainCosts(dug(...boxes));
  const exits = exitsOf(costs);
  const exitRange = rangeMap(exits);
  const prices = costs.map((cost, tile) => (cost !== BLOCKED && exitRange[tile] <= 1 ? UNCUTTABLE : cost));
  const wall = minimumCut(prices, tilesInRange(ANCHOR, 3 + 3), exits)!;
  const { outside, held, perimeter, front } = defencesOf(costs, wall, ANCHOR);
  const weights = approachWeights(costs, perimeter, held, 1);
  const guns = placeGuns(held, 2, [], { tiles: front, weights }, towerDamage);
  const traffic = (box: Box) => Math.max(...tilesIn(box).map(tile => weights[tile]));
  return { wall, outside, front, guns, traffic, ...coverageOf(guns, { tiles: front, weights }, towerDamage) };
}

describe('grid, on drawn rooms', () => {
  it('two entrances: walls both, expects enemies at both, and covers both alike', () => {
    const { wall, traffic, damage, weakest } = fortify(HALL, [0, 24, 14, 26], [36, 24, 49, 26]);

    expect(wall).to.have.members([...tilesIn([14, 24, 14, 26]), ...tilesIn([36, 24, 36, 26])]);
    expect(traffic([5, 24, 5, 26]))
      .to.be.closeTo(traffic([44, 24, 44, 26]), 10)
      .and.above(3);
    expect(weakest).to.equal(2 * towerDamage(12));
    expect(new Set(damage).size).to.equal(1);
  });

  it('no choke: walls the base all round, and expects enemies on every side', () => {
    const { wall, traffic, weakest } = fortify([0, 0, 49, 49]);

    expect(wall).to.deep.equal(ALL_TILES.filter(tile => range(tile, ANCHOR) === 6));
    const sides: Box[] = [
      [19, 18, 31, 18],
      [19, 32, 31, 32],
      [18, 19, 18, 31],
      [32, 19, 32, 31],
    ];
    for (const side of sides) expect(traffic(side)).to.be.above(3);
    expect(weakest).to.equal(towerDamage(7) + towerDamage(8));
  });

  it("a choke wider than a gun's range: walls all of it, and leaves only its ends cheap", () => {
    const { wall, guns, weakest, cheap, front, damage } = fortify([12, 10, 38, 40], [0, 14, 11, 36]);

    expect(wall).to.deep.equal(tilesIn([11, 14, 11, 36]));
    expect(weakest).to.equal(2 * towerDamage(11));
    expect(cheap).to.include.members([at(10, 14), at(10, 36)]);
    expect(damage[front.indexOf(at(10, 25))]).to.be.above(weakest);
    for (const gun of guns) expect(column(gun)).to.be.below(22);
  });

  it('a back door: finds it though it is on no shortest path, and walls it', () => {
    const [porch, gate]: Box[] = [
      [0, 20, 6, 30],
      [7, 23, 14, 27],
    ];
    const tunnel: Box[] = [
      [3, 5, 3, 19],
      [3, 5, 42, 5],
      [42, 5, 42, 25],
      [36, 25, 42, 25],
    ];
    const costs = terrainCosts(dug(HALL, porch, gate, ...tunnel));

    const weights = approachWeights(costs, [ANCHOR], [], 1);
    const { wall, traffic } = fortify(HALL, porch, gate, ...tunnel);

    const busiestAtGate = Math.max(...tilesIn([10, 23, 10, 27]).map(tile => weights[tile]));
    expect(weights[at(42, 15)]).to.be.within(1, busiestAtGate - 1);
    expect(wall).to.have.members([...tilesIn([14, 23, 14, 27]), at(36, 25)]);
    expect(traffic([37, 25, 37, 25])).to.be.above(0);
  });

  it('fire over a thin wall: takes in the ground behind it, which a thick wall makes needless', () => {
    const [base, gate]: Box[] = [
      [22, 22, 35, 35],
      [36, 30, 49, 31],
    ];
    const thin = fortify(base, gate, [0, 20, 20, 30]);
    const thick = fortify(base, gate, [0, 20, 18, 30]);

    expect([clusters(thin.wall).length, clusters(thick.wall).length]).to.deep.equal([2, 1]);
    for (const { outside } of [thin, thick])
      expect(tilesInRange(ANCHOR, 6).filter(tile => outside[tile])).to.deep.equal([]);
  });
});
