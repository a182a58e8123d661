import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import type * as Tactics from '../../../src/combat/tactics';
import { addCreep, addHostile, unitOf } from '../support/colony';
import { addRoomWithFoe, tickWithThreats, times } from '../support/fight';
import { useGame } from '../support/game';
import { load } from '../support/heap';

const tactics = () => load<typeof Tactics>('combat/tactics');

describe('combat/tactics', () => {
  useGame();
  let room: ReturnType<typeof addRoomWithFoe>;
  beforeEach(() => {
    room = addRoomWithFoe();
  });

  const member = (parts: BodyPartConstant[], name = 'Ann', x = 20) => addCreep(room, name, { x, y: 20, parts });
  const squad = () => (tickWithThreats(), Object.keys(Game.creeps).map(unitOf));

  describe('mustRetreat', () => {
    const mustRetreat = () => tactics().mustRetreat(squad());

    it('stays with no enemy in reach, and gives way to a stronger one that has come near', () => {
      member(times(2, RANGED_ATTACK, MOVE));
      const enemy = addHostile(room, 30, 20, times(20, RANGED_ATTACK, MOVE));
      expect(mustRetreat()).to.equal(false);
      enemy.pos.x = 23;
      expect(mustRetreat()).to.equal(true);
    });

    it('stays against a weaker one', () => {
      member(times(20, RANGED_ATTACK, MOVE));
      addHostile(room, 22, 20, times(2, RANGED_ATTACK, MOVE));
      expect(mustRetreat()).to.equal(false);
    });

    it('stays once a healer makes up for the damage', () => {
      member(times(3, RANGED_ATTACK, MOVE));
      addHostile(room, 23, 20, times(20, RANGED_ATTACK, MOVE));
      expect(mustRetreat()).to.equal(true);
      member(times(25, MOVE, HEAL), 'Bob', 19);
      expect(mustRetreat()).to.equal(false);
    });
  });

  it('keeps a shooter out of the reach of melee that can take a step', () => {
    member([RANGED_ATTACK, MOVE]);
    addHostile(room, 25, 20, [ATTACK, MOVE]);
    const { range, shunned } = tactics().stanceAt(squad(), tileAt(25, 20));
    expect([range, shunned?.has(tileAt(22, 20)), shunned?.has(tileAt(23, 20))]).to.eql([3, false, true]);
  });
});
