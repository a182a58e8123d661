import { expect } from 'chai';
import type * as Battle from '../../../src/combat/battle';
import type * as Fight from '../../../src/combat/fight';
import type * as Fighters from '../../../src/combat/fighters';
import { tileAt } from '../../../src/grid/tile';
import { addColony, addCreep, addHostile, colonyOf, unitOf } from '../support/colony';
import { addRoomWithFoe, tickWithThreats, times } from '../support/fight';
import { useGame } from '../support/game';
import { load } from '../support/heap';

describe('combat/fight', () => {
  useGame();
  let room: ReturnType<typeof addRoomWithFoe>;
  beforeEach(() => {
    room = addRoomWithFoe();
  });

  const member = (parts: BodyPartConstant[], name = 'Ann', x = 20) => addCreep(room, name, { x, y: 20, parts });

  const hostileOf = (creep: object) =>
    load<typeof Fighters>('combat/fighters')
      .hostilesIn(room)
      .find(hostile => hostile.creep === creep);

  /** One tick of all our creeps as a team. `engage` is called in that tick. */
  function fight(engage: () => Partial<Fight.Engagement> | void = () => {}) {
    tickWithThreats();
    const team = Object.keys(Game.creeps).map(unitOf);
    load<typeof Fight>('combat/fight').fight(team, { isTarget: () => true, ...engage() });
  }

  it('has all shoot at the enemy that they can kill soonest together', () => {
    const members = [member([RANGED_ATTACK, MOVE]), member([RANGED_ATTACK, MOVE], 'Bob', 21)];
    addHostile(room, 17, 20, times(3, ATTACK));
    const shared = addHostile(room, 23, 20, times(4, ATTACK));
    fight();
    expect(members.map(({ rangedAttack }) => rangedAttack.args)).to.eql([[[shared]], [[shared]]]);
  });

  it('shoots only at what the engagement allows each member', () => {
    const members = [member([RANGED_ATTACK, MOVE]), member([RANGED_ATTACK, MOVE], 'Bob', 21)];
    const [, allowed] = [addHostile(room, 23, 19, [ATTACK]), addHostile(room, 23, 20, times(9, ATTACK))];
    fight(() => ({ isTarget: ({ creep }, { name }) => creep.id === allowed.id && name === 'Ann' }));
    expect(members.map(({ rangedAttack }) => rangedAttack.args)).to.eql([[[allowed]], []]);
  });

  it('never strikes first at another player, whatever the engagement allows', () => {
    const creep = member([RANGED_ATTACK, MOVE]);
    addHostile(room, 23, 20, [ATTACK], 'Stranger');
    fight();
    expect(creep.rangedAttack.callCount).to.equal(0);
  });

  it("prefers the towers' target to the team's focus, and that to its own choice", () => {
    ({ room } = addColony());
    const creep = member([RANGED_ATTACK, MOVE]);
    const [weakest, focus, target] = [1, 2, 3].map(size => addHostile(room, 23, 18 + size, times(size, ATTACK)));
    fight();
    fight(() => ({ focus: hostileOf(focus) }));
    fight(() => {
      load<typeof Battle>('combat/battle').setBattle(colonyOf(), { target: hostileOf(target) });
      return { focus: hostileOf(focus) };
    });
    expect(creep.rangedAttack.args).to.eql([[weakest], [focus], [target]]);
  });

  it('strikes a far stronger melee creep only from a rampart, where it is not hit back', () => {
    const creep = member([ATTACK, MOVE]);
    const hostile = addHostile(room, 21, 20, times(20, ATTACK));
    const careful = () => ({ avoidsHitBack: true as const });
    fight(careful);
    expect(creep.attack.args).to.eql([]);
    room.build(STRUCTURE_RAMPART, 20, 20, { my: true });
    fight(careful);
    expect(creep.attack.args).to.eql([[hostile]]);
  });

  it('gives no shot to a member that heals from afar, which the game would refuse', () => {
    const healer = member([RANGED_ATTACK, HEAL, HEAL, MOVE]);
    const patient = Object.assign(member(times(5, MOVE), 'Bob', 17), { hits: 100 });
    addHostile(room, 23, 20, [WORK]);
    fight();
    expect([healer.rangedHeal.args, healer.rangedAttack.args]).to.eql([[[patient]], []]);
  });

  it("breaks the objective's rampart first", () => {
    const creep = member([ATTACK, MOVE]);
    room.build(STRUCTURE_SPAWN, 21, 20, { my: false });
    const rampart = room.build(STRUCTURE_RAMPART, 21, 20, { my: false });
    fight(() => ({ objective: { room: room.name, tile: tileAt(21, 20) } }));
    expect(creep.attack.args).to.eql([[rampart]]);
  });
});
