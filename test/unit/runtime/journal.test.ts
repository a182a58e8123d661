import { expect } from 'chai';
import type * as Journal from '../../../src/runtime/journal';
import type * as Mail from '../../../src/runtime/mail';
import { globalReset, loadMemory, mailed, printed, tick, useGame } from '../support/game';
import { load } from '../support/heap';

const journal = () => load<typeof Journal>('runtime/journal');
const texts = () =>
  journal()
    .allEntries()
    .map(({ text }) => text);

function pass(ticks: number, each = () => {}) {
  for (let passed = 0; passed < ticks; passed += 5) {
    each();
    tick(5 - (Game.time % 5));
    load<typeof Mail>('runtime/mail').sendMail();
  }
}

describe('runtime/journal', () => {
  useGame();

  it('prints and mails HTML as text, without entities that a server which escapes would show', () => {
    journal().alert('attack', '<script>alert(1)</script> & <b>');
    pass(5);
    expect(printed).to.eql(['‹script›alert(1)‹/script› & ‹b›']).and.eql(mailed);
  });

  it('leaves other text as it is, and keeps it over a global reset', () => {
    journal().log('base', 'Spawn "Küche 基地" is 50% full');
    globalReset();
    expect(printed).to.eql(['Spawn "Küche 基地" is 50% full']).and.eql(texts());
  });

  it('stays small, and keeps what is rare, however many entries come', () => {
    journal().log('loss', 'The colony W1N1 is lost.');
    journal().log('deal', 'W2N1 buys 5 U.');
    for (let i = 0; i < 300; i++) {
      journal().log('deal', `W1N1 sells ${i} H.`);
      journal().log('error', `Fault${i} ${'x'.repeat(5000)}`);
    }
    const sales = journal()
      .allEntries()
      .filter(({ text }) => text.includes('sells'));

    expect(JSON.stringify(Memory.picket.journal).length).to.be.below(24_000);
    expect(texts()).to.include.members(['The colony W1N1 is lost.', 'W2N1 buys 5 U.', 'W1N1 sells 299 H.']);
    expect(sales.reduce((sum, { earlier = 0 }) => sum + earlier + 1, 0)).to.equal(300);
  });

  it('goes on from damaged entries', () => {
    Memory.picket.journal = { 1: null, 2: 7, 3: { kind: 'deal' }, x: [], 4: { kind: 'gossip', text: '' } };
    tick();
    loadMemory();
    journal().log('base', 'Whole');
    const [notice, ...rest] = texts();
    expect(notice).to.match(/^Damaged entries are dropped.* journal/);
    expect(rest).to.eql(['Whole']);
  });

  describe('mail', () => {
    it('holds only what needs the player, once, and what comes together in one message', () => {
      journal().log('level', 'Quiet');
      journal().alert('attack', 'First');
      journal().alert('nuke', 'Second');
      globalReset();
      pass(50);
      expect(mailed).to.eql(['Second\nFirst']);
    });

    it('is not flooded by a rival, whose flood holds back no other kind', () => {
      let count = 0;
      for (let round = 0; round < 200; round++) {
        journal().alert('attack', `W1N1 is under attack by Eve, with ${count++} creeps.`);
        tick(45);
        pass(5);
      }
      expect(mailed).to.have.length(6);
      expect(Math.max(...mailed.map(({ length }) => length))).to.be.at.most(500);
      expect(mailed[5]).to.match(/bot\.log\(\) has \d+ more/);

      journal().alert('loss', 'The colony W1N1 is lost.');
      pass(5);
      expect(mailed[6]).to.equal('The colony W1N1 is lost.');
    });
  });
});
