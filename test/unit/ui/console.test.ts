import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import sinon from 'sinon';
import type * as Store from '../../../src/planner/store';
import type * as Settings from '../../../src/runtime/settings/settings';
import type * as Console from '../../../src/ui/console';
import { addRoom, globalReset, replaceMemory, tick, useGame } from '../support/game';
import { load } from '../support/heap';

declare const bot: Record<string, (...args: unknown[]) => string>;

const install = () => load<typeof Console>('ui/console').installConsole();
const settings = () => load<typeof Settings>('runtime/settings/settings');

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

  const addColony = () => {
    const room = addRoom();
    Object.assign(room, { controller: { my: true, level: 1, pos: { x: 20, y: 20, roomName: room.name } } });
    tick();
    Game.map.describeExits = name => (name.startsWith('W') ? { 1: 'W1N1' } : null) as ExitsInformation;
    return room;
  };

  it('refuses an argument that a command has no use for, and changes nothing', () => {
    expect(bot.ally('Ada', true, 'W7N3')).to.equal(
      'bot.ally(name, [false]) has no use for "W7N3". Nothing was changed.',
    );
    for (const name of Object.keys(bot).filter(other => !['toString', 'show'].includes(other)))
      expect(bot[name]('W7N3', false, 1, 2, 'more'), name).to.include('has no use for');
    for (const name of ['help', 'ledger', 'mines', 'profile', 'report'])
      expect(bot[name]('W7N3'), name).to.include('has no use for "W7N3"');
    expect(Memory.picket).to.have.keys('version');
  });

  it("sets a room's own value, which falls back to the empire's", () => {
    addColony();
    bot.set('barrierHits', 2e6);
    expect(bot.set('barrierHits', 5e5, 'w1n1')).to.equal('barrierHits = 500000 in W1N1');
    expect([bot.get('barrierHits'), bot.get('barrierHits', 'W2N2')]).to.eql([
      'barrierHits = 2000000',
      'barrierHits = 2000000 in W2N2',
    ]);
    expect(bot.settings()).to.include('barrierHits = 500000 in W1N1 (from the console)');
    expect(bot.set('barrierHits', undefined, 'W1N1')).to.equal('barrierHits = 2000000 in W1N1');
  });

  it('refuses a wrong room, scope, amount or position, and changes nothing', () => {
    addColony();
    const answers = {
      'no room "junk"': bot.set('labs', false, 'junk'),
      'for the whole empire': bot.set('allies', [], 'W1N1'),
      'for one room': bot.set('anchor', [20, 20]),
      'from 0 to 49': bot.set('anchor', [20, 50], 'W1N1'),
      'no resource "gold"': bot.set('stock', { gold: 5 }),
      'a whole amount': bot.set('stock', { H: -5 }),
      'at most 100 characters': bot.set('sign', 'x'.repeat(101)),
      'x and y': bot.rally('W2N2', 20),
      "the room's edge": bot.rally('W2N2', 0, 20),
      "'force', 'forbid'": bot.remote('W2N2'),
      'not a room of yours': bot.pause('W2N2'),
      'no creep, room, mission, order or flag': bot.why('nobody'),
    };
    for (const [reason, answer] of Object.entries(answers)) expect(answer).to.include(reason);
    expect(
      [Memory.picket.settings, Memory.picket.roomSettings, Memory.picket.rallyPoints].map(table => table ?? {}),
    ).to.eql([{}, {}, {}]);
  });

  it('has every command and setting on the console page', () => {
    const page = readFileSync('docs/console.md', 'utf8');
    for (const name of Object.keys(bot).filter(other => other !== 'toString')) expect(page).to.include(`bot.${name}(`);
    for (const name of Object.keys(settings().SETTINGS)) expect(page).to.include(`\`${name}\``);
  });

  it('normalises the names in a list', () => {
    addColony();
    expect(bot.set('avoided', ['w7n4', ' W07N4', 'W2N2'])).to.equal('avoided = ["W7N4","W2N2"]');
    expect(bot.set('allies', [' Ada '])).to.equal('allies = ["Ada"]');
    expect(bot.set('released', ['xgh2o', 'Power'])).to.equal('released = ["XGH2O","power"]');
    expect(bot.show('Plan')).to.equal('overlays = ["plan"]');
    expect(bot.avoid('w3n3')).to.equal('No creep will enter W3N3.');
  });

  it('refuses a name that would have no effect', () => {
    addColony();
    expect(bot.set('avoided', ['W7N4', 'junk'])).to.include('"junk" is not a room');
    expect(bot.set('avoided', ['E99S99'])).to.include('no room "E99S99" in this world');
    expect(bot.set('avoided', ['w1n1'])).to.include('W1N1 is yours');
    expect(bot.set('allies', ['Ada, Bo'])).to.include('each name by itself');
    expect(bot.set('allies', [''])).to.include("not a player's name");
    expect(bot.set('released', ['gold'])).to.include('no resource "gold"');
    expect(Memory.picket.settings ?? {}).to.deep.equal({});
  });

  describe('rebuild', () => {
    const statusOf = (room: string) => load<typeof Store>('planner/store').statusOf(room);

    it('orders a fresh plan, and removes no site yet', () => {
      const remove = sinon.fake();
      addColony().add(FIND_MY_CONSTRUCTION_SITES, 12, 10, { structureType: 'tower', remove });

      expect(bot.rebuild('W1N1')).to.include('W1N1 will be planned afresh');

      expect(statusOf('W1N1')).to.deep.include({ proposal: {}, rebuilding: undefined });
      expect(remove.callCount).to.equal(0);
    });

    it('starts nothing when it is told to cancel', () => {
      addColony();
      expect(bot.rebuild('W1N1', false)).to.equal('W1N1 is not being rebuilt.');
      expect(bot.rebuild('W1N1', 'no')).to.include('not "no"');
      expect(statusOf('W1N1')).to.deep.equal({});
    });

    it('refuses a room that is not ours, and lists ours', () => {
      addColony();
      expect(bot.rebuild('W2N2')).to.equal('W2N2 is not a room of yours. You have: W1N1.');
      expect(bot.rebuild()).to.include('There is no room');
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
