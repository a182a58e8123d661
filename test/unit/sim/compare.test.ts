import { expect } from 'chai';
import _ from 'lodash';
import { changeIn, type Pair, verdictOn } from '../../../sim/compare/statistics';
import { parseSweep, sweep } from '../../../sim/compare/sweep';
import { randomFor } from '../../../sim/util/random';

describe('npm run compare', () => {
  describe('judges', () => {
    /** Two stages of unlike size, in which worlds differ by half, and chance by up to 3% in each game. */
    function verdictsOn(factor: number) {
      const random = randomFor('pairs', factor);
      const chance = () => 1 + 0.06 * (random() - 0.5);
      const stage = (size: number) =>
        _.times(6, (): Pair => {
          const world = size * (0.75 + random() / 2);
          return [world * chance(), world * factor * chance()];
        });
      return _.countBy(_.times(1000, () => verdictOn(changeIn([stage(10), stage(200)]), true)));
    }

    it('chance to be a change about once in twenty', () => {
      expect(verdictsOn(1)['cannot tell']).to.be.within(930, 975);
    });

    it('a change of 3% rightly nine times in ten, through as much chance', () => {
      expect(verdictsOn(1.03).better).to.be.above(900);
      expect(verdictsOn(0.97).worse).to.be.above(900);
    });

    it('by the many games, when one has gone its own way', () => {
      const steady = _.times(12, (index): Pair => [100, 96.5 + index / 10]);
      expect(verdictOn(changeIn([steady, [[100, 130]]]), true)).to.equal('worse');
    });

    it('less CPU to be better, the same figures equal, and one pair too few', () => {
      const verdict = (...pairs: Pair[]) => verdictOn(changeIn([pairs]), false);
      expect(verdict([10, 9], [20, 18.9], [15, 14])).to.equal('better');
      expect(verdict([0, 0], [0, 0])).to.equal('equal');
      expect(verdict([10, 5])).to.equal('cannot tell');
    });
  });

  describe('--sweep', () => {
    const main = 'const RATE=2,LIMIT=5;const LIMIT$1=7,TABLE={low:1,high:[3,4]};module.exports=[RATE,TABLE];';
    const swept = (text: string) =>
      sweep({ label: '', modules: { main, other: 'const LIMIT = 9;' } }, parseSweep(text));

    it('makes a build for each value of a constant or a field', () => {
      const { builds, now } = swept('RATE=1,0.5');
      expect([now, ..._.map(builds, 'label')]).to.eql(['RATE=2', 'RATE=1', 'RATE=0.5']);
      expect(builds[1].modules.main).to.equal(main.replace('RATE=2', 'RATE=0.5'));
      expect(swept('TABLE.high.1=10_000').builds[0].modules.main).to.include('high:[3,10000]');
      expect(swept('other:LIMIT=1').builds[0].modules).to.eql({ main, other: 'const LIMIT = 1;' });
    });

    for (const [text, message] of [
      ['RATES=1', 'The nearest is RATE'],
      ['LIMIT=1', 'Say which LIMIT you mean: main:LIMIT, main:LIMIT, other:LIMIT'],
      ['TABLE=1', 'Name a field'],
      ['TABLE.middle=1', 'TABLE has no middle'],
      ['RATE=1,,2', 'Give a constant and numbers'],
      ['RATE', 'Give a constant and numbers'],
    ])
      it(`refuses ${text}`, () => {
        expect(() => swept(text)).to.throw(message);
      });
  });
});
