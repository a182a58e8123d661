import { expect } from 'chai';
import type { SquadOrder } from '../../../src/combat/orders';
import type * as Exchange from '../../../src/squad/exchange';
import { addStore } from '../support/colony';
import { addRoom, tick, useGame } from '../support/game';
import { load } from '../support/heap';

describe('squad/exchange', () => {
  useGame();

  /** An attack that has cost 10,000, after the owner's storage has gone from 100,000 energy to this. */
  function after(energy: number, ticks: number, hitsLeft = 1e6) {
    const room = addRoom();
    const { store } = addStore(room, STRUCTURE_STORAGE, 25, 25, 1e6, { energy: 100_000 });
    const wall = room.build(STRUCTURE_WALL, 10, 10, { hits: 1e6 });
    const order: SquadOrder = { kind: 'attack', failures: [] };
    const exchange = load<typeof Exchange>('squad/exchange');
    tick();
    exchange.noteSquad(room.name, order, { members: Array(4).fill({ move: 50 }), boosts: {} });
    store.energy = energy;
    tick(ticks);
    Object.assign(wall, { hits: hitsLeft });
    for (let i = 0; i < 50; i++) (tick(), exchange.watchExchange(room.name, order));
    return [exchange.isWinningExchange(order), exchange.isLosingExchange(order), exchange.describeExchange(order)];
  }

  it('is won while the owner loses more than the squads cost', () => {
    const words = 'it has cost us 10000 in energy and boosts, and the owner has 30000 less in stores and walls';
    expect(after(70_000, 3000)).to.eql([true, false, words]);
  });

  it('is lost once the squads have had their time, and have cost twice what the owner has lost', () => {
    expect(after(96_000, 3000).slice(0, 2)).to.eql([false, true]);
  });

  it('is lost against an owner who grows richer', () => {
    const [, isLosing, words] = after(120_000, 3000);
    expect(isLosing).to.equal(true);
    expect(words).to.include('20000 more');
  });

  it('is not judged before the first squads have lived', () => {
    expect(after(100_000, 1500).slice(0, 2)).to.eql([false, false]);
  });

  it('is not given up while barriers fall', () => {
    expect(after(110_000, 3000, 500).slice(0, 2)).to.eql([false, false]);
  });
});
