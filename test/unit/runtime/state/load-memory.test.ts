import { expect } from 'chai';
import sinon from 'sinon';
import { latestVersion, type Migration, MIGRATIONS } from '../../../../src/runtime/state/migrations';
import { TEXTS } from '../../../../src/runtime/state/shapes';
import type * as Tables from '../../../../src/runtime/state/tables';
import { loadMemory, printed, replaceMemory, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';

const FRESH = { version: latestVersion(MIGRATIONS) };
const STEPS: Migration[] = ['a', 'b'].map(step => stored => (stored.steps = `${String(stored.steps)}${step}`));

describe('runtime/state/load-memory', () => {
  useGame();

  it('starts quietly from a wiped Memory', () => {
    for (const memory of [{}, { picket: null }]) {
      replaceMemory(memory);
      loadMemory();
      expect(Memory).to.deep.equal({ picket: FRESH });
    }
    expect(printed).to.deep.equal([]);
  });

  it('leaves alone what another bot left', () => {
    const foreign = { version: 7, creeps: { Ann: { role: 'queen' }, Bo: null }, rooms: null, settings: [1] };
    replaceMemory(foreign);

    loadMemory();
    load<typeof Tables>('runtime/state/tables').table('settings', { keyedBy: 'name', shape: TEXTS })().allies = [];

    expect(Memory).to.deep.equal({ ...foreign, picket: { ...FRESH, settings: { allies: [] } } });
  });

  for (const [version, steps] of ['ab', 'b', ''].map((steps, i) => [i + 1, steps] as const)) {
    it(`takes format ${version} to format 3 by the steps that it lacks, once`, () => {
      replaceMemory({ picket: { version, steps: '', kept: { x: 1 } } });
      loadMemory(STEPS);
      tick();
      loadMemory(STEPS);
      expect(Memory.picket).to.deep.equal({ version: 3, steps, kept: { x: 1 } });
    });
  }

  it('runs no migration on a new Memory', () => {
    replaceMemory({});
    loadMemory(STEPS);
    expect(Memory.picket).to.deep.equal({ version: 3 });
  });

  it('keeps the old data whole when a migration throws', () => {
    replaceMemory({ picket: { version: 1, steps: '' } });
    expect(() => loadMemory([STEPS[0], sinon.fake.throws('half done')])).to.throw('half done');
    expect(Memory.picket).to.deep.equal({ version: 1, steps: '' });
  });

  for (const picket of [{ version: 999, plans: {} }, { version: 0 }, { version: '1' }, {}, [1], 'text', 0]) {
    it(`sets aside ${JSON.stringify(picket)}, and says so once`, () => {
      replaceMemory({ picket });
      loadMemory();
      tick();
      loadMemory();
      expect(Memory.picket).to.include(FRESH).and.have.all.keys('version', 'journal');
      expect(Memory.picketUnread).to.deep.equal(picket);
      expect(printed).to.have.length(1);
      expect(printed[0]).to.include('Memory.picketUnread');
    });
  }

  it('takes up what an older build set aside, with what that build has added', () => {
    const picketUnread = {
      ...FRESH,
      settings: { allies: ['Ada'], buy: true, expand: false },
      orders: { W1N1: { given: 'before' } },
      takeover: { time: 5 },
    };
    const meanwhile = {
      version: 3,
      settings: { allies: ['Bo'], buy: false },
      orders: { W1N1: { given: 'since' }, W2N1: { given: 'since' } },
      takeover: { time: 900 },
      inherited: { H: 1000 },
    };
    replaceMemory({ picket: meanwhile, picketUnread });

    loadMemory();

    expect(Memory).not.to.have.property('picketUnread');
    expect(Memory.picket).not.to.have.property('inherited');
    expect(Memory.picket).to.deep.include({
      ...FRESH,
      settings: { allies: ['Ada', 'Bo'], buy: false, expand: false },
      orders: { W1N1: { given: 'before' }, W2N1: { given: 'since' } },
      takeover: { time: 5 },
    });
  });

  it('takes only the settings from what was set aside long ago', () => {
    const picketUnread = {
      ...FRESH,
      settings: { buy: true },
      plans: { W1N1: 'old' },
      takeover: { lastRun: Game.time },
    };
    tick(2000);
    replaceMemory({ picket: { ...FRESH, plans: { W1N1: 'new' } }, picketUnread });
    loadMemory();
    expect(Memory.picket).to.deep.include({ settings: { buy: true }, plans: { W1N1: 'new' } });
    expect(Memory.picket).not.to.have.property('takeover');
  });

  it("takes up its own Memory, and keeps a newer build's in its place", () => {
    replaceMemory({ picket: { version: 999 }, picketUnread: { ...FRESH, settings: { buy: true } } });
    loadMemory();
    expect([Memory.picket.settings, Memory.picketUnread]).to.eql([{ buy: true }, { version: 999 }]);
  });
});
