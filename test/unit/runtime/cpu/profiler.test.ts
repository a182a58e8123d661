import { expect } from 'chai';
import sinon from 'sinon';
import type * as Profiler from '../../../../src/runtime/cpu/profiler';
import { cpu, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';

describe('runtime/cpu/profiler', () => {
  useGame();
  const profiler = () => load<typeof Profiler>('runtime/cpu/profiler');

  it('does not read the clock while it is off', () => {
    const [clock, work] = [sinon.spy(Game.cpu, 'getUsed'), sinon.fake()];
    profiler().startProfiledTick();

    profiler().profiled('step', work);

    expect([work.callCount, clock.callCount]).to.eql([1, 0]);
  });

  it('gives the mean of each name, the dearest first', () => {
    Memory.picket.settings = { profile: true };
    for (const cost of [2, 4]) {
      tick();
      profiler().startProfiledTick();
      profiler().profiled('cheap', () => (cpu.used += 1));
      profiler().profiled('dear', () => (cpu.used += cost));
    }

    expect(profiler().readProfile()).to.eql({
      ticks: 2,
      means: [
        ['dear', 3],
        ['cheap', 1],
      ],
    });
  });
});
