import { expect } from 'chai';
import { log } from '../../../src/runtime/log';
import { printed, useGame } from '../support/game';

describe('runtime/log', () => {
  useGame();

  it('keeps HTML as text, without entities that a server which escapes would show', () => {
    log('<script>alert(1)</script> & <b>');
    expect(printed).to.deep.equal(['‹script›alert(1)‹/script› & ‹b›']);
  });

  it('leaves other text as it is', () => {
    log('Spawn "Küche 基地" is 50% full');
    expect(printed).to.deep.equal(['Spawn "Küche 基地" is 50% full']);
  });
});
