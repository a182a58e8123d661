import { expect } from 'chai';
import { hostilesIn } from '../../../src/combat/fighters';
import { batter, strike } from '../../../src/combat/strike';
import { addCreep, addHostile, unitOf } from '../support/colony';
import { times } from '../support/fight';
import { addRoom, tick, useGame } from '../support/game';

describe('combat/strike', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  let creep: ReturnType<typeof addCreep>;

  beforeEach(() => {
    room = Object.assign(addRoom(), { controller: { my: true } });
    creep = addCreep(room, 'Ann', { x: 20, y: 20, parts: [ATTACK, RANGED_ATTACK, WORK, MOVE] });
  });

  const enemy = (x: number, y = 20, size = 5) => addHostile(room, x, y, times(size, ATTACK));

  /** The targets of each intent that was given. */
  const blows = () =>
    Object.fromEntries(
      (['attack', 'rangedAttack', 'rangedMassAttack', 'dismantle'] as const)
        .filter(name => creep[name].called)
        .map(name => [name, creep[name].args.flat()]),
    );

  function struck(focus?: object) {
    tick();
    const hostiles = hostilesIn(room);
    strike(
      unitOf('Ann'),
      hostiles,
      hostiles.find(hostile => hostile.creep === focus),
    );
    return blows();
  }

  it('does nothing with nobody in reach', () => {
    enemy(24);
    expect(struck()).to.eql({});
  });

  it('strikes the weakest that each weapon reaches, and counts its rampart', () => {
    const [beside, weak] = [enemy(21), enemy(23, 20, 2), enemy(17, 20, 1)];
    room.build(STRUCTURE_RAMPART, 17, 20);
    expect(struck(weak)).to.eql({ attack: [beside], rangedAttack: [weak] });
  });

  it('shoots the weakest with no focus, and with one out of reach', () => {
    const [, weak, , far] = [enemy(23), enemy(23, 21, 2), enemy(17, 20, 1), enemy(30)];
    room.build(STRUCTURE_RAMPART, 17, 20);
    expect(struck(far)).to.eql({ rangedAttack: [weak] });
  });

  it('shoots at the focus, though another is weaker and a mass attack would do more', () => {
    const [focus] = [enemy(22), enemy(22, 21, 1), enemy(22, 19)];
    expect(struck(focus)).to.eql({ rangedAttack: [focus] });
  });

  it('uses a mass attack when that does more', () => {
    for (const y of [19, 20, 21]) enemy(22, y);
    expect(struck()).to.eql({ rangedMassAttack: [] });
  });

  for (const [what, addFriend] of Object.entries({
    "beside an ally's creep": () => addHostile(room, 17, 20, [MOVE], 'Friend'),
    'beside a caravan': () => addHostile(room, 17, 20, [MOVE], 'Screeps'),
    "in an ally's room": () => Object.assign(room, { controller: { owner: { username: 'Friend' } } }),
  }))
    it(`uses no mass attack ${what}`, () => {
      Memory.picket.settings = { allies: ['Friend'], seize: true };
      const [first] = [19, 20, 21].map(y => enemy(22, y));
      addFriend();
      expect(struck()).to.eql({ rangedAttack: [first] });
    });

  it('uses on a structure only the weapons that no creep is in reach of', () => {
    const wall = room.build(STRUCTURE_WALL, 21, 20);
    enemy(17);
    tick();
    batter(unitOf('Ann'), wall as never, hostilesIn(room));
    expect(blows()).to.eql({ dismantle: [wall], attack: [wall] });
  });

  it('takes an enemy in our safe mode to be unarmed, until that is about to end', () => {
    enemy(22, 20, 1);
    const parts = [1000, 50].map(safeMode => {
      Object.assign(room, { controller: { my: true, safeMode } });
      tick();
      return hostilesIn(room)[0].body[0].type;
    });
    expect(parts).to.eql([MOVE, ATTACK]);
  });
});
