import { expect } from 'chai';
import { UNREACHED } from '../../../../src/grid/distance';
import { tileAt } from '../../../../src/grid/tile';
import type * as Analysis from '../../../../src/world/ground/analysis';
import { addRoom, globalReset, rebuiltBy, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';

const analysis = () => load<typeof Analysis>('world/ground/analysis');
const mapOf = (room: string, moveProfile: 'light' | 'laden', range = 0) =>
  analysis().distancesTo({ room, tile: tileAt(10, 10) }, range, moveProfile);

/** Every kind of analysis, in two rooms. */
function analyse() {
  return ['W1N1', 'W2N1'].map(room => ({
    transform: analysis().transformOf(room),
    regions: analysis().regionsOf(room, 3),
    light: mapOf(room, 'light'),
    laden: mapOf(room, 'laden'),
  }));
}

describe('world/ground/analysis', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  let spawn: ReturnType<typeof room.build>;
  let before: ReturnType<typeof analyse>;

  beforeEach(() => {
    room = addRoom('W1N1');
    // Only a room that has an owner is looked at in every tick.
    Object.assign(room, { controller: { level: 1 } });
    // A wall across the room, with a gap at its east end.
    room.terrain.fill(TERRAIN_MASK_WALL, tileAt(0, 30), tileAt(48, 30));
    spawn = room.build(STRUCTURE_SPAWN, 20, 20, { my: true });
    room.build(STRUCTURE_ROAD, 11, 10);
    addRoom('W2N1');
    tick();
    before = analyse();
  });

  function rebuiltNextTick() {
    tick();
    return rebuiltBy(analyse);
  }

  it('answers for the terrain and what stands on it', () => {
    const { transform, regions, light, laden } = before[0];
    expect([transform[tileAt(20, 30)], transform[tileAt(20, 20)]]).to.deep.equal([0, 10]);
    expect(regions.map(region => region.length)).to.deep.equal([46 * 26, 46 * 15]);
    expect([light[tileAt(12, 10)], laden[tileAt(12, 10)]]).to.deep.equal([4, 3]);
    expect([laden[tileAt(20, 20)], laden[tileAt(0, 10)]]).to.deep.equal([UNREACHED, UNREACHED]);
  });

  it('keeps apart the maps for each range and the regions for each depth', () => {
    expect([0, 1, 3].map(range => mapOf('W1N1', 'light', range)[tileAt(10, 15)])).to.deep.equal([10, 8, 4]);
    expect([1, 3, 12, 40].map(depth => analysis().regionsOf('W1N1', depth).length)).to.deep.equal([1, 2, 1, 0]);
  });

  it('rebuilds nothing after a global reset, and gives the same answers', () => {
    analysis().regionsOf('W1N1', 40);
    globalReset();
    expect(rebuiltBy(analyse)).to.deep.equal({});
    expect(analyse()).to.deep.equal(before);
    expect(analysis().regionsOf('W1N1', 40)).to.deep.equal([]);
  });

  it("rebuilds for one new wall just that room's distance maps", () => {
    room.build(STRUCTURE_WALL, 48, 30);

    expect(rebuiltNextTick()).to.deep.equal({ survey: 1, map: 2 });

    const [changed, other] = analyse();
    expect(before[0].laden[tileAt(10, 40)]).to.be.below(UNREACHED);
    expect(changed.laden[tileAt(10, 40)]).to.equal(UNREACHED);
    expect(changed.transform).to.equal(before[0].transform);
    expect(other.laden).to.equal(before[1].laden);
    expect(rebuiltNextTick()).to.deep.equal({});
  });

  it('notices a wall in a quiet room with no owner within ten ticks', () => {
    Object.assign(room, { controller: undefined });
    room.build(STRUCTURE_WALL, 48, 30);
    tick(10);
    expect(rebuiltBy(analyse)).to.deep.equal({ survey: 1, map: 2 });
  });

  it('notices a wall that went up during a global reset', () => {
    room.build(STRUCTURE_WALL, 48, 30);
    globalReset();
    expect(rebuiltBy(analyse)).to.deep.equal({ survey: 1, map: 2 });
  });

  it('notices one obstacle going as another comes', () => {
    room.remove(spawn);
    room.build(STRUCTURE_SPAWN, 21, 20, { my: true });
    expect(rebuiltNextTick()).to.deep.equal({ survey: 1, map: 2 });
    expect(mapOf('W1N1', 'light')[tileAt(20, 20)]).to.equal(20);
  });

  it('rebuilds for a new road only the laden map', () => {
    room.build(STRUCTURE_ROAD, 12, 10);
    expect(rebuiltNextTick()).to.deep.equal({ survey: 1, map: 1 });
    expect(mapOf('W1N1', 'light')).to.equal(before[0].light);
  });

  it('rebuilds for the site of an obstacle, and not again when it is finished', () => {
    const site = room.add(FIND_MY_CONSTRUCTION_SITES, 15, 15, { structureType: STRUCTURE_EXTENSION });
    expect(rebuiltNextTick()).to.deep.equal({ survey: 1, map: 2 });

    room.remove(site);
    room.build(STRUCTURE_EXTENSION, 15, 15, { my: true });
    expect(rebuiltNextTick()).to.deep.equal({});
  });

  for (const [change, make] of Object.entries({
    'a change of hits': () => (spawn.hits = 1),
    'a new rampart of ours': () => room.build(STRUCTURE_RAMPART, 20, 20, { my: true }),
    'a new container': () => room.build(STRUCTURE_CONTAINER, 12, 12),
    'the site of a road': () => room.add(FIND_MY_CONSTRUCTION_SITES, 12, 12, { structureType: STRUCTURE_ROAD }),
    'a creep': () => room.addCreep('Ann', 12, 12),
    'losing sight of the room': () => (room.visible = false),
  })) {
    it(`rebuilds nothing for ${change}`, () => {
      make();
      expect(rebuiltNextTick()).to.deep.equal({});
    });
  }

  it('rebuilds nothing as time passes', () => {
    for (let round = 0; round < 10; round++) {
      tick(CREEP_LIFE_TIME);
      expect(rebuiltBy(analyse)).to.deep.equal({});
    }
  });
});
