import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import type * as Prey from '../../../src/squad/prey';
import type * as Tactics from '../../../src/combat/tactics';
import type * as FirstStrike from '../../../src/threat/first-strike';
import { addCreep, addHostile, unitOf } from '../support/colony';
import { tickWithThreats, times } from '../support/fight';
import { addRoom, useGame } from '../support/game';
import { load } from '../support/heap';

const tactics = () => load<typeof Tactics>('combat/tactics');
const prey = () => load<typeof Prey>('squad/prey');

describe('squad/tactics and squad/prey', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  beforeEach(() => {
    room = addRoom();
    load<typeof FirstStrike>('threat/first-strike').noteFoe('Enemy');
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

  describe('useWeapons', () => {
    it('has all shoot at the enemy that they can kill soonest together', () => {
      const members = [member([RANGED_ATTACK, MOVE]), member([RANGED_ATTACK, MOVE], 'Bob', 21)];
      addHostile(room, 17, 20, times(3, ATTACK));
      const shared = addHostile(room, 23, 20, times(4, ATTACK));
      tactics().useWeapons(squad(), undefined, false);
      expect(members.map(({ rangedAttack }) => rangedAttack.args)).to.eql([[[shared]], [[shared]]]);
    });

    it('starts no fight with a keeper or a worker on the march', () => {
      const creep = member([RANGED_ATTACK, MOVE]);
      addHostile(room, 23, 20, [ATTACK], 'Source Keeper');
      addHostile(room, 17, 20, [WORK, CARRY]);
      tactics().useWeapons(squad(), undefined, true);
      expect(creep.rangedAttack.callCount).to.equal(0);
      tactics().useWeapons(squad(), undefined, false);
      expect(creep.rangedAttack.callCount).to.equal(1);
    });

    it("breaks the objective's rampart first, and wastes no blow on a creep under one", () => {
      const creep = member([ATTACK, MOVE]);
      room.build(STRUCTURE_SPAWN, 21, 20, { my: false });
      const [rampart] = [21, 19].map(x => room.build(STRUCTURE_RAMPART, x, 20, { my: false }));
      addHostile(room, 19, 20, [ATTACK]);
      tactics().useWeapons(squad(), { room: room.name, tile: tileAt(21, 20) }, false);
      expect(creep.attack.args).to.eql([[rampart]]);
    });
  });

  it('keeps a shooter out of the reach of melee that can take a step', () => {
    member([RANGED_ATTACK, MOVE]);
    addHostile(room, 25, 20, [ATTACK, MOVE]);
    const { range, shunned } = tactics().stanceAt(squad(), tileAt(25, 20));
    expect([range, shunned?.has(tileAt(22, 20)), shunned?.has(tileAt(23, 20))]).to.eql([3, false, true]);
  });

  describe('prey', () => {
    const preyFor = (kind: 'attack' | 'hold') => prey().preyOf(squad(), { kind, failures: [] });
    beforeEach(() => void member([ATTACK, MOVE]));

    it('goes for the nearest fighter before any worker, and for none on a rampart', () => {
      expect(preyFor('attack')).to.equal(undefined);
      addHostile(room, 21, 20, [WORK, CARRY]);
      expect(preyFor('attack')).to.equal(tileAt(21, 20));
      for (const x of [45, 40, 30]) addHostile(room, x, 20, [ATTACK]);
      room.build(STRUCTURE_RAMPART, 30, 20, { my: false });
      expect(preyFor('attack')).to.equal(tileAt(40, 20));
    });

    it("leaves the mineral's keeper alone when it holds a room for the miners", () => {
      Memory.picket.intel = { W1N1: { sources: [tileAt(40, 40)], seen: Game.time } };
      addHostile(room, 22, 20, [ATTACK], 'Source Keeper');
      addHostile(room, 41, 41, [ATTACK], 'Source Keeper');
      expect([preyFor('attack'), preyFor('hold')]).to.eql([tileAt(22, 20), tileAt(41, 41)]);
    });

    it('waits by the lair that spawns next', () => {
      room.build(STRUCTURE_KEEPER_LAIR, 10, 10, { ticksToSpawn: 200 });
      room.build(STRUCTURE_KEEPER_LAIR, 40, 40, { ticksToSpawn: 20 });
      room.build(STRUCTURE_KEEPER_LAIR, 30, 30);
      const place = prey().waitingPlaceOf(squad()[0], { kind: 'attack', failures: [] });
      expect(place).to.eql({ room: 'W1N1', tile: tileAt(40, 40), range: 4 });
    });
  });
});
