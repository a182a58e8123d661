import { expect } from 'chai';
import type * as Attack from '../../../src/colony/attack';
import type * as Alarm from '../../../src/defence/alarm';
import { addColony, addHostile, colonyOf } from '../support/colony';
import { tickWithThreats, times } from '../support/fight';
import { useGame } from '../support/game';
import { load } from '../support/heap';

describe('defence/alarm', () => {
  useGame();

  /** The length of an attack by one large creep, when this body has joined it after ten ticks. */
  function ticksAfter(parts: BodyPartConstant[]) {
    const { room } = addColony();
    const { soundAlarm } = load<typeof Alarm>('defence/alarm');
    addHostile(room, 5, 5, times(10, ATTACK, MOVE));
    for (let i = 0; i <= 10; i++) {
      if (i === 10) addHostile(room, 5, 7, parts);
      tickWithThreats();
      soundAlarm(colonyOf());
    }
    return load<typeof Attack>('colony/attack').ticksUnderAttack(colonyOf());
  }

  it('keeps counting when a cheap creep joins', () => {
    expect(ticksAfter([ATTACK, MOVE])).to.equal(10);
  });

  it('counts afresh for a new wave', () => {
    expect(ticksAfter(times(10, ATTACK, MOVE))).to.equal(0);
  });
});
