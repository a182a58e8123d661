import { expect } from 'chai';
import type * as CpuPrice from '../../../../src/mission/cpu-price';
import type * as Bucket from '../../../../src/runtime/cpu/bucket';
import type * as Budget from '../../../../src/runtime/cpu/budget';
import { cpu, printed, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';

const bucket = () => load<typeof Bucket>('runtime/cpu/bucket');
const cpuPrice = () => load<typeof CpuPrice>('mission/cpu-price');

function tickWith(level: number, used = 15) {
  tick(20);
  Object.assign(cpu, { bucket: level, used });
  bucket().watchBucket();
  cpuPrice().measureTick();
}

describe('runtime/cpu/bucket', () => {
  useGame();

  it('tells once that it has run dry, however it hovers, and once that it has recovered', () => {
    for (const level of [9000, 400, 600, 0, 2000, 400, 3000, 9000]) tickWith(level);
    expect(printed).to.have.length(2);
    expect(printed.join()).to.match(/run dry.*recovered, after 100 ticks/);
  });

  it('is silent while a new account fills it', () => {
    for (const level of [0, 300, 900, 5000]) tickWith(level);
    expect(printed).to.eql([]);
  });

  it('counts as full while it refills after a pixel', () => {
    bucket().notePixel();
    for (const level of [0, 300, 900, 5000]) {
      tickWith(level);
      expect(cpuPrice().cpuBudget()).to.equal(20);
    }
    expect(printed).to.eql([]);
  });

  it('lets routine work go on after a pixel, but not after other spending', () => {
    const { canAfford } = load<typeof Budget>('runtime/cpu/budget');
    tickWith(300);
    expect(canAfford('routine')).to.equal(false);
    bucket().notePixel();
    expect(canAfford('routine')).to.equal(true);
  });

  it('shows a shortage that comes after a pixel', () => {
    bucket().notePixel();
    for (const level of [0, 6000, 1000]) tickWith(level);
    expect(bucket().cpuInReserve()).to.equal(5000);
    for (let i = 0; i < 3; i++) tickWith(1000, 25);
    expect(bucket().cpuInReserve()).to.equal(1000);
  });
});
