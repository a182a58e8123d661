import '../support/constants';
import { expect } from 'chai';
import { bearable, FOR_GOOD } from '../../../src/rules/endurance';
import { fightersFrom } from '../../../src/rules/fight';

const squadOf = (weapon: string, healer: string, healers: number) =>
  fightersFrom([weapon, ...Array<string>(healers).fill(healer)]);

const boosted = (healers: number) =>
  squadOf('12 tough XGHO2,28 work XZH2O,10 move XZHO2', '12 tough XGHO2,28 heal XLHO2,10 move XZHO2', healers);

describe('rules/endurance', () => {
  it('bears for good about what it heals, and more for a few ticks', () => {
    const quad = squadOf('25 move,25 attack', '25 move,25 heal', 3);
    expect(bearable(quad, { ticks: FOR_GOOD })).to.be.within(890, 1000);
    expect(bearable(quad, { ticks: 3 })).to.be.above(1700);
  });

  it('bears less when it is hurt', () => {
    const [weapon, ...healers] = boosted(3);
    expect(bearable([{ ...weapon, hits: 3000 }, ...healers], { ticks: 3 })).to.be.below(
      bearable(boosted(3), { ticks: 3 }),
    );
  });

  it('knows that six towers which switch targets kill a boosted duo, and not a quad', () => {
    const [duo, quad] = [1, 3].map(healers => bearable(boosted(healers), { ticks: FOR_GOOD, isSudden: true }));
    expect([duo < 3600, quad > 3600]).to.eql([true, true]);
  });
});
