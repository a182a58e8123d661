import { expect } from 'chai';
import fc from 'fast-check';
import { BLOCKED, indoors } from '../../../src/grid/costs';
import { UNREACHED, weightedDistanceMap } from '../../../src/grid/distance';
import { type Course, advance, anchorOf, blockAt, fits, quadCosts } from '../../../src/grid/formation';
import { isEdge, range, tileAt, xOf, yOf } from '../../../src/grid/tile';
import { ALL_TILES, anyCosts, check } from '../support/properties';

const courseTo = (costs: Uint8Array, goal: number): Course => ({
  costs,
  distances: weightedDistanceMap(quadCosts(costs), [goal]),
  misfit: () => 0,
});

function walk(course: Course, start: number, goal: number) {
  const moves = [blockAt(start)];
  while (anchorOf(moves.at(-1)!) !== goal && moves.length < 1500) moves.push(advance(moves.at(-1)!, course));
  return moves;
}

describe('grid/formation', () => {
  it('takes the leader of a block through the exit beside it, on every side and from every place in the block', () => {
    const costs = indoors(new Uint8Array(ALL_TILES.length).fill(2));
    const distances = weightedDistanceMap(quadCosts(costs), ALL_TILES.filter(isEdge));
    for (const anchor of [tileAt(1, 20), tileAt(47, 20), tileAt(20, 1), tileAt(20, 47)])
      for (const leader of blockAt(anchor)) {
        let tiles = [leader, ...blockAt(anchor).filter(tile => tile !== leader)];
        for (let move = 0; move < 2 && !isEdge(tiles[0]); move++)
          tiles = advance(tiles, { costs, distances, misfit: () => 0 });
        expect(isEdge(tiles[0]), `from ${xOf(leader)},${yOf(leader)}`).to.equal(true);
      }
  });

  it('takes four to any place where they fit, one step at a time, on free tiles of their own', () => {
    check(
      fc.property(anyCosts, fc.nat(), fc.nat(), (room, from, to) => {
        const costs = indoors(room.map(cost => (cost === BLOCKED ? cost : 2 + (cost % 9))));
        const anchors = ALL_TILES.filter(tile => fits(costs, tile));
        fc.pre(anchors.length > 0);
        const goal = anchors[to % anchors.length];
        const course = courseTo(costs, goal);
        const starts = anchors.filter(tile => course.distances[tile] !== UNREACHED);

        const moves = walk(course, starts[from % starts.length], goal);

        expect(anchorOf(moves.at(-1)!)).to.equal(goal);
        moves.slice(1).forEach((tiles, i) => {
          expect(new Set(tiles).size).to.equal(4);
          expect(tiles.every((tile, member) => costs[tile] !== BLOCKED && range(tile, moves[i][member]) <= 1)).to.be
            .true;
        });
      }),
      60,
    );
  });

  it('is a block again one move after the last is out of a gap', () => {
    const costs = indoors(
      Uint8Array.from(ALL_TILES, tile => (Math.abs(xOf(tile) - 20) <= 2 && yOf(tile) !== 25 ? BLOCKED : 2)),
    );
    const moves = walk(courseTo(costs, tileAt(40, 30)), tileAt(5, 20), tileAt(40, 30));

    const out = moves.findIndex(tiles => tiles.every(tile => xOf(tile) > 22));
    expect(moves.slice(out + 1).map(anchorOf)).not.to.include(undefined);
  });

  it('turns on the spot to put a member where it suits', () => {
    const anchor = tileAt(10, 10);
    const course = {
      ...courseTo(indoors(new Uint8Array(2500).fill(2)), anchor),
      misfit: (member: number, tile: number) => (member === 0 && yOf(tile) === 10 ? 5 : 0),
    };

    const tiles = advance(blockAt(anchor), course);

    expect([anchorOf(tiles), yOf(tiles[0])]).to.eql([anchor, 11]);
  });
});
