import { expect } from 'chai';
import { damageTaken, healPower, rangedPower, massPower, dismantlePower } from '../../../src/rules/damage';
import '../support/constants';

const part = (type: BodyPartConstant, boost?: string, hits = 100) => ({ type, boost, hits });

describe('rules/damage', () => {
  it('counts a damaged part in full, and a dead one not at all', () => {
    expect(healPower([part(HEAL, undefined, 0), part(HEAL, undefined, 1), part(HEAL), part(MOVE)])).to.equal(24);
  });

  it('counts boosts', () => {
    expect(healPower([part(HEAL, 'XLHO2'), part(HEAL)])).to.equal(60);
    expect(rangedPower([part(RANGED_ATTACK, 'KO'), part(RANGED_ATTACK)])).to.equal(30);
    expect(dismantlePower([part(WORK, 'XZH2O')])).to.equal(200);
  });

  it('ignores a boost that is for another action', () => {
    expect(dismantlePower([part(WORK, 'XGH2O')])).to.equal(50);
  });

  it('weakens a mass attack with range', () => {
    expect([1, 2, 3, 4].map(range => massPower([part(RANGED_ATTACK)], range))).to.eql([10, 4, 1, 0]);
  });

  it('passes all damage to a body with no boosted TOUGH', () => {
    expect(damageTaken([part(TOUGH), part(MOVE, 'XZHO2')], 600)).to.equal(600);
  });

  it('softens damage only while boosted TOUGH lasts', () => {
    const body = [part(TOUGH, 'XGHO2'), part(MOVE)];
    expect([100, 600].map(damage => damageTaken(body, damage))).to.deep.equal([30, 367]);
    expect(damageTaken([part(TOUGH, 'XGHO2', 0), part(MOVE)], 100)).to.equal(100);
  });

  it('softens nothing until the parts in front are gone', () => {
    expect(damageTaken([part(MOVE), part(TOUGH, 'XGHO2')], 200)).to.equal(130);
  });
});
