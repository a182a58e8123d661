import { expect } from 'chai';
import { missedDeadlines } from '../../../sim/bench/growth';
import { faultsIn } from '../../../sim/bench/siege';

describe('a benchmark fails', () => {
  it('if growth is slow, in a run that is long enough to tell', () => {
    const run = { deadlines: { 3: 2400, 4: 6500, 5: 15_000 }, ticks: 10_000 };
    expect(missedDeadlines({ ...run, tickOfLevel: { 3: 2400, 4: 6000 } })).to.eql([]);
    expect(missedDeadlines({ ...run, tickOfLevel: { 3: 2401 } })).to.eql([
      'RCL 3 was not reached by tick 2,400',
      'RCL 4 was not reached by tick 6,500',
    ]);
  });

  it('if a siege costs structures or many parts, or is not beaten with boosts', () => {
    const held = { ticks: 100, structuresLost: 0, partsLost: 8, shots: 50, cpu: 20, errors: 0 };
    expect(faultsIn([held, { ...held, ticks: Infinity }])).to.eql([]);
    for (const loss of [{ structuresLost: 1 }, { partsLost: 51 }, { ticks: Infinity }, { errors: 1 }])
      expect(faultsIn([held, { ...held, ...loss }], true)).to.have.length(1);
  });
});
