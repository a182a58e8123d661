import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import type * as CacheModule from '../../../../src/runtime/state/cache';
import {
  globalReset,
  loadMemory,
  rebuiltBy,
  replaceMemory,
  SWEEP_PERIOD,
  sweepTables,
  tick,
  tickToSweep,
  tickWithSweeps,
  useGame,
} from '../../support/game';
import { load } from '../../support/heap';
import { check } from '../../support/properties';

const LIFETIME = 100;

/** The cache as a bot that has just been loaded would define it. */
function start() {
  const { defineCache } = load<typeof CacheModule>('runtime/state/cache');
  const decode = sinon.spy((text: string) => text.split(','));
  const codec = { encode: (value: string[]) => value.join(), decode };
  const cache = defineCache('words', codec, LIFETIME);
  const get = (room: string, id: string, key: number) => cache.get(room, id, key, () => [room, id, String(key)]);
  return { cache, get, decode, other: defineCache('other', codec, LIFETIME) };
}

describe('runtime/state/cache', () => {
  useGame();

  it('builds once, and then answers from the heap', () => {
    const { get, decode } = start();
    const first = get('W1N1', 'a', 1);
    tick();
    expect(get('W1N1', 'a', 1)).to.equal(first);
    expect(Memory.picket.counters).to.deep.equal({ 'rebuilt.words': 1 });
    expect(decode.callCount).to.equal(0);
  });

  it('rebuilds nothing after a global reset, and decodes once', () => {
    start().get('W1N1', 'a', 1);
    globalReset();
    const { get, decode } = start();

    const rebuilt = rebuiltBy(() => {
      expect(get('W1N1', 'a', 1)).to.deep.equal(['W1N1', 'a', '1']);
      tick();
      get('W1N1', 'a', 1);
    });

    expect(rebuilt).to.deep.equal({});
    expect(decode.callCount).to.equal(1);
  });

  it('rebuilds only the entry whose key has changed', () => {
    const { get, other } = start();
    const useAll = (key: number) => [
      get('W1N1', 'a', key),
      get('W1N1', 'b', 1),
      get('W2N2', 'a', 1),
      other.get('W1N1', 'a', 1, () => ['other']),
    ];
    const before = useAll(1);
    tick();

    expect(rebuiltBy(() => useAll(2))).to.deep.equal({ words: 1 });
    expect(useAll(2)).to.deep.equal([['W1N1', 'a', '2'], ...before.slice(1)]);
  });

  it('does not hand out a stored value for another key', () => {
    start().get('W1N1', 'a', 1);
    globalReset();
    expect(start().cache.peek('W1N1', 'a', 2)).to.equal(undefined);
  });

  it('stores a value that was extended', () => {
    const { cache, get } = start();
    cache.put('W1N1', 'a', 1, [...get('W1N1', 'a', 1), 'more']);
    globalReset();
    expect(start().cache.peek('W1N1', 'a', 1)).to.deep.equal(['W1N1', 'a', '1', 'more']);
  });

  it('never rebuilds what is used within each lifetime, whatever sweeps and resets come between', () => {
    const gaps = fc.array(fc.tuple(fc.integer({ min: 1, max: LIFETIME - 1 }), fc.boolean()), { minLength: 5 });
    let bot = start();
    bot.get('W1N1', 'a', 1);
    check(
      fc.property(gaps, uses => {
        for (const [gap, reset] of uses) {
          tickWithSweeps(gap);
          if (reset) {
            globalReset();
            bot = start();
          }
          sweepTables();
          expect(rebuiltBy(() => bot.get('W1N1', 'a', 1))).to.deep.equal({});
        }
      }),
      10,
    );
  });

  it('sweeps away what is no longer used, and its room with it', () => {
    const { cache, get } = start();
    tickToSweep();
    get('W1N1', 'old', 1);
    get('W2N2', 'old', 1);
    tick(2 * LIFETIME);
    get('W1N1', 'new', 1);

    sweepTables();

    expect(Memory.picket.cache).to.have.all.keys('W1N1');
    expect(JSON.stringify(Memory.picket.cache)).to.include('new').and.not.include('old');
    expect(cache.peek('W2N2', 'old', 1)).to.equal(undefined);
  });

  it('levels off in size while 150 rooms are passed through', () => {
    const { get } = start();
    tickToSweep();
    const sizes = Array.from({ length: 150 }, (_, i) => {
      tick(SWEEP_PERIOD);
      get(`W${i}N1`, 'a', 1);
      sweepTables();
      return Object.keys(Memory.picket.cache as object).length;
    });
    expect(Math.max(...sizes)).to.equal((2 * LIFETIME) / SWEEP_PERIOD);
  });

  it('bears null entries', () => {
    const { get } = start();
    replaceMemory({ picket: { version: 1, cache: { W1N1: null, W2N2: { wordsa: null }, W3N3: null } } });
    loadMemory();

    expect(rebuiltBy(() => [get('W1N1', 'a', 1), get('W2N2', 'a', 1)])).to.deep.equal({ words: 2 });
    tickToSweep();
    expect(Memory.picket.cache).to.have.all.keys('W1N1', 'W2N2');
  });
});
