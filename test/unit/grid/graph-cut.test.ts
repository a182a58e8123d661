import { expect } from 'chai';
import fc from 'fast-check';
import { cutGraph } from '../../../src/grid/graph-cut';
import { check } from '../support/properties';

const NODES = [0, 1, 2, 3, 4, 5, 6, 7];
const node = fc.constantFrom(...NODES);

describe('grid/graph-cut', () => {
  it('is as cheap as the cheapest of all the sets that cut', () => {
    const prices = fc.array(fc.constantFrom(1, 2, 5, Infinity), { minLength: 8, maxLength: 8 });
    check(
      fc.property(fc.array(fc.tuple(node, node), { maxLength: 20, size: 'max' }), prices, (links, price) => {
        const linked = (from: number) =>
          links.filter(link => link.includes(from)).map(([a, b]) => (a === from ? b : a));
        const cuts = (chosen: number[]) => {
          const seen = new Set([0, 1].filter(start => !chosen.includes(start)));
          for (const at of seen) for (const next of linked(at)) if (!chosen.includes(next)) seen.add(next);
          return !seen.has(7);
        };
        const priceOf = (chosen: number[]) => chosen.reduce((sum, at) => sum + price[at], 0);
        const subsets = Array.from({ length: 256 }, (_, bits) => NODES.filter(at => bits & (1 << at)));

        const cut = cutGraph({ nodes: NODES, linked, price: at => price[at] }, [0, 1], [7]);

        expect(cut ? priceOf(cut) : Infinity).to.equal(Math.min(...subsets.filter(cuts).map(priceOf)));
        if (cut) expect(cuts(cut)).to.equal(true);
      }),
      300,
    );
  });
});
