import { expect } from 'chai';
import type * as Levels from '../../../src/logistics/levels';
import { addColony, addStore, colonyOf } from '../support/colony';
import { tick, useGame } from '../support/game';
import { load } from '../support/heap';

describe('logistics/levels', () => {
  useGame();
  let room: ReturnType<typeof addColony>['room'];
  beforeEach(() => ({ room } = addColony()));

  /** What a terminal that holds 1,000 at the most posts. */
  function posted(held: Record<string, number>, wanted: Record<string, number>, slack = 0) {
    const { entriesFor, levelsOf } = load<typeof Levels>('logistics/levels');
    const terminal = addStore(room, STRUCTURE_TERMINAL, 10, 10, 1000, held);
    tick();
    const entries = entriesFor(
      levelsOf(terminal, wanted, 1, () => slack),
      colonyOf(),
    );
    room.remove(terminal as never);
    return entries.map(
      entry => `${entry.kind} ${entry.kind === 'offer' ? entry.most : entry.amount} ${entry.resource}`,
    );
  }

  it('asks for what it lacks, and then offers the surplus', () => {
    expect(posted({ energy: 100, O: 300, H: 50 }, { energy: 250, O: 200, H: 50, U: 5 })).to.eql([
      'request 150 energy',
      'request 5 U',
      'offer 100 O',
    ]);
  });

  it('posts nothing within the slack, and the whole difference beyond it', () => {
    const entries = [399, 400, 600, 601].map(O => posted({ O }, { O: 500 }, 100));
    expect(entries).to.eql([['request 101 O'], [], [], ['offer 101 O']]);
  });

  it('gives no slack to what it should not hold, or has none of', () => {
    expect(posted({ L: 1 }, { O: 20 }, 100)).to.eql(['request 20 O', 'offer 1 L']);
  });

  it('asks for no more than it has space for', () => {
    expect([950, 1000].map(O => posted({ O }, { O, H: 200 }))).to.eql([['request 50 H'], []]);
  });

  it('posts nothing for a structure that is walled in', () => {
    for (const x of [9, 10, 11])
      for (const y of [9, 10, 11]) if (x !== 10 || y !== 10) room.build(STRUCTURE_WALL, x, y);
    expect(posted({ L: 1 }, { O: 20 })).to.eql([]);
  });

  it('posts nothing for a structure that has gone since the plan', () => {
    const { entriesFor, levelsOf } = load<typeof Levels>('logistics/levels');
    const terminal = addStore(room, STRUCTURE_TERMINAL, 10, 10, 1000, { L: 1 });
    const levels = levelsOf(terminal, { O: 20 }, 1);
    room.remove(terminal as never);
    tick();
    expect(entriesFor(levels, colonyOf())).to.eql([]);
  });
});
