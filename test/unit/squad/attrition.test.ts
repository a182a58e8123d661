import { expect } from 'chai';
import type * as Attrition from '../../../src/squad/attrition';
import type { SquadOrder } from '../../../src/combat/orders';
import { addStore } from '../support/colony';
import { addRoom, tick, useGame } from '../support/game';
import { load } from '../support/heap';

describe('squad/attrition', () => {
  useGame();

  /** An order with three failures, after the owner's storage has gone from 100,000 energy to this in 500 ticks. */
  function after(energy: number, isMemberKilled = false) {
    const room = addRoom();
    const { store } = addStore(room, STRUCTURE_STORAGE, 25, 25, 1e6, { energy: 100_000 });
    const order: SquadOrder = { kind: 'attack', failures: [1, 2, 3] };
    const { watchStores } = load<typeof Attrition>('squad/attrition');
    tick();
    watchStores(room.name, order);
    if (isMemberKilled) order.lostAt = Game.time + 1;
    store.energy = energy;
    tick(500);
    watchStores(room.name, order);
    return [order.stores?.isDraining, order.failures];
  }

  it("forgives failed tries while the owner's energy is running out", () => {
    expect(after(70_000)).to.eql([true, [3]]);
  });

  it('forgives none if the owner could last for many lives', () => {
    expect(after(95_000)).to.eql([false, [1, 2, 3]]);
  });

  it('forgives none that cost a member', () => {
    expect(after(70_000, true)).to.eql([false, [1, 2, 3]]);
  });
});
