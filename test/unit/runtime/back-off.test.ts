import { expect } from 'chai';
import fc from 'fast-check';
import type * as BackOffs from '../../../src/runtime/back-off';
import { globalReset, tick, tickToSweep, tickWithSweeps, useGame } from '../support/game';
import { load } from '../support/heap';
import { check } from '../support/properties';

const backOff = (kind = 'claim', first = 100, longest = 500) =>
  load<typeof BackOffs>('runtime/back-off').backOff(kind, { first, longest });

describe('runtime/back-off', () => {
  useGame();

  it('holds a target for twice as long each time, up to the longest, and for just as long as it says', () => {
    let kinds = 0;
    check(
      fc.property(fc.integer({ min: 1, max: 60 }), fc.nat(300), (first, more) => {
        const failures = backOff(`kind ${kinds++}`, first, first + more);
        for (let earlier = 0; earlier < 5; earlier++) {
          const wait = failures.fail('a');
          expect(wait).to.equal(Math.min(first + more, first * 2 ** earlier));
          tickWithSweeps(wait - 1);
          expect(failures.isHeld('a')).to.equal(true);
          tickWithSweeps(1);
          expect(failures.isHeld('a')).to.equal(false);
        }
      }),
    );
  });

  it('counts the failures while a target is held as one', () => {
    backOff().fail('a');
    tick(30);
    expect([backOff().fail('a'), backOff().fail('a')]).to.eql([70, 70]);
    tick(70);
    expect(backOff().fail('a')).to.equal(200);
  });

  it('holds no other target, and none of another kind', () => {
    backOff().fail('a');
    expect([backOff().isHeld('b'), backOff('path').isHeld('a')]).to.eql([false, false]);
    expect([backOff().isUnused(), backOff('path').isUnused()]).to.eql([false, true]);
  });

  it('remembers a failure through a global reset, until the target has been open for as long as it was held', () => {
    tickToSweep();
    for (const target of ['a', 'b']) backOff().fail(target);
    globalReset();
    expect(backOff().isHeld('a')).to.equal(true);
    tickWithSweeps(198);
    expect(backOff().fail('a')).to.equal(200);
    tickWithSweeps(1);
    expect(backOff().fail('b')).to.equal(100);
  });

  it('leaves nothing in Memory of what it has forgotten', () => {
    backOff().fail('a');
    tickWithSweeps(250);
    expect([Memory.picket.backOffs, backOff().isUnused()]).to.eql([{}, true]);
  });

  it('opens a target that is cleared, and begins again with it', () => {
    backOff().clear('never failed');
    backOff().fail('a');
    backOff().clear('a');
    expect([backOff().isHeld('a'), backOff().fail('a')]).to.eql([false, 100]);
  });
});
