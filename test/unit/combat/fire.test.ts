import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import type * as Fire from '../../../src/combat/fire';
import { addCreep, addHostile, unitOf } from '../support/colony';
import { tickWithThreats, times } from '../support/fight';
import { addRoom, useGame } from '../support/game';
import { load } from '../support/heap';

describe('combat/fire', () => {
  useGame();

  /** Whether a healer that bears three of the five defenders, and no more, may step up to them. */
  function mayStepUp(isWalled: boolean) {
    const room = addRoom();
    addCreep(room, 'Ann', { x: 18, y: 20, parts: [...times(25, MOVE), ...times(25, HEAL)] });
    for (let y = 18; y <= 22; y++) {
      addHostile(room, 20, y, [...times(13, ATTACK), MOVE]);
      if (isWalled) room.build(STRUCTURE_RAMPART, 20, y, { my: false, hits: 1e6, owner: { username: 'Enemy' } });
    }
    tickWithThreats();
    return !load<typeof Fire>('combat/fire')
      .hotTiles([unitOf('Ann')])
      .has(tileAt(19, 20));
  }

  it('counts only as many defenders as there are ramparts to strike from', () => {
    expect(mayStepUp(true)).to.equal(true);
  });

  it('counts all that could come beside it in the open', () => {
    expect(mayStepUp(false)).to.equal(false);
  });
});
