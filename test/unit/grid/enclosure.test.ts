import { expect } from 'chai';
import fc from 'fast-check';
import { BLOCKED } from '../../../src/grid/costs';
import { defencesOf } from '../../../src/grid/enclosure';
import { at, sorted } from '../support/drawn';
import { ALL_TILES, anyCosts, check } from '../support/properties';
import { AROUND, slowRange, slowSteps } from '../support/slow-grid';
import { openRim, withCost } from '../support/walks';

const ANCHOR = at(25, 25);
const ring = (centre: number, radius: number) => ALL_TILES.filter(tile => slowRange(tile, centre) === radius);

describe('grid/enclosure', () => {
  it('tells the outside, the wall that faces it, and the ground behind', () => {
    check(
      fc.property(anyCosts, fc.integer({ min: 2, max: 15 }), fc.nat(1), (rough, radius, holes) => {
        const ground = withCost(rough, [ANCHOR]);
        const walls = [...ring(ANCHOR, radius).slice(holes), ...ring(at(5, 5), 2)];
        const barriers = walls.filter(tile => ground[tile] !== BLOCKED);
        const steps = slowSteps(withCost(ground, barriers, BLOCKED), openRim(ground));
        const out = new Set(ALL_TILES.filter(tile => steps[tile] < Infinity));
        const home = slowSteps(withCost(ground, [...out], BLOCKED), [ANCHOR]);
        const wall = barriers.filter(tile => home[tile] < Infinity && AROUND[tile].some(other => out.has(other)));

        const { outside, perimeter, front, held } = defencesOf(ground, barriers, ANCHOR);

        expect(ALL_TILES.filter(tile => outside[tile])).to.deep.equal([...out]);
        expect(perimeter).to.deep.equal(wall);
        expect(sorted(front)).to.deep.equal([...out].filter(tile => AROUND[tile].some(other => wall.includes(other))));
        expect(held).to.deep.equal(ALL_TILES.filter(tile => home[tile] < Infinity && !wall.includes(tile)));
      }),
      20,
    );
  });

  it('counts neither an inner wall nor an outwork in the perimeter', () => {
    const barriers = [...ring(ANCHOR, 5), ...ring(ANCHOR, 4), ...ring(at(5, 5), 1)];
    const { perimeter, front } = defencesOf(new Uint8Array(2500).fill(1), barriers, ANCHOR);
    expect([perimeter, sorted(front)]).to.deep.equal([ring(ANCHOR, 5), ring(ANCHOR, 6)]);
  });
});
