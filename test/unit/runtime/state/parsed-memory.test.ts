import { expect } from 'chai';
import sinon from 'sinon';
import type * as MemoryModule from '../../../../src/runtime/state/memory';
import type * as ParsedMemory from '../../../../src/runtime/state/parsed-memory';
import { TEXT } from '../../../../src/runtime/state/shapes';
import { loadMemory, printed, useGame } from '../../support/game';
import { emptyHeap, load } from '../../support/heap';
import { tables } from '../../support/tables';

const parsedMemory = () => load<typeof ParsedMemory>('runtime/state/parsed-memory');
const saveNow = () => load<typeof MemoryModule>('runtime/state/memory').saveNow();

/** Memory as the game keeps it: a text that is parsed when `Memory` is first read, and then written after the tick. */
class Server {
  text = '{}';
  parses = 0;
  private parsed: unknown;

  readonly set = sinon.fake((text: string) => {
    if (text.length > 2 * 1024 * 1024) throw new Error('Raw memory length exceeded 2 MB limit');
    this.parsed = undefined;
    this.text = text;
  });

  get saved() {
    return JSON.parse(this.text) as Memory & Record<string, unknown>;
  }

  private parse() {
    this.parses++;
    try {
      this.parsed = JSON.parse(this.text);
    } catch {
      this.parsed = null;
    }
    Object.defineProperty(globalThis, 'Memory', { value: this.parsed, configurable: true });
    return this.parsed;
  }

  /** One tick, with a fork's code before the loop and the console after it. */
  play(work = () => {}, { before = () => {}, after = () => {} } = {}) {
    this.parsed = undefined;
    Object.assign(globalThis, {
      Game: { ...Game, time: Game.time + 1 },
      RawMemory: { get: () => this.text, set: this.set },
    });
    Object.defineProperty(globalThis, 'Memory', { get: () => this.parse(), configurable: true });
    before();
    parsedMemory().withParsedMemory(() => (loadMemory(), work()));
    after();
    if (this.parsed) this.text = JSON.stringify(this.parsed);
  }

  /** A tick that the game ends for CPU once `work` is done. */
  playCutShort(work: () => void) {
    const cut = () => {
      work();
      throw new Error('CPU limit reached');
    };
    expect(() => this.play(cut)).to.throw('CPU limit reached');
  }
}

describe('runtime/state/parsed-memory', () => {
  useGame();
  let server: Server;
  const note = (value: unknown) => () => void (Memory.picket.note = value);
  const savedNote = () => server.saved.picket.note;

  /** What the bot finds in its next tick. */
  function foundNote() {
    let found: unknown;
    server.play(() => void (found = Memory.picket.note));
    return found;
  }

  /** Begins with so many characters of another bot's, and a first tick that has saved its note. */
  function start(size = 500_000) {
    server.text = JSON.stringify({ theirs: 'x'.repeat(size) });
    server.play(note('saved'));
    server.set.resetHistory();
  }

  beforeEach(() => void (server = new Server()));
  afterEach(() => {
    Object.defineProperty(globalThis, 'Memory', { value: {}, writable: true, configurable: true });
    Reflect.deleteProperty(globalThis, 'RawMemory');
  });

  for (const [size, period] of [
    [0, 1],
    [49_000, 10],
    [1_000_000, 50],
  ])
    it(`parses ${size} characters once, and writes them every ${period} ticks`, () => {
      start(size);
      const times = [Game.time];
      for (let i = 0; i < 2 * period; i++) {
        server.play(note(Game.time + 1));
        if (savedNote() === Game.time) times.push(Game.time);
      }
      expect(times.map(time => time - times[0])).to.eql([0, period, 2 * period]);
      expect([server.parses, server.set.callCount]).to.eql([1, 2]);
    });

  it('keeps what it has not written from tick to tick, and loses only that in a global reset', () => {
    start();
    server.play(note('unsaved'));
    expect([foundNote(), savedNote()]).to.eql(['unsaved', 'saved']);
    emptyHeap();
    expect(foundNote()).to.equal('saved');
  });

  it('writes the whole of a tick in which a decision was made, and then waits again', () => {
    start();
    server.play(() => (saveNow(), note('after the decision')()));
    server.play(note('later'));
    expect([savedNote(), server.set.callCount]).to.eql(['after the decision', 1]);
  });

  describe('a tick that is cut short', () => {
    it('leaves nothing half done in Memory', () => {
      start();
      server.playCutShort(() => (saveNow(), note('half done')()));
      expect([foundNote(), savedNote()]).to.eql(['saved', 'saved']);
    });

    it('keeps what was noted before an act that cannot be undone', () => {
      start();
      server.playCutShort(() => {
        note('about to fire')();
        parsedMemory().saveBeforeActing();
        note('half done')();
      });
      expect(foundNote()).to.equal('about to fire');
    });

    it('does not lose the end of such a tick if it is not cut short after all', () => {
      start();
      server.play(() => (parsedMemory().saveBeforeActing(), note('fired')()));
      expect(savedNote()).to.equal('fired');
    });
  });

  describe('the console, after the loop', () => {
    it("reads this tick's Memory, though no write was due", () => {
      let read: unknown;
      start();
      server.play(note('fresh'), { after: () => void (read = Memory.picket.note) });
      expect(read).to.equal('fresh');
    });

    it('costs the next tick no parse if it only reads', () => {
      start();
      server.play(note('fresh'), { after: () => void Memory.picket });
      const { parses } = server;
      expect([foundNote(), server.parses]).to.eql(['fresh', parses]);
    });

    it("has its change taken up in the next tick, with the loop's own", () => {
      start();
      server.play(() => void (Memory.picket.own = 1), { after: note('typed') });
      expect(foundNote()).to.equal('typed');
      expect(server.saved.picket).to.include({ own: 1, note: 'typed' });
    });
  });

  describe('what is not its own', () => {
    it('takes up an edit from outside the game', () => {
      start();
      server.text = server.text.replace('saved', 'edited');
      expect(foundNote()).to.equal('edited');
    });

    it('is written back as it was found, or as it was changed during the loop', () => {
      const foreign = { creeps: { Ann: { role: 'queen' }, Bo: null }, rooms: null, version: 7, list: [1] };
      server.text = JSON.stringify(foreign);
      server.play();
      server.play(() => void Object.assign(Memory, { stats: { cpu: 3 } }));
      expect(server.saved).to.eql({ ...foreign, stats: { cpu: 3 }, picket: server.saved.picket });
    });

    it("leaves the writing to the game when a fork's code has read Memory before the loop", () => {
      start();
      server.play(note('fresh'), { before: () => void Object.assign(Memory, { fork: 1 }) });
      expect([server.saved.fork, savedNote(), server.set.callCount]).to.eql([1, 'fresh', 0]);
      expect(foundNote()).to.equal('fresh');
    });

    it('is kept as a text if it is not JSON', () => {
      server.text = 'packed by another bot';
      server.play(note('saved'));
      expect([server.saved.notJson, savedNote()]).to.eql(['packed by another bot', 'saved']);
    });
  });

  describe('a full Memory', () => {
    it('is written without its cache, with every decision and all that is foreign, and says so once', () => {
      const [cache, orders] = [
        tables().table('big', { keyedBy: 'name', shape: TEXT, worth: 'cache' }),
        tables().table('orders', { keyedBy: 'name', shape: TEXT }),
      ];
      start(2_000_000);
      server.play(() => {
        cache().W1N1 = 'c'.repeat(100_000);
        orders().W1N1 = 'o'.repeat(50_000);
        saveNow();
      });
      server.play(saveNow);

      expect([server.saved.picket.big, server.saved.picket.orders]).to.eql([{}, orders()]);
      expect(server.saved.theirs).to.have.length(2_000_000);
      expect(printed).to.have.length(1);
      expect(printed[0]).to.include('Memory is full');
    });

    it('stays as it was last written if not even the decisions fit', () => {
      start(2_000_000);
      server.play(() => (note('n'.repeat(200_000))(), saveNow()));
      expect(savedNote()).to.equal('saved');
      expect(printed.join()).to.include('not even decisions are saved');
    });
  });
});
