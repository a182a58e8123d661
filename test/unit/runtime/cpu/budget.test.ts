import { expect } from 'chai';
import type * as Budget from '../../../../src/runtime/cpu/budget';
import { cpu, globalReset, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';

function affordable(state: Partial<typeof cpu>) {
  Object.assign(cpu, state);
  return (['vital', 'routine', 'spare'] as const).filter(load<typeof Budget>('runtime/cpu/budget').canAfford);
}

describe('runtime/cpu/budget', () => {
  useGame();
  beforeEach(() => {
    affordable({});
    tick(10);
  });

  it('waits after a global reset until the bucket can pay for compiling', () => {
    globalReset();
    expect(affordable({ bucket: 10, used: 0 })).to.eql([]);
    expect(affordable({ bucket: 40, used: 0 })).to.include('vital');
  });

  it('stops all work after a global reset well before the game would end the script, however full the bucket', () => {
    globalReset();
    expect([250, 300, 400].map(used => affordable({ bucket: 10_000, used }))).to.eql([
      ['vital', 'routine'],
      ['vital'],
      [],
    ]);
  });

  it('thins work out by rank as the bucket falls', () => {
    expect([10_000, 2000, 100].map(bucket => affordable({ bucket, used: 19 }))).to.deep.equal([
      ['vital', 'routine', 'spare'],
      ['vital', 'routine'],
      ['vital'],
    ]);
  });

  it('stops vital work only before it would overdraw the bucket', () => {
    expect(affordable({ bucket: 100, used: 99 })).to.deep.equal(['vital']);
    expect(affordable({ bucket: 0, used: 15 })).to.deep.equal([]);
  });

  it("does some of everything on a low bucket, within the tick's own allowance", () => {
    expect(affordable({ bucket: 500, used: 1 })).to.have.length(3);
    expect(affordable({ bucket: 0, used: 1 })).to.eql(['vital', 'routine']);
    expect(affordable({ bucket: 0, used: 9, limit: 20 }))
      .to.include('vital')
      .and.not.include('routine');
    expect(affordable({ bucket: 500, used: 15, limit: 100 })).to.have.length(3);
  });

  it('stops spare work well before the game would end the script', () => {
    expect(affordable({ bucket: 10_000, used: 250 })).not.to.include('spare');
  });

  it('allows everything in the simulator, which has no limit', () => {
    expect(affordable({ limit: undefined, bucket: undefined, used: 900 })).to.have.length(3);
  });
});
