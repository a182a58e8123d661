import { expect } from 'chai';
import { caveTerrain } from '../../../../sim/bench/grid/cave';
import { approachesFor, coverageFor, graphFor } from '../../../../src/rules/fort';
import type * as Siege from '../../../../src/world/ground/fort';
import { at, dug } from '../../support/drawn';
import { addRoom, globalReset, rebuiltBy, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';
import { ALL_TILES } from '../../support/properties';
import { slowRange } from '../../support/slow-grid';

const siege = () => load<typeof Siege>('world/ground/fort');

const anchor = at(25, 25);
const FORT = {
  anchor,
  barriers: ALL_TILES.filter(tile => slowRange(tile, anchor) === 6),
  towers: [anchor + 1, anchor + 2],
};

function analyse(fort = FORT) {
  const { graphIn, approachesIn, coverageIn } = siege();
  return [graphIn('W1N1'), approachesIn('W1N1', fort), coverageIn('W1N1', fort)];
}

describe('world/ground/fort', () => {
  useGame();

  const ROOMS = {
    'a cave': [caveTerrain(1), FORT],
    'an open base with no towers': [caveTerrain(2), { anchor, barriers: [], towers: [] }],
    'a room with no exit and no choke': [dug([10, 10, 40, 40]), FORT],
    'solid rock': [dug(), FORT],
  } as Record<string, [Uint8Array, typeof FORT]>;

  for (const [name, [terrain, fort]] of Object.entries(ROOMS)) {
    it(`reads back after a global reset just what it built, for ${name}`, () => {
      addRoom().terrain.set(terrain);
      const weights = approachesFor(terrain, fort);
      const expected = [graphFor(terrain), weights, coverageFor(terrain, fort, weights)];
      expect(rebuiltBy(() => analyse(fort))).to.deep.equal({ graph: 1, approaches: 1, coverage: 1 });

      globalReset();

      expect(rebuiltBy(() => expect(analyse(fort)).to.deep.equal(expected))).to.deep.equal({});
    });
  }

  describe('once analysed', () => {
    beforeEach(() => {
      addRoom();
      analyse();
      tick();
    });

    it('rebuilds nothing for the same structures in another order', () => {
      const fort = { anchor, barriers: FORT.barriers.toReversed(), towers: FORT.towers.toReversed() };
      expect(rebuiltBy(() => analyse(fort))).to.deep.equal({});
    });

    it('rebuilds only the coverage for a new tower', () => {
      const fort = { ...FORT, towers: [...FORT.towers, anchor - 1] };
      expect(rebuiltBy(() => analyse(fort))).to.deep.equal({ coverage: 1 });
    });

    it('rebuilds all but the graph for a breach, and then leads the approaches to the heart', () => {
      const breached = { ...FORT, barriers: FORT.barriers.slice(1) };
      expect(siege().approachesIn('W1N1', FORT)[anchor]).to.equal(0);

      expect(rebuiltBy(() => analyse(breached))).to.deep.equal({ approaches: 1, coverage: 1 });

      expect(siege().approachesIn('W1N1', breached)[anchor]).to.be.above(0);
    });
  });
});
