import { expect } from 'chai';
import type * as Jobs from '../../../../src/runtime/cpu/jobs';
import { cpu, globalReset, printed, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';

const jobs = () => load<typeof Jobs>('runtime/cpu/jobs');

describe('runtime/cpu/jobs', () => {
  useGame();
  let done: string[];
  beforeEach(() => {
    done = [];
    // So low that a tick has room for two steps.
    cpu.bucket = 500;
  });

  function start(name: string, steps: number) {
    jobs().startJob(name, function* () {
      for (let step = 1; step <= steps; step++) {
        cpu.used += 10;
        done.push(`${name}${step}`);
        yield;
      }
    });
  }

  function runTick() {
    jobs().runJobs();
    tick();
    return done.splice(0);
  }

  it('resumes jobs over several ticks, the oldest first', () => {
    start('a', 3);
    start('b', 2);
    expect([runTick(), runTick(), runTick(), runTick()]).to.deep.equal([['a1', 'a2'], ['a3', 'b1'], ['b2'], []]);
  });

  it('finishes in one tick when the bucket is full', () => {
    cpu.bucket = 10_000;
    start('a', 5);
    expect(runTick()).to.have.length(5);
  });

  it('takes no step in a tick that is already spent', () => {
    start('a', 1);
    cpu.used = 19;
    expect([runTick(), runTick()]).to.deep.equal([[], ['a1']]);
  });

  it('does not restart a job that is under way, but runs it again once it has ended', () => {
    const askEachTick = () => (start('a', 3), runTick());
    expect([askEachTick(), askEachTick(), askEachTick()]).to.deep.equal([['a1', 'a2'], ['a3'], ['a1', 'a2']]);
  });

  it('drops a job that throws, names it, and goes on to the next', () => {
    jobs().startJob('plan W1N1', function* () {
      yield;
      throw new Error('no room');
    });
    start('b', 1);

    expect(runTick()).to.deep.equal(['b1']);
    expect(printed).to.have.length(1);
    expect(printed[0]).to.include('plan W1N1: Error: no room');
    start('plan W1N1', 1);
    expect(runTick()).to.have.length(1);
  });

  it('drops a job that the game cut short, and does not resume it', () => {
    // A run inside a step is what the next tick sees after the script was ended in that step.
    jobs().startJob('a', function* () {
      jobs().runJobs();
      yield;
    });
    start('b', 1);

    expect(runTick()).to.include('b1');
    expect(printed).to.eql([]);
  });

  it('starts over when asked again after a global reset', () => {
    start('a', 3);
    runTick();
    globalReset();
    start('a', 3);
    expect(runTick()).to.deep.equal(['a1', 'a2']);
  });
});
