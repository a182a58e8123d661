import { expect } from 'chai';
import { changeSetting } from '../../../src/runtime/settings/settings';
import { hostileCreepsIn, foreignCreepsIn } from '../../../src/world/hostiles';
import { addRoom, tick, useGame } from '../support/game';

describe('world/hostiles', () => {
  useGame();

  it('takes an ally, in any letter case, for a stranger but not an enemy', () => {
    const room = addRoom();
    const creeps = ['Ada', 'Adam', 'Invader'].map(username =>
      room.add(FIND_HOSTILE_CREEPS, 5, 5, { owner: { username } }),
    );
    changeSetting('allies', ['aDA']);
    tick();

    expect(foreignCreepsIn(room)).to.deep.equal(creeps);
    expect(hostileCreepsIn(room)).to.deep.equal(creeps.slice(1));
  });
});
