import { expect } from 'chai';
import sinon from 'sinon';
import type * as Nukes from '../../../src/squad/nuking';
import { addColony } from '../support/colony';
import { addRoom, printed, tick, useGame } from '../support/game';
import { load } from '../support/heap';
import { play } from '../support/missions';

describe('squad/nuking', () => {
  useGame();
  before(() => void Object.assign(globalThis, { RoomPosition: class {} }));
  after(() => void Reflect.deleteProperty(globalThis, 'RoomPosition'));

  /** Whether a nuke is fired at a room that is in sight when Picket next runs, so many ticks after the order. */
  function isFiredAfter(ticks: number) {
    const launchNuke = sinon.fake.returns(OK);
    const store = { energy: NUKER_ENERGY_CAPACITY, G: NUKER_GHODIUM_CAPACITY };
    addColony().room.build(STRUCTURE_NUKER, 30, 30, { my: true, cooldown: 0, store, launchNuke });
    const target = Object.assign(addRoom('W2N1'), { controller: { owner: { username: 'Enemy' } } });
    target.build(STRUCTURE_SPAWN, 25, 25, { my: false, hits: SPAWN_HITS });
    const { orderNuke, nuking } = load<typeof Nukes>('squad/nuking');
    tick();
    orderNuke('W2N1');
    tick(ticks - 1);
    play([nuking]);
    return launchNuke.called;
  }

  it('fires once the room is in sight', () => {
    expect(isFiredAfter(1499)).to.equal(true);
  });

  it('drops an order that expired while Picket was not running', () => {
    expect(isFiredAfter(1500)).to.equal(false);
    expect(Memory.picket.nukeOrders).to.eql({});
    expect(printed.join()).to.include('The nuke on W2N1 is refused');
  });
});
