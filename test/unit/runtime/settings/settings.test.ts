import { expect } from 'chai';
import type * as Settings from '../../../../src/runtime/settings/settings';
import { globalReset, useGame } from '../../support/game';
import { load } from '../../support/heap';

const settings = () => load<typeof Settings>('runtime/settings/settings');

describe('runtime/settings/settings', () => {
  useGame();

  it('gives every setting a description, and a default that it accepts', () => {
    const { SETTINGS, setting } = settings();
    for (const name of Object.keys(SETTINGS) as Settings.SettingName[]) {
      expect(SETTINGS[name].description, name).not.to.equal('');
      expect(SETTINGS[name].accepts(setting(name)), name).to.equal(true);
    }
  });

  it('starts with no allies and no overlays', () => {
    expect([settings().setting('allies'), settings().setting('overlays')]).to.deep.equal([[], []]);
  });

  it('keeps a change, a false one too, over a global reset', () => {
    settings().changeSetting('allies', ['Ada']);
    settings().changeSetting('safeMode', false);
    globalReset();
    expect([settings().setting('allies'), settings().setting('safeMode')]).to.deep.equal([['Ada'], false]);
  });

  it('goes back to the default, and then stores nothing', () => {
    settings().changeSetting('safeMode', false);
    settings().changeSetting('safeMode', undefined);
    globalReset();
    expect(settings().setting('safeMode')).to.equal(true);
    expect(Memory.picket.settings).to.deep.equal({});
  });

  it('takes the default in place of a stored value of the wrong type', () => {
    for (const wrong of ['Ada', ['Ada', null], null, 0]) {
      Memory.picket.settings = { allies: wrong, safeMode: wrong };
      expect([settings().setting('allies'), settings().setting('safeMode')]).to.deep.equal([[], true]);
    }
  });

  it('knows its own names only', () => {
    expect(['allies', 'Allies', 'toString', undefined].filter(settings().isSettingName)).to.deep.equal(['allies']);
  });
});
