import { expect } from 'chai';
import sinon from 'sinon';
import { tileAt } from '../../../src/grid/tile';
import type * as Structures from '../../../src/world/structures';
import { addRoom, tick, useGame } from '../support/game';
import { load } from '../support/heap';

const index = () => load<typeof Structures>('world/structures');

describe('world/structures', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  beforeEach(() => {
    room = addRoom();
    Object.assign(room, { controller: { my: true, level: 3 } });
  });

  it('finds structures by type and by tile', () => {
    const road = room.build(STRUCTURE_ROAD, 5, 5);
    const container = room.build(STRUCTURE_CONTAINER, 5, 5);
    tick();
    expect(index().structures(room, STRUCTURE_ROAD)).to.deep.equal([road]);
    expect(index().structures(room, STRUCTURE_TOWER)).to.deep.equal([]);
    expect(index().structureAt(room, STRUCTURE_CONTAINER, tileAt(5, 5))).to.equal(container);
    expect(index().structureAt(room, STRUCTURE_CONTAINER, tileAt(6, 5))).to.equal(undefined);
  });

  it("hands out this tick's objects, in whatever order the game lists them", () => {
    const road = room.build(STRUCTURE_ROAD, 5, 5);
    room.build(STRUCTURE_CONTAINER, 6, 5);
    tick();
    index().structures(room, STRUCTURE_ROAD);

    room.remove(road);
    const worn = room.build(STRUCTURE_ROAD, 5, 5, { id: road.id, hits: 1 });
    tick();

    expect(index().structures(room, STRUCTURE_ROAD)).to.deep.equal([worn]);
  });

  it("does not count a former owner's structures, nor ask whether ours are active", () => {
    const isActive = sinon.fake.returns(true);
    room.build(STRUCTURE_TOWER, 5, 5, { my: false });
    const ours = room.build(STRUCTURE_TOWER, 6, 5, { my: true, isActive });
    tick();
    expect(index().ownStructures(room, STRUCTURE_TOWER)).to.deep.equal([ours]);
    expect(isActive.callCount).to.equal(0);
  });

  it('makes a new index when the RCL changes, so that all that is derived from it is made again', () => {
    room.build(STRUCTURE_TOWER, 5, 5, { my: true });
    tick();
    const before = index().structureIndexOf(room);
    tick();
    expect(index().structureIndexOf(room)).to.equal(before);

    Object.assign(room, { controller: { my: true, level: 2 } });
    tick();

    expect(index().structureIndexOf(room)).not.to.equal(before);
  });

  it('does not count those that a downgrade has switched off', () => {
    room.build(STRUCTURE_TOWER, 5, 5, { my: true, isActive: () => false });
    const working = room.build(STRUCTURE_TOWER, 6, 5, { my: true });
    tick();
    expect(index().ownStructures(room, STRUCTURE_TOWER)).to.deep.equal([working]);
  });
});
