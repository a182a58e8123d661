import { expect } from 'chai';
import fc from 'fast-check';
import { BLOCKED } from '../../../src/grid/costs';
import { distanceMap } from '../../../src/grid/distance';
import { isEdge, neighbours, range, tileAt, tilesInRange } from '../../../src/grid/tile';
import { resolveJam, type Walker } from '../../../src/movement/jam';
import { check } from '../support/properties';

const walker = (tile: number, wishes: Partial<Walker> = {}): Walker => ({
  tile,
  waited: 0,
  canMove: () => true,
  ...wishes,
});

function only(tiles: number[]) {
  const costs = new Uint8Array(2500).fill(BLOCKED);
  for (const tile of tiles) costs[tile] = 2;
  return costs;
}

const line = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => tileAt(from + i, 10));

/** A 5 by 5 patch that takes in the room's left rim. */
const PATCH = tilesInRange(tileAt(2, 10), 2);
const someOfPatch = (maxLength: number) => fc.shuffledSubarray(PATCH, { maxLength });
const anyWishes = fc.record({
  kind: fc.constantFrom('walks', 'walks', 'works', 'idles'),
  choices: fc.array(fc.nat(7), { minLength: 1, maxLength: 3 }),
  reach: fc.nat(2),
  waited: fc.nat(3),
  tired: fc.constantFrom(false, false, false, true),
});
const anyCrowd = fc
  .tuple(someOfPatch(22), fc.array(anyWishes, { minLength: 22, maxLength: 22 }), someOfPatch(6), someOfPatch(2))
  .map(([tiles, wishes, walls, closed]) => {
    const costs = only(PATCH.filter(tile => !walls.includes(tile)));
    const walkers = tiles.map((tile, i) => {
      const { kind, choices, reach, waited, tired } = wishes[i];
      const around = neighbours(tile);
      const steps = choices.map(choice => around[choice % around.length]).filter(step => costs[step] !== BLOCKED);
      const wish = { walks: { steps, waited }, works: { area: { tile, range: reach } }, idles: {} }[kind];
      return walker(tile, { ...wish, canMove: () => !tired });
    });
    return { walkers, costs, closed };
  });

describe('movement/jam', () => {
  it('lets one with precedence change places with a queue that is going nowhere', () => {
    const [first, second, third] = line(10, 12);
    const crowd = (waited: number) => [
      walker(first, { steps: [second], waited }),
      walker(second, { steps: [third] }),
      walker(third, { canMove: () => false }),
    ];
    const movesOf = (waited: number) => [...resolveJam(crowd(waited), only(line(10, 12)), []).values()];
    expect(movesOf(5)).to.eql([]);
    expect(movesOf(40)).to.have.members([first, second]);
  });

  describe('in any crowd', () => {
    type Crowd = typeof anyCrowd extends fc.Arbitrary<infer Value> ? Value : never;
    const always = (holds: (crowd: Crowd, moves: Map<Walker, number>) => void) =>
      check(
        fc.property(anyCrowd, crowd => holds(crowd, resolveJam(crowd.walkers, crowd.costs, crowd.closed))),
        400,
      );

    it('leaves no two on one tile', () => {
      always(({ walkers }, moves) => {
        expect(new Set(walkers.map(one => moves.get(one) ?? one.tile)).size).to.equal(walkers.length);
      });
    });

    it('moves only those who can, by one step, on to ground that is open', () => {
      always(({ costs, closed }, moves) => {
        for (const [one, tile] of moves) {
          expect(one.canMove()).to.equal(true);
          expect(range(one.tile, tile)).to.equal(1);
          expect(costs[tile]).not.to.equal(BLOCKED);
          expect(closed).not.to.include(tile);
        }
      });
    });

    it('pushes nobody on to an exit', () => {
      always((_crowd, moves) => {
        expect([...moves].filter(([one, tile]) => isEdge(tile) && !one.steps?.includes(tile))).to.deep.equal([]);
      });
    });

    it('spends no move on a bystander whose tile nobody takes', () => {
      always(({ costs, closed }, moves) => {
        const bystanders = [...moves.keys()].filter(one => !one.steps).map(one => one.tile);
        const wellPlaced = bystanders.filter(
          tile => costs[tile] !== BLOCKED && !closed.includes(tile) && !isEdge(tile),
        );
        expect([...moves.values()]).to.include.members(wellPlaced);
      });
    });

    it('leaves nobody waiting for a tile that stays empty', () => {
      always(({ walkers, closed }, moves) => {
        const taken = [...closed, ...walkers.map(one => moves.get(one) ?? one.tile)];
        const waiting = walkers.filter(one => one.canMove() && !moves.has(one));
        expect(taken).to.include.members(waiting.flatMap(one => one.steps ?? []));
      });
    });

    it('keeps workers at their posts while nobody has waited or is out of place', () => {
      always(({ walkers, costs }) => {
        const calm = walkers
          .filter(({ tile }) => costs[tile] !== BLOCKED && !isEdge(tile))
          .map(one => ({ ...one, waited: 0 }));
        const strayed = [...resolveJam(calm, costs, [])].filter(
          ([{ area }, tile]) => area && range(tile, area.tile) > area.range,
        );
        expect(strayed).to.deep.equal([]);
      });
    });
  });

  describe('in a one-tile corridor', () => {
    const [a, b, c, d] = line(10, 13);
    const costs = only([a, b, c, d]);
    const ends = (walkers: Walker[]) => {
      const moves = resolveJam(walkers, costs, []);
      return walkers.map(one => moves.get(one) ?? one.tile);
    };

    it('swaps two that meet', () => {
      expect(ends([walker(b, { steps: [c] }), walker(c, { steps: [b] })])).to.deep.equal([c, b]);
    });

    it('swaps the heads of two queues that meet', () => {
      const queues = [
        [a, b],
        [b, c],
        [c, b],
        [d, c],
      ].map(([tile, step]) => walker(tile, { steps: [step] }));
      expect(ends(queues)).to.deep.equal([a, c, b, d]);
    });

    it('moves a whole queue at once', () => {
      const queue = [walker(a, { steps: [b] }), walker(b, { steps: [c] }), walker(c, { steps: [d] })];
      expect(ends(queue)).to.deep.equal([b, c, d]);
    });

    it('gives a tile to the one who has waited longer', () => {
      expect(ends([walker(a, { steps: [b] }), walker(c, { steps: [b], waited: 1 })])).to.deep.equal([a, b]);
    });

    it('pushes a worker off its post only for one who has waited', () => {
      const miner = walker(d, { area: { tile: d, range: 0 } });
      expect(ends([walker(c, { steps: [d] }), miner])).to.deep.equal([c, d]);
      expect(ends([walker(c, { steps: [d], waited: 2 }), miner])).to.deep.equal([d, c]);
    });

    it('gets everyone through, from both ends, past idlers and workers who return to their posts', () => {
      const rooms = [tileAt(8, 10), tileAt(18, 10)];
      const ground = [...new Set([...rooms.flatMap(centre => tilesInRange(centre, 1)), ...line(10, 16)])];
      const costs = only(ground);
      const anyRoles = fc.array(fc.constantFrom('west', 'east', 'works', 'idles'), { minLength: 12, maxLength: 12 });
      check(
        fc.property(fc.shuffledSubarray(ground, { maxLength: 12 }), anyRoles, (tiles, roles) => {
          let crowd = tiles.map((tile, i) => {
            const goal = { west: rooms[0], east: rooms[1], works: tile, idles: undefined }[roles[i]];
            const passes = roles[i] === 'west' || roles[i] === 'east';
            return { tile, waited: 0, goal, passes, map: distanceMap(costs, goal === undefined ? ground : [goal]) };
          });
          for (let time = 0; time < 100; time++) {
            crowd = crowd.filter(({ passes, tile, goal }) => !passes || tile !== goal);
            const walkers = crowd.map(({ tile, waited, goal, map }) => {
              if (goal === undefined) return walker(tile);
              if (goal === tile) return walker(tile, { area: { tile, range: 0 } });
              return walker(tile, { waited, steps: neighbours(tile).filter(next => map[next] < map[tile]) });
            });
            const moves = resolveJam(walkers, costs, []);
            walkers.forEach((one, i) => {
              crowd[i].tile = moves.get(one) ?? one.tile;
              crowd[i].waited = one.steps && !moves.has(one) ? one.waited + 1 : 0;
            });
          }
          const stuck = crowd.filter(({ passes }) => passes).map(({ tile, goal }) => `${tile} to ${goal}`);
          expect(stuck).to.deep.equal([]);
        }),
        2000,
      );
    });
  });

  describe('on open ground', () => {
    const centre = tileAt(2, 10);
    const costs = only(PATCH);

    it('takes a worker off a closed tile, and off a site', () => {
      const worker = walker(centre, { area: { tile: centre, range: 0 } });
      expect(resolveJam([worker], costs, [centre]).has(worker)).to.equal(true);
      expect(resolveJam([worker], only(neighbours(centre)), []).has(worker)).to.equal(true);
    });

    it('takes an idler off an exit, and leaves one that is crossing', () => {
      const [idler, crosser] = [walker(tileAt(0, 9)), walker(tileAt(0, 11), { steps: [] })];
      expect([...resolveJam([idler, crosser], costs, []).keys()]).to.deep.equal([idler]);
    });

    it('goes round one who is tired', () => {
      const mover = walker(centre - 1, { steps: [centre, centre + 50] });
      const moves = resolveJam([mover, walker(centre, { canMove: () => false })], costs, []);
      expect([...moves]).to.deep.equal([[mover, centre + 50]]);
    });
  });
});
