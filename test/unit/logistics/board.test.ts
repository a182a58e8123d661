import { expect } from 'chai';
import '../support/constants';
import type * as Board from '../../../src/logistics/board';
import { type Entry, HAULING_PRIORITY, offerAt, requestAt } from '../../../src/logistics/entries';
import type * as NextTrip from '../../../src/logistics/next-trip';
import type * as Trips from '../../../src/logistics/trips';
import { addColony, addCreep, addStore, colonyOf, unitOf } from '../support/colony';
import { tick, useGame } from '../support/game';
import { load } from '../support/heap';

const TRIP_TICKS = 20;

const board = () => load<typeof Board>('logistics/board');

describe('logistics/board', () => {
  useGame();
  let entries: Entry[];
  let tower: AnyStoreStructure;
  let misplaced: ReturnType<typeof offerAt>;

  beforeEach(() => {
    const { room } = addColony();
    addStore(room, STRUCTURE_STORAGE, 20, 20, 1e6, { energy: 1e5 });
    tower = addStore(room, STRUCTURE_TOWER, 10, 10, 1000);
    misplaced = offerAt(addStore(room, STRUCTURE_CONTAINER, 10, 35, 2000, { L: 100 }), 'L', HAULING_PRIORITY.misplaced);
    addCreep(room, 'Ann', { memory: {} });
    entries = [misplaced];
    tick();
    board().setPosters(colonyOf(), [{ zone: 'field', post: () => entries }]);
  });

  const priorityAfter = (ticks: number) => (tick(ticks), board().entriesIn(colonyOf(), ['field'])[0]?.priority);

  /** The ticks, from now, on which the one carrier sets out for the offer, beside a request that is never filled. */
  function servedBeside(priority: number) {
    const start = Game.time;
    const times = [];
    entries.push({ ...requestAt(tower, 'energy', priority, 1000), fetch: 'stores' });
    for (; Game.time - start < 1000; tick(TRIP_TICKS)) {
      const [unit, colony] = [unitOf('Ann'), colonyOf()];
      const trip = load<typeof NextTrip>('logistics/next-trip').nextTrip(unit, colony, { zones: () => ['field'] });
      load<typeof Trips>('logistics/trips').setTrip(unit, colony, trip);
      expect(trip).to.exist;
      if (trip?.offer?.key === misplaced.key) times.push(Game.time - start);
    }
    return times;
  }

  it('has an offer served although a more urgent request never stops, and then makes it wait again', () => {
    expect(servedBeside(HAULING_PRIORITY.hubLink)).to.eql([420, 860]);
  });

  it('lets no offer get past the spawns by waiting', () => {
    expect(servedBeside(HAULING_PRIORITY.refill)).to.eql([]);
  });

  it("makes a waiting entry more urgent after the usual wait, and leaves the poster's own as it is", () => {
    expect([0, 150, 50, 50].map(priorityAfter)).to.eql([7, 7, 6, 5]);
    expect(misplaced.priority).to.equal(7);
  });

  it('does the same for a request, but only while it lacks something', () => {
    const request = requestAt(tower, 'energy', 7, 0);
    entries = [request];
    expect([0, 200].map(priorityAfter)).to.eql([7, 7]);
    request.amount = 100;
    expect([1, 200].map(priorityAfter)).to.eql([7, 6]);
  });

  it('begins again with an entry that was taken down meanwhile', () => {
    priorityAfter(0);
    entries = [];
    priorityAfter(200);
    entries = [misplaced];
    expect(priorityAfter(1)).to.equal(7);
  });

  it('leaves a source as it is, whose pile grows', () => {
    misplaced.growth = { flow: () => 10, isOpen: () => true, distance: 10, roundTrip: 20, isHandedOver: false };
    expect([0, 1000].map(priorityAfter)).to.eql([7, 7]);
  });
});
