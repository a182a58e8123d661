import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import type * as Access from '../../../src/logistics/access';
import type * as Fetch from '../../../src/logistics/fetch';
import type * as Trips from '../../../src/logistics/trips';
import type * as Tracker from '../../../src/threat/tracker';
import { addColony, addCreep, addHostile, addStore, colonyOf, unitOf } from '../support/colony';
import { tick, useGame } from '../support/game';
import { load } from '../support/heap';

const REMOTE_SOURCE = { room: 'W2N1', tile: tileAt(25, 25) };
const STORAGE = { room: 'W1N1', tile: tileAt(23, 23) };

describe('logistics/access', () => {
  useGame();
  let room: ReturnType<typeof addColony>['room'];

  beforeEach(() => {
    ({ room } = addColony());
    for (let x = 20; x <= 30; x++)
      for (let y = 20; y <= 30; y++)
        if ([x, y].some(at => at === 20 || at === 30)) room.build(STRUCTURE_RAMPART, x, y, { my: true });
    Object.assign(room, { storage: addStore(room, STRUCTURE_STORAGE, 23, 23, 1e6, { energy: 1e5 }) });
    addCreep(room, 'Ann', { x: 29, y: 29, memory: { role: 'hauler' } });
  });

  function look() {
    tick();
    load<typeof Tracker>('threat/tracker').trackThreats();
  }

  function isBarredFrom(place: typeof STORAGE) {
    look();
    return load<typeof Access>('logistics/access').isBarredFrom(unitOf('Ann'), colonyOf(), place);
  }

  it('bars a hauler that a lockdown shuts in from other rooms, and not from the storage', () => {
    addHostile(room, 8, 25, [RANGED_ATTACK, MOVE]);
    expect([REMOTE_SOURCE, STORAGE].map(isBarredFrom)).to.eql([true, false]);
  });

  it('lets a hauler go to other rooms past a hostile that closes only its own exit', () => {
    addHostile(room, 2, 25, [RANGED_ATTACK, MOVE]);
    expect(isBarredFrom(REMOTE_SOURCE)).to.equal(false);
  });

  it('turns a worker from a shelter outside the wall to the storage when a lockdown begins', () => {
    room.build(STRUCTURE_RAMPART, 33, 33, { my: true });
    room.add(FIND_DROPPED_RESOURCES, 33, 33, { resourceType: RESOURCE_ENERGY, amount: 1000 });
    function boundFor() {
      look();
      load<typeof Fetch>('logistics/fetch').fetchEnergy(unitOf('Ann'), colonyOf());
      return load<typeof Trips>('logistics/trips').tripOf(unitOf('Ann'), colonyOf())?.offer?.tile;
    }
    expect(boundFor()).to.equal(tileAt(33, 33));
    addHostile(room, 8, 25, [RANGED_ATTACK, MOVE]);
    expect(boundFor()).to.equal(STORAGE.tile);
  });
});
