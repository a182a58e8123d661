import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import sinon from 'sinon';
import { every, perTick, perTickBy } from '../../../src/runtime/tick';
import { tick, useGame } from '../support/game';

describe('runtime/tick', () => {
  useGame();

  it('makes a value once in each tick', () => {
    let made = 0;
    const value = perTick(() => ++made);
    expect([value(), value()]).to.deep.equal([1, 1]);
    tick();
    expect([value(), value()]).to.deep.equal([2, 2]);
  });

  it('makes one for each key', () => {
    let made = 0;
    const value = perTickBy(() => made++);
    expect(['a', 'b', 'a'].map(value)).to.deep.equal([0, 1, 0]);
    tick();
    expect(value('a')).to.equal(2);
  });

  it("does not pass off last tick's value after making one has thrown", () => {
    const value = perTick(sinon.stub().throws().onFirstCall().returns('old'));
    value();
    tick();
    expect(value).to.throw();
    expect(value).to.throw();
  });

  it("lets go of an old tick's Game and values, though they are never asked for again", async () => {
    const [seldom, often] = [perTick(() => ({})), perTick(() => ({}))];
    // The mocked Game outlives its tick whatever the bot does, so a plain copy takes its place.
    Object.assign(globalThis, { Game: { ...Game } });
    const old = new WeakRef(seldom());
    const oldGame = new WeakRef(Game);
    tick();
    often();
    // A WeakRef keeps its target until the event loop turns.
    await setImmediate();
    setFlagsFromString('--expose-gc');
    runInNewContext('gc()');
    expect([old.deref(), oldGame.deref()]).to.deep.equal([undefined, undefined]);
    expect(seldom()).to.deep.equal({});
  });

  it('comes round once in each period', () => {
    const due = Array.from({ length: 30 }, () => (tick(), every(10)));
    expect(due.filter(Boolean)).to.have.length(3);
  });
});
