import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import type * as Relief from '../../../src/combat/relief';
import { addColony, addHostile } from '../support/colony';
import { tick, useGame } from '../support/game';
import { load } from '../support/heap';

describe('a relief squad', () => {
  useGame();
  const relief = () => load<typeof Relief>('combat/relief');

  function besieged(x: number, hasWall = true) {
    const { room } = addColony();
    for (let i = 20; hasWall && i <= 30; i++)
      for (const [a, b] of [
        [i, 20],
        [i, 30],
        [20, i],
        [30, i],
      ])
        room.build(STRUCTURE_RAMPART, a, b, { my: true });
    addHostile(room, x, 25, [RANGED_ATTACK, MOVE]);
    tick();
  }

  it('keeps out of the base, and off the side of the besiegers that faces it', () => {
    besieged(17);

    const shunned = relief().tilesInFrontOf('W1N1', tileAt(17, 25));

    expect(shunned).to.include.members([tileAt(18, 25), tileAt(25, 24)]);
    expect(shunned).not.to.include(tileAt(16, 25));
  });

  it('walks to the besiegers round the wall', () => {
    besieged(19);

    const walk = relief().walkToSiege('W1N1')!;

    expect(walk[tileAt(10, 25)]).to.equal(9);
    expect(walk[tileAt(31, 25)]).to.equal(22);
  });

  it('takes any side of hostiles that are far from the wall, or where there is none', () => {
    besieged(8);
    expect(relief().tilesInFrontOf('W1N1', tileAt(8, 25))).to.eql([]);

    besieged(17, false);
    expect(relief().tilesInFrontOf('W1N1', tileAt(17, 25))).to.eql([]);
  });
});
