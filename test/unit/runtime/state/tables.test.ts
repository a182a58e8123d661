import { expect } from 'chai';
import { prune } from '../../../../src/runtime/state/memory';
import { NUMBER } from '../../../../src/runtime/state/shapes';
import { loadMemory, tick, useGame } from '../../support/game';
import { tables, useAllTables } from '../../support/tables';

describe('runtime/state/tables', () => {
  useGame();
  const declareNotes = () => tables().table('notes', { keyedBy: 'name', shape: NUMBER });

  it("reaches a table in each tick's own Memory", () => {
    const notes = declareNotes();
    notes().a = 1;
    tick();
    notes().b = 2;
    expect(Memory.picket.notes).to.deep.equal({ a: 1, b: 2 });
  });

  it('starts a table again if it is not one', () => {
    const notes = declareNotes();
    for (const junk of [null, [], 'text', 3]) {
      Memory.picket.notes = junk;
      tick();
      loadMemory();
      expect(notes()).to.deep.equal({});
    }
  });

  it('lists falsy entries, and none that is undefined', () => {
    const entries = { zero: 0, gone: undefined };
    expect([tables().entriesOf(entries), tables().valuesOf(entries)]).to.eql([[['zero', 0]], [0]]);
  });

  it('prunes entries that are undefined without asking, and keeps falsy ones', () => {
    const table = { none: undefined, zero: 0, odd: 1, even: 2 };
    prune<number>(table, value => value.valueOf() % 2 === 0);
    expect(table).to.deep.equal({ zero: 0, even: 2 });
  });

  describe('of the whole bot', () => {
    useAllTables();

    it('gives no two the same name', () => {
      const names = tables()
        .declaredTables()
        .map(({ name }) => name);
      expect(names).to.include.members(['creeps', 'claims', 'deliveries']).and.not.include('version');
      expect(names).to.eql([...new Set(names)]);
    });
  });
});
