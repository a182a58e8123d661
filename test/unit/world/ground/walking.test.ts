import { expect } from 'chai';
import { BLOCKED } from '../../../../src/grid/costs';
import { tileAt } from '../../../../src/grid/tile';
import type * as Walking from '../../../../src/world/ground/walking';
import { addRoom, globalReset, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';

const groundOf = (moveProfile: Walking.MoveProfile) =>
  load<typeof Walking>('world/ground/walking').groundOf('W1N1', moveProfile);
/** The costs along row 10, from x = 10. */
const costsOf = (moveProfile: Walking.MoveProfile, count: number) => [
  ...groundOf(moveProfile).costs.slice(510, 510 + count),
];

describe('world/ground/walking', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  beforeEach(() => (room = addRoom('W1N1')));

  it('prices plain, swamp, road and tunnel for each gait', () => {
    room.terrain.set([0, TERRAIN_MASK_SWAMP, TERRAIN_MASK_SWAMP, TERRAIN_MASK_WALL], tileAt(10, 10));
    for (const x of [12, 13]) room.build(STRUCTURE_ROAD, x, 10);
    tick();
    expect(costsOf('laden', 4)).to.deep.equal([2, 10, 1, 1]);
    expect(costsOf('light', 4)).to.deep.equal([2, 2, 2, 2]);
  });

  it("is stopped by another's rampart, a portal, a mineral and an obstacle on a road, but not by our rampart", () => {
    room.build(STRUCTURE_RAMPART, 10, 10, { my: false });
    room.build(STRUCTURE_PORTAL, 11, 10);
    room.add(FIND_MINERALS, 12, 10);
    room.build(STRUCTURE_TOWER, 13, 10, { my: true });
    room.build(STRUCTURE_ROAD, 13, 10);
    room.build(STRUCTURE_RAMPART, 14, 10, { my: true });
    tick();
    expect(costsOf('laden', 5)).to.deep.equal([BLOCKED, BLOCKED, BLOCKED, BLOCKED, 2]);
  });

  it('keeps passers-by off the tiles beside a source', () => {
    room.terrain[tileAt(10, 10)] = TERRAIN_MASK_WALL;
    room.add(FIND_SOURCES, 11, 10);
    tick();
    const [wall, source, beside, beyond] = costsOf('light', 4);
    expect([wall, source]).to.deep.equal([BLOCKED, BLOCKED]);
    expect(beside).to.be.within(beyond + 1, BLOCKED - 1);
  });

  it('closes the exits for walks within the room only', () => {
    tick();
    const { costs, indoors } = groundOf('laden');
    expect([costs[tileAt(0, 10)], indoors[tileAt(0, 10)]]).to.deep.equal([2, BLOCKED]);
  });

  it('takes a room never seen as bare, and one out of sight as it was last seen', () => {
    room.build(STRUCTURE_WALL, 10, 10);
    expect(costsOf('laden', 1)).to.deep.equal([2]);
    tick();
    expect(costsOf('laden', 1)).to.deep.equal([BLOCKED]);
    room.visible = false;
    globalReset();
    expect(costsOf('laden', 1)).to.deep.equal([BLOCKED]);
  });
});
