import { expect } from 'chai';
import type * as Lockdown from '../../../src/threat/lockdown';
import type * as Tracker from '../../../src/threat/tracker';
import { addColony, addHostile, addStore } from '../support/colony';
import { tick, useGame } from '../support/game';
import { load } from '../support/heap';

describe('threat/lockdown', () => {
  useGame();
  let room: ReturnType<typeof addColony>['room'];

  function isLockedAfter(ticks: number) {
    let isLocked = false;
    for (let i = 0; i < ticks; i++) {
      tick();
      load<typeof Tracker>('threat/tracker').trackThreats();
      isLocked = load<typeof Lockdown>('threat/lockdown').isInLockdown(room.name);
    }
    return isLocked;
  }

  const shot = (from: { id: string }, at: { id: string }) => ({
    event: EVENT_ATTACK,
    objectId: from.id,
    data: { targetId: at.id, damage: 10, attackType: EVENT_ATTACK_TYPE_RANGED },
  });

  beforeEach(() => {
    ({ room } = addColony());
    for (let x = 22; x <= 28; x++)
      for (let y = 22; y <= 28; y++)
        if ([x, y].some(at => at === 22 || at === 28)) room.build(STRUCTURE_RAMPART, x, y, { my: true });
  });

  it("begins when a player's fighter leaves its exit behind", () => {
    const raider = addHostile(room, 2, 25, [RANGED_ATTACK, MOVE]);
    expect(isLockedAfter(5)).to.equal(false);
    raider.pos.x = 5;
    expect(isLockedAfter(1)).to.equal(true);
  });

  it('begins at once for an NPC invader', () => {
    addHostile(room, 1, 25, [ATTACK, MOVE], 'Invader');
    expect(isLockedAfter(1)).to.equal(true);
  });

  it('does not begin for a creep that the towers kill in a few ticks', () => {
    addStore(room, STRUCTURE_TOWER, 24, 24, TOWER_CAPACITY, { energy: TOWER_CAPACITY });
    addHostile(room, 8, 25, [ATTACK, MOVE]);
    expect(isLockedAfter(1)).to.equal(false);
  });

  it('ends while hostiles shoot only one another or a road, and begins again when they shoot the wall', () => {
    const [gunner, friend] = [10, 11].map(x => addHostile(room, x, 25, [RANGED_ATTACK, MOVE]));
    room.events = [shot(gunner, friend), shot(friend, room.build(STRUCTURE_ROAD, 12, 25))];
    expect(isLockedAfter(110)).to.equal(false);

    room.events = [
      shot(
        gunner,
        room.find(FIND_STRUCTURES).find(({ structureType }) => structureType === STRUCTURE_RAMPART)!,
      ),
    ];
    expect(isLockedAfter(1)).to.equal(true);
  });
});
