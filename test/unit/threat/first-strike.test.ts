import { expect } from 'chai';
import type * as Fighters from '../../../src/combat/fighters';
import type * as Strike from '../../../src/combat/strike';
import type * as FirstStrike from '../../../src/threat/first-strike';
import { addColony, addCreep, addHostile, unitOf } from '../support/colony';
import { addRoom, tick, useGame } from '../support/game';
import { load } from '../support/heap';

const firstStrike = () => load<typeof FirstStrike>('threat/first-strike');

describe('threat/first-strike', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  let guard: ReturnType<typeof addCreep>;

  beforeEach(() => {
    room = addRoom('W2N1');
    guard = Object.assign(addCreep(room, 'Ann', { x: 20, y: 20, parts: [RANGED_ATTACK, MOVE] }), { my: true });
  });

  function shoots(beforehand = () => {}) {
    guard.rangedAttack.resetHistory();
    tick();
    firstStrike().watchRivals();
    beforehand();
    load<typeof Strike>('combat/strike').strike(
      unitOf('Ann'),
      load<typeof Fighters>('combat/fighters').hostilesIn(room),
    );
    return guard.rangedAttack.called || guard.rangedMassAttack.called;
  }

  const fighter = (owner = 'Eve', x = 21) => addHostile(room, x, 20, [ATTACK, MOVE], owner);
  const attackBy = ({ id }: { id: string }) => ({
    event: EVENT_ATTACK,
    objectId: id,
    data: { targetId: guard.id, attackType: 1 },
  });

  it("spares a player's fighter in a room that is not ours, but no invader", () => {
    fighter();
    expect(shoots()).to.equal(false);
    fighter('Invader');
    expect(shoots()).to.equal(true);
  });

  const LEAVES = {
    'we have reserved the room': { intel: { W2N1: { sources: [], heldUntil: 100 } } },
    'seize is on': { settings: { seize: true } },
    'the remote is forced': { settings: { forcedRemotes: ['W2N1'] } },
  };
  for (const [leave, memory] of Object.entries(LEAVES))
    it(`strikes first where ${leave}`, () => {
      fighter();
      Object.assign(Memory.picket, memory);
      expect(shoots()).to.equal(true);
    });

  it('strikes first for as long as an order is for the room', () => {
    fighter();
    expect([shoots(() => firstStrike().orderCleared('W2N1')), shoots()]).to.eql([true, false]);
  });

  it('strikes back at a player who has attacked us, for a while', () => {
    room.events = [attackBy(fighter())];
    expect(shoots()).to.equal(true);
    room.events = [];
    tick(4000);
    expect(shoots()).to.equal(true);
    tick(1000);
    expect(shoots()).to.equal(false);
  });

  it('shoots back in a room of theirs, but takes no offence', () => {
    Object.assign(Memory.picket, { intel: { W2N1: { sources: [], reserver: 'Eve' } } });
    const attacker = fighter();
    room.events = [attackBy(attacker)];
    expect(shoots()).to.equal(true);
    expect(firstStrike().mayAttack('Eve', 'W2N1')).to.equal(false);
  });

  it('pursues a creep that has been in a colony', () => {
    const home = addColony().room;
    const { id } = addHostile(home, 1, 1, [CARRY, MOVE], 'Eve');
    shoots();
    Object.assign(addHostile(room, 21, 20, [CARRY, MOVE], 'Eve'), { id });
    expect(shoots()).to.equal(true);
  });

  it('uses no mass attack beside a bystander', () => {
    [19, 21].forEach(x => fighter('Invader', x));
    fighter('Eve', 22);
    shoots();
    expect([guard.rangedAttack.called, guard.rangedMassAttack.called]).to.eql([true, false]);
  });
});
