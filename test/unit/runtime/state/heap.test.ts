import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import type * as Heap from '../../../../src/runtime/state/heap';
import { addRoom, tick, tickToSweep, useGame } from '../../support/game';
import { load } from '../../support/heap';
import { check } from '../../support/properties';

const heap = () => load<typeof Heap>('runtime/state/heap');

const tableFor = (lifetime: ConstructorParameters<typeof Heap.HeapTable<string, number>>[0]) =>
  new (heap().HeapTable)<string, number>(lifetime);

describe('runtime/state/heap', () => {
  useGame();

  describe('HeapTable', () => {
    it('has an entry for just its lifetime after it was last set, whatever sweeps come between', () => {
      const step = fc.record({
        key: fc.constantFrom('a', 'b'),
        action: fc.constantFrom('set', 'set', 'delete', 'sweep', 'wait'),
        ownTicks: fc.option(fc.integer({ min: 1, max: 9 }), { nil: undefined }),
        gap: fc.nat(4),
      });
      check(
        fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), steps => {
          const table = tableFor({ ticks: 5 });
          const model = new Map<string, { value: number; end: number }>();
          const expected = (key: string) =>
            Game.time < (model.get(key)?.end ?? 0) ? model.get(key)?.value : undefined;
          steps.forEach(({ key, action, ownTicks, gap }, value) => {
            if (action === 'set')
              model.set(key, { value: table.set(key, value, ownTicks), end: Game.time + (ownTicks ?? 5) });
            if (action === 'delete') [table, model].forEach(each => each.delete(key));
            if (action === 'sweep') heap().sweepHeap();
            tick(gap);
            const values = ['a', 'b'].map(expected);
            expect([table.get('a'), table.get('b')]).to.eql(values);
            expect(table.has(key)).to.equal(expected(key) !== undefined);
            expect(table.isEmpty()).to.equal(values.every(each => each === undefined));
          });
        }),
      );
    });

    it('keeps an entry with no lifetime for good', () => {
      const table = tableFor({});
      table.set('a', 1);
      tick(1_000_000);
      tickToSweep();
      expect(table.get('a')).to.equal(1);
    });

    it('makes a value once in a lifetime, even a falsy one', () => {
      const [table, make] = [tableFor({ ticks: 5 }), sinon.fake.returns(0)];
      const counts = [0, 4, 1].map(ticks => (tick(ticks), table.ensure('a', make), make.callCount));
      expect(counts).to.eql([1, 1, 2]);
    });

    it('drops the oldest beyond its limit, and none for an entry that is set again', () => {
      const table = tableFor({ most: 2 });
      const keys = () => ['a', 'b', 'c'].filter(key => table.has(key));
      for (const key of ['a', 'b', 'b']) table.set(key, 1);
      expect(keys()).to.eql(['a', 'b']);
      table.set('c', 1);
      expect(keys()).to.eql(['b', 'c']);
    });

    it("drops the entry of a room that is out of sight with the tables' sweep", () => {
      const table = tableFor(heap().WHILE_IN_SIGHT);
      addRoom('W1N1');
      for (const room of ['W1N1', 'W2N1']) table.set(room, 1);
      tickToSweep();
      expect([table.has('W1N1'), table.has('W2N1')]).to.eql([true, false]);
    });

    it('lets go of what has expired, and does not only hide it', () => {
      const table = tableFor({ ticks: 5, most: 2 });
      table.set('lasting', 1, 100);
      table.set('brief', 1);
      tickToSweep();
      table.set('new', 1);
      expect(table.has('lasting')).to.equal(true);
    });
  });

  it('makes state once for each owner', () => {
    const stateOf = heap().stateFor(() => ({ count: 0 }));
    const [ann, bob] = [{}, {}];
    stateOf(ann).count++;
    expect([stateOf(ann).count, stateOf(bob).count]).to.eql([1, 0]);
  });

  it("sets the account's state back in place, with nothing of the old one in it", () => {
    const state = heap().accountState(() => ({ names: [] as string[] }));
    state.names.push('Ann');
    heap().clearHeap();
    expect(state).to.eql({ names: [] });
  });
});
