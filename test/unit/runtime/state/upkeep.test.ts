import { expect } from 'chai';
import sinon from 'sinon';
import type * as Respawn from '../../../../src/account/respawn';
import type * as Heap from '../../../../src/runtime/state/heap';
import { NUMBER, UNTIL_TICK } from '../../../../src/runtime/state/shapes';
import type { Declaration } from '../../../../src/runtime/state/tables';
import { addColony, addCreep } from '../../support/colony';
import { loadMemory, printed, tick, tickToSweep, tickWithSweeps, useGame } from '../../support/game';
import { load } from '../../support/heap';
import { tables } from '../../support/tables';

type Own = Partial<Declaration<number>>;

/** A table of numbers that begins with these entries. */
function flat(name: string, entries: object, own: Own = {}) {
  const table = tables().table(name, { keyedBy: 'name', shape: NUMBER, ...own });
  Object.assign(table(), entries);
  return table;
}

function nested(name: string, entries: object, own: Own = {}) {
  const table = tables().nestedTable(name, { keyedBy: 'name', shape: NUMBER, ...own });
  Object.assign(table(), entries);
  return table;
}

describe('runtime/state/upkeep', () => {
  useGame();

  describe('damage', () => {
    const reload = () => (tick(), loadMemory());

    it('is dropped from every table, and counted in one line, once', () => {
      const notes = flat('notes', { whole: 0, text: 'x', list: [1] });
      const lists = nested('lists', { a: { whole: 1, text: 'x' }, b: { text: 'x' }, c: 7 });
      reload();
      reload();
      expect([notes(), lists()]).to.eql([{ whole: 0 }, { a: { whole: 1 } }]);
      expect(printed).to.eql(['Damaged entries are dropped from Memory.picket: 2 × notes, 3 × lists.']);
    });

    it('is not looked for again in the copy that has been checked', () => {
      const notes = flat('notes', { text: 'x' });
      loadMemory();
      expect(notes()).to.have.keys('text');
    });

    it('is not taken for an expiry', () => {
      const onDrop = sinon.fake();
      flat('notes', { text: 'x' }, { onDrop });
      reload();
      expect(onDrop.callCount).to.equal(0);
    });

    it("leaves alone a table that nobody has declared, such as a fork's", () => {
      Memory.picket.theirs = { any: null };
      reload();
      expect([Memory.picket.theirs, printed]).to.eql([{ any: null }, []]);
    });
  });

  describe('expiry', () => {
    it('drops an entry at the first sweep after its end, and tells its module once', () => {
      const onDrop = sinon.fake();
      const ends = flat('ends', { early: 10, exact: 50, late: 51 }, { ...UNTIL_TICK, onDrop });
      tickWithSweeps(48);
      expect(ends()).to.have.keys('early', 'exact', 'late');
      tickWithSweeps(50);
      expect(ends()).to.have.keys('late');
      expect(onDrop.args).to.eql([
        [10, 'early'],
        [50, 'exact'],
      ]);
    });

    it('keeps for good what has no lifetime and no owner', () => {
      const kept = (['name', 'room', 'player', 'object'] as const).map(keyedBy =>
        flat(keyedBy, { W9N9: 0 }, { keyedBy }),
      );
      tick(1_000_000);
      tickToSweep();
      for (const table of kept) expect(table()).to.eql({ W9N9: 0 });
    });

    it('goes by the inner entries of a nested table, and drops what is left empty', () => {
      const ends = nested('ends', { a: { early: 10, late: 90 }, b: { early: 10 } }, UNTIL_TICK);
      tickToSweep();
      expect(ends()).to.eql({ a: { late: 90 } });
    });

    it('sweeps the other tables when one throws', () => {
      flat('broken', { a: 1 }, { isLive: sinon.fake.throws('no answer') });
      const ends = flat('ends', { early: 10 }, UNTIL_TICK);
      tickToSweep();
      expect(ends()).to.eql({});
      expect(printed.join()).to.include('broken: Error: no answer');
    });
  });

  describe('owners', () => {
    it('drops the entries of a colony that is lost or out of sight', () => {
      const [, lost, unseen] = ['W1N1', 'W2N1', 'W3N1'].map(name => addColony(name));
      const onDrop = sinon.fake();
      const notes = flat('notes', { W1N1: 1, W2N1: 2, W3N1: 3 }, { keyedBy: 'colony', onDrop });
      const lists = nested('lists', { W1N1: { a: 1 }, W2N1: { a: 2 } }, { keyedBy: 'colony' });
      tickToSweep();
      expect(notes()).to.have.keys('W1N1', 'W2N1', 'W3N1');

      lost.controller.my = false;
      unseen.room.visible = false;
      tickToSweep();

      expect([notes(), lists()]).to.eql([{ W1N1: 1 }, { W1N1: { a: 1 } }]);
      expect(onDrop.args).to.eql([
        [2, 'W2N1'],
        [3, 'W3N1'],
      ]);
    });

    it('drops the entry of a dead creep, and one that has expired while its creep lives', () => {
      const { room } = addColony();
      for (const name of ['Ann', 'Bob']) addCreep(room, name);
      const ends = flat('ends', { Ann: 90, Bob: 10, Cy: 90 }, { keyedBy: 'creep', ...UNTIL_TICK });
      tickToSweep();
      expect(ends()).to.eql({ Ann: 90 });
    });
  });

  describe('limits', () => {
    it('keeps the entries of the lowest rank, as many as are allowed just now', () => {
      let most = 4;
      const notes = flat('notes', { c: 3, a: 1, d: 4, b: 2 }, { limit: { most: () => most, rank: entry => entry } });
      tickToSweep();
      expect(notes()).to.have.keys('a', 'b', 'c', 'd');
      most = 2;
      tickToSweep();
      expect(notes()).to.eql({ a: 1, b: 2 });
    });

    it('gives no place to an entry that has expired', () => {
      const ends = flat('ends', { early: 10, late: 90 }, { ...UNTIL_TICK, limit: { most: () => 1, rank: end => end } });
      tickToSweep();
      expect(ends()).to.eql({ late: 90 });
    });
  });

  describe('a respawn', () => {
    const notice = () => (tick(), load<typeof Respawn>('account/respawn').noticeRespawn());
    let old: ReturnType<typeof addColony>;

    beforeEach(() => {
      old = addColony();
      notice();
    });

    it("clears the old life's tables and heap, and keeps what is about the player", () => {
      const { HeapTable, accountState } = load<typeof Heap>('runtime/state/heap');
      const [heap, state] = [new HeapTable<string, number>({}), accountState(() => ({ count: 0 }))];
      const [orders, wishes] = [flat('orders', { a: 1 }), flat('wishes', { a: 1 }, { outlastsRespawn: true })];
      const { version } = Memory.picket;
      heap.set('a', ++state.count);

      old.room.visible = false;
      addColony('W5N5');
      notice();
      notice();

      expect([orders(), wishes(), Memory.picket.version]).to.eql([{}, { a: 1 }, version]);
      expect([heap.isEmpty(), state.count]).to.eql([true, 0]);
      expect(printed).to.have.length(1);
      expect(printed[0]).to.include('A new life begins in W5N5');
    });

    it('is not seen in a spawn that our creeps have built', () => {
      const orders = flat('orders', { a: 1 });
      old.room.visible = false;
      addCreep(addColony('W5N5').room, 'Ann');
      for (let i = 0; i < 10; i++) notice();
      expect([orders(), printed]).to.eql([{ a: 1 }, []]);
    });
  });
});
