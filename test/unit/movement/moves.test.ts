import { expect } from 'chai';
import fc from 'fast-check';
import {
  hold,
  isUnderOrders,
  MOVE_PRIORITY,
  moveOf,
  order,
  pushTo,
  stay,
  stepsWished,
  stepTo,
} from '../../../src/movement/moves';
import type { Unit } from '../../../src/world/units';
import { tick, useGame } from '../support/game';
import { check } from '../support/properties';

const newUnit = () => ({ tile: 500 }) as Unit;

describe('movement/moves', () => {
  useGame();

  it('keeps the request of the highest priority, and of equals the last, whatever the order of the calls', () => {
    const call = fc.record({
      kind: fc.constantFrom('step', 'hold', 'stay'),
      priority: fc.constantFrom(...Object.values(MOVE_PRIORITY)),
    });
    check(
      fc.property(fc.array(call, { minLength: 1 }), calls => {
        const unit = newUnit();
        calls.forEach(({ kind, priority }, tile) => {
          if (kind === 'step') stepTo(unit, [tile], priority);
          else if (kind === 'hold') hold(unit, { tile, range: 1 }, priority);
          else stay(unit, priority);
        });
        const priorities = calls.map(({ priority }) => priority);
        const tile = priorities.lastIndexOf(Math.max(...priorities));
        expect(stepsWished(unit)).to.eql(calls[tile].kind === 'step' ? [tile] : undefined);
        expect(moveOf(unit).area).to.eql(calls[tile].kind === 'hold' ? { tile, range: 1 } : undefined);
      }),
      200,
    );
  });

  const ASKERS: [string, (unit: Unit, tile: number) => unknown][] = [
    ['work', (unit, tile) => stepTo(unit, [tile])],
    ['a dodge', (unit, tile) => stepTo(unit, [tile], MOVE_PRIORITY.dodge)],
    ['a push', pushTo],
    ['an evacuation', (unit, tile) => stepTo(unit, [tile], MOVE_PRIORITY.evacuate)],
  ];
  ASKERS.forEach(([higher, askHigher], i) => {
    for (const [lower, askLower] of ASKERS.slice(0, i))
      it(`puts ${higher} before ${lower}`, () => {
        const [first, second] = [newUnit(), newUnit()];
        askHigher(first, 1);
        for (const unit of [first, second]) askLower(unit, 2);
        askHigher(second, 1);
        expect([first, second].map(stepsWished)).to.eql([[1], [1]]);
      });
  });

  it('lets no dodge overrule a creep under orders, for that tick', () => {
    const unit = newUnit();
    const stepAndDodge = () => {
      stepTo(unit, [1]);
      stepTo(unit, [2], MOVE_PRIORITY.dodge);
      return [isUnderOrders(unit), stepsWished(unit)];
    };
    order(unit);
    expect(stepAndDodge()).to.eql([true, [1]]);
    tick();
    expect(stepAndDodge()).to.eql([false, [2]]);
  });

  it('forgets a request and its priority in the next tick', () => {
    const unit = newUnit();
    pushTo(unit, 1);
    tick();
    expect(stepsWished(unit)).to.equal(undefined);
    stepTo(unit, [2]);
    expect(moveOf(unit)).to.deep.include({ steps: [2], isPushing: false });
  });
});
