import { expect } from 'chai';
import { seeded } from '../../../src/grid/random';
import { isEdge, range, tileAt } from '../../../src/grid/tile';
import type * as Pathfinder from '../../../src/movement/pathfinder';
import type * as Settings from '../../../src/runtime/settings/settings';
import type { Place } from '../../../src/world/place';
import { cpu, tick, useGame } from '../support/game';
import { load } from '../support/heap';
import { MockMap } from '../support/map';

const findPath = (from: Place, to: Place) =>
  load<typeof Pathfinder>('movement/pathfinder').findPath(from, { ...to, range: 0 }, 'laden');

describe('movement/pathfinder', () => {
  useGame();
  let map: MockMap;
  before(() => (map = new MockMap(14, 3)));
  beforeEach(() => map.install());

  function places(count: number, seed: number) {
    const random = seeded(seed);
    const rooms = [...map.rooms.keys()];
    const coordinate = () => 1 + Math.floor(random() * 48);
    const any = () => ({ room: rooms[Math.floor(random() * rooms.length)], tile: tileAt(coordinate(), coordinate()) });
    return Array.from({ length: 2 * count }, any)
      .filter(place => map.costAt(place) === 2)
      .slice(0, count);
  }

  /** It fails on a step that a creep could not take. */
  function costOf(from: Place, path: Place[]) {
    return path.reduce((sum, place, i) => {
      const last = path[i - 1] ?? from;
      if (place.room !== last.room) {
        expect(isEdge(last.tile) && [1, 700].includes(Math.abs(map.indexOf(place) - map.indexOf(last)))).to.equal(true);
        return sum;
      }
      expect(range(last.tile, place.tile) === 1 && !(isEdge(last.tile) && isEdge(place.tile))).to.equal(true);
      return sum + map.costAt(place);
    }, 0);
  }

  const exitsOn = (path: Place[]) => path.filter((place, i) => i > 0 && place.room !== path[i - 1].room).length;

  it('finds a way within 10% of the shortest wherever there is one, and none where there is none', () => {
    const exits: number[] = [];
    for (const from of places(4, 1)) {
      const costs = map.costsFrom(from);
      for (const to of places(40, from.tile)) {
        const [path, shortest] = [findPath(from, to)!, costs[map.indexOf(to)]];
        // No creep lives to walk that far.
        if (shortest > 2 * CREEP_LIFE_TIME && shortest < Infinity) continue;
        if (shortest === Infinity) expect(path).to.eql([]);
        else expect(costOf(from, path), JSON.stringify([from, to])).to.be.within(shortest, shortest * 1.1);
        if (path.length > 0) expect(path.at(-1)).to.eql(to);
        exits.push(path.length > 0 ? exitsOn(path) : Infinity);
      }
    }
    expect(exits).to.include(Infinity);
    expect(exits.filter(count => count >= 18 && count < Infinity)).to.have.length.above(3);
  });

  function longJourney() {
    const [from, ...others] = places(40, 2);
    const to = others.find(other => exitsOn(findPath(from, other)!) >= 15)!;
    return { from, to, path: findPath(from, to)! };
  }

  it('spreads a long search over ticks, within its CPU', () => {
    const { to, path } = longJourney();
    const from = path[0];
    const goal = path.at(-2)!;
    let found: Place[] | undefined;
    let ticks = 0;
    for (; !found && ticks < 100; ticks++) {
      tick();
      map.install();
      Game.cpu.getUsed = () => (cpu.used += 0.1);
      found = findPath(from, goal);
      expect(cpu.used).to.be.below(15);
    }
    expect(ticks).to.be.within(2, 30);
    expect(range(found!.at(-1)!.tile, to.tile)).to.equal(1);
  });

  it('keeps out of a room that is put out of bounds after a way through it was found', () => {
    const { from, to, path } = longJourney();
    const { room } = path[path.length >> 1];
    load<typeof Settings>('runtime/settings/settings').changeSetting('avoided', [room]);
    expect(findPath(from, to)!.map(place => place.room)).not.to.include(room);
  });
});
