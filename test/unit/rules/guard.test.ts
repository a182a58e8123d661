import '../support/constants';
import { expect } from 'chai';
import { fightersFrom } from '../../../src/rules/fight';
import { guardsAgainst } from '../../../src/rules/guard';

describe('rules/guard', () => {
  const weaponsAgainst = (body: string) => Object.keys(guardsAgainst(fightersFrom([body]), 2300, {})!.parts);

  it('sends guards that shoot against a kiter, though it has an ATTACK part', () => {
    expect(weaponsAgainst('5 ranged_attack,1 attack,6 move')).to.include('ranged_attack');
  });

  it('sends melee against melee that has a RANGED_ATTACK part', () => {
    expect(weaponsAgainst('1 ranged_attack,2 attack,3 move')).to.include('attack');
  });
});
