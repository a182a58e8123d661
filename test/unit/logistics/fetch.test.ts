import { expect } from 'chai';
import { xOf } from '../../../src/grid/tile';
import '../support/constants';
import { offerAt } from '../../../src/logistics/entries';
import type * as Fetch from '../../../src/logistics/fetch';
import type * as Matching from '../../../src/logistics/matching';
import type * as Trips from '../../../src/logistics/trips';
import { addColony, addCreep, addStore, colonyOf, unitOf } from '../support/colony';
import { tick, useGame } from '../support/game';
import { load } from '../support/heap';

const trips = () => load<typeof Trips>('logistics/trips');
const [NEAR, FAR] = [15, 30];

describe('logistics/fetch', () => {
  useGame();
  let room: ReturnType<typeof addColony>['room'];
  let builders: ReturnType<typeof addCreep>[];

  beforeEach(() => {
    ({ room } = addColony());
    const parts = [WORK, CARRY, CARRY, MOVE];
    builders = ['Ann', 'Bob'].map((name, i) => addCreep(room, name, { x: 10, y: 10 + i, parts, memory: {} }));
  });

  const pile = (x: number, amount: number) =>
    room.add(FIND_DROPPED_RESOURCES, x, 10, { resourceType: RESOURCE_ENERGY, amount });

  /** A tick in which these builders fetch energy. Gives the column of the place that each is then bound for. */
  function fetching(...names: string[]) {
    tick();
    return names.map(name => {
      const hasStock = load<typeof Fetch>('logistics/fetch').fetchEnergy(unitOf(name), colonyOf());
      const offer = trips().tripOf(unitOf(name), colonyOf())?.offer;
      return offer ? xOf(offer.tile) : hasStock ? 'loaded' : 'nothing';
    });
  }

  it('does not promise one pile to two builders, and each keeps to its own', () => {
    for (const x of [NEAR, FAR]) pile(x, 100);
    expect(fetching('Ann', 'Bob')).to.eql([NEAR, FAR]);
    expect(fetching('Bob', 'Ann')).to.eql([FAR, NEAR]);
  });

  it('sends both to a pile that has enough for both', () => {
    for (const x of [NEAR, FAR]) pile(x, 200);
    expect(fetching('Ann', 'Bob')).to.eql([NEAR, NEAR]);
  });

  it('lets the second wait at a promised pile if there is no other', () => {
    pile(NEAR, 100);
    expect(fetching('Ann', 'Bob')).to.eql([NEAR, NEAR]);
  });

  it("keeps a hauler from the pile that is a builder's", () => {
    const entries = [offerAt(pile(NEAR, 100) as never, RESOURCE_ENERGY, 1)];
    addStore(room, STRUCTURE_STORAGE, 20, 20, 1e6);
    addCreep(room, 'Cy', { memory: {} });
    const loadOfHauler = () => {
      const [unit, colony] = [unitOf('Cy'), colonyOf()];
      const others = trips().otherTrips(unit, colony);
      return load<typeof Matching>('logistics/matching').chooseLoad({ unit, colony, entries, others })?.amount;
    };
    fetching();
    expect(loadOfHauler()).to.equal(100);
    fetching('Ann');
    expect(loadOfHauler()).to.equal(undefined);
  });

  describe('a promise', () => {
    let near: ReturnType<typeof pile>;
    beforeEach(() => {
      [near] = [NEAR, FAR].map(x => pile(x, 100));
      fetching('Ann');
    });

    it('stands for a builder that acts later in the tick', () => {
      expect(fetching('Bob')).to.eql([FAR]);
    });

    it('lapses when its builder has turned to something else', () => {
      fetching();
      expect(fetching('Bob')).to.eql([NEAR]);
    });

    it('ends with its builder', () => {
      room.remove(builders[0]);
      expect(fetching('Bob')).to.eql([NEAR]);
    });

    it('is made anew when the pile has gone', () => {
      room.remove(near);
      expect(fetching('Ann')).to.eql([FAR]);
    });

    it('is kept by picking the pile up', () => {
      builders[0].pos.x = NEAR - 1;
      expect(fetching('Ann')).to.eql(['loaded']);
      expect(builders[0].pickup.args).to.eql([[near]]);
    });
  });

  it('goes elsewhere after a trip that has failed, and leaves that pile open to others', () => {
    for (const x of [NEAR, FAR]) pile(x, 100);
    fetching('Ann');
    trips().abandonTrip(unitOf('Ann'), colonyOf());
    expect(fetching('Ann', 'Bob')).to.eql([FAR, NEAR]);
  });

  it('says so when there is nothing to fetch', () => {
    expect(fetching('Ann')).to.eql(['nothing']);
  });
});
