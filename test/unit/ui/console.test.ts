import { expect } from 'chai';
import sinon from 'sinon';
import type * as Store from '../../../src/planner/store';
import type * as Settings from '../../../src/runtime/settings';
import type * as Console from '../../../src/ui/console';
import { addRoom, globalReset, replaceMemory, tick, useGame } from '../support/game';
import { load } from '../support/heap';

declare const bot: Record<string, (...args: unknown[]) => string>;

const install = () => load<typeof Console>('ui/console').installConsole();
const settings = () => load<typeof Settings>('runtime/settings');

describe('ui/console', () => {
  useGame();
  beforeEach(install);

  it('lists every command for bot.help(), and for a bare bot', () => {
    const listed = bot.help().match(/(?<=^bot\.)\w+/gm);
    expect(listed).to.have.members(Object.keys(bot).filter(name => name !== 'toString'));
    expect(String(bot as unknown)).to.equal(bot.help());
  });

  it('lists every setting with its value and description', () => {
    for (const [name, { initial, description }] of Object.entries(settings().SETTINGS)) {
      expect(bot.settings()).to.include(`${name} = ${JSON.stringify(initial)}: ${description}`);
    }
  });

  it('changes a setting, which outlasts a global reset', () => {
    expect(bot.set('allies', ['Ada'])).to.equal('allies = ["Ada"]');
    globalReset();
    install();
    expect(bot.get('allies')).to.equal('allies = ["Ada"]');
    expect(settings().setting('allies')).to.deep.equal(['Ada']);
  });

  it('goes back to the default when given no value', () => {
    expect([bot.set('safeMode', false), bot.set('safeMode')]).to.deep.equal(['safeMode = false', 'safeMode = true']);
  });

  it('refuses a value of the wrong type, says what it takes, and keeps the old one', () => {
    bot.set('allies', ['Ada']);
    for (const wrong of ['Bo', ['Bo', 1], null, () => 1])
      expect(bot.set('allies', wrong)).to.include('a list of names');
    expect(bot.set('safeMode', 'false')).to.equal('safeMode must be true or false, not "false".');
    expect(Memory.picket.settings).to.deep.equal({ allies: ['Ada'] });
  });

  it('lists the settings when the name is unknown, and stores nothing', () => {
    for (const answer of [bot.get('alies'), bot.get(), bot.set('alies', []), bot.set('constructor', true)]) {
      expect(answer).to.match(/^There is no setting .*allies/);
    }
    expect(Memory.picket.settings ?? {}).to.deep.equal({});
  });

  it('names the nearest setting', () => {
    expect(bot.set('safemod', true)).to.include('The nearest is "safeMode"');
  });

  it('shows overlays, and with no name hides them', () => {
    bot.show('transform', 'regions');
    expect(settings().setting('overlays')).to.deep.equal(['transform', 'regions']);
    bot.show();
    expect(settings().setting('overlays')).to.deep.equal([]);
  });

  it('lists the overlays when one is unknown, and changes nothing', () => {
    bot.show('regions');
    expect(bot.show('transform', 'region')).to.match(/^There is no overlay "region".*regions/);
    expect(settings().setting('overlays')).to.deep.equal(['regions']);
  });

  it('refuses the same through bot.set', () => {
    expect(bot.set('overlays', ['typo'])).to.equal(bot.show('typo'));
    expect(bot.set('overlays', 'plan')).to.include('a list of names');
    expect(settings().setting('overlays')).to.deep.equal([]);
  });

  describe('rebuild', () => {
    const statusOf = (room: string) => load<typeof Store>('planner/store').statusOf(room);

    it("orders a fresh plan, and removes every site but a spawn's", () => {
      const room = Object.assign(addRoom(), { controller: { my: true } });
      const [spawn, tower] = [sinon.fake(), sinon.fake()];
      room.add(FIND_MY_CONSTRUCTION_SITES, 10, 10, { structureType: 'spawn', remove: spawn });
      room.add(FIND_MY_CONSTRUCTION_SITES, 12, 10, { structureType: 'tower', remove: tower });
      tick();

      expect(bot.rebuild('W1N1')).to.include('W1N1 will be planned afresh');

      expect(statusOf('W1N1')).to.deep.equal({ scores: {}, rebuilding: true });
      expect([spawn.callCount, tower.callCount]).to.deep.equal([0, 1]);
    });

    it('refuses a room that is not ours, and lists ours', () => {
      Object.assign(addRoom(), { controller: { my: true } });
      Object.assign(addRoom('W2N2'), { controller: { my: false } });
      tick();

      for (const name of ['W2N2', 'W9N9', undefined])
        expect(bot.rebuild(name)).to.match(/is not a room of yours\. You have: W1N1\.$/);
      expect(Memory.picket.plans ?? {}).to.deep.equal({});
    });
  });

  it('works just after Memory is wiped', () => {
    replaceMemory({});
    expect(bot.set('safeMode', false)).to.equal('safeMode = false');
  });

  it('keeps HTML in a name as text, and stores the name as it was typed', () => {
    expect(bot.set('allies', ['<b>Ada']))
      .to.include('Ada')
      .and.not.match(/[<>]/);
    expect(settings().setting('allies')).to.deep.equal(['<b>Ada']);
  });
});
