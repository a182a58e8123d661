// A map of many mocked rooms round the zero axes, and the plain way to search it.
import { seeded } from '../../../src/grid/random';
import type { Place } from '../../../src/world/place';

const nameOf = (x: number, y: number) => `${x < 0 ? `W${-1 - x}` : `E${x}`}${y < 0 ? `N${-1 - y}` : `S${y}`}`;

/** Rocks, swamps, sides that are shut, and walls that part a room. */
export class MockMap {
  private readonly side: number;
  private readonly ground: Uint8Array;
  readonly rooms = new Map<string, [x: number, y: number]>();

  constructor(
    private readonly size: number,
    seed: number,
  ) {
    const random = seeded(seed);
    const side = (this.side = size * 50);
    const ground = (this.ground = new Uint8Array(side * side));
    const paint = (left: number, top: number, width: number, height: number, code: number) => {
      for (let y = top; y < top + height; y++) ground.fill(code, y * side + left, y * side + left + width);
    };
    const upTo = (most: number) => Math.floor(random() * most);
    for (let i = 0; i < size * size; i++) {
      const [x, y] = [i % size, Math.floor(i / size)];
      this.rooms.set(nameOf(x - (size >> 1), y - (size >> 1)), [x, y]);
      paint(x * 50, y * 50, 50, 50, 1);
      paint(x * 50 + 1, y * 50 + 1, 48, 48, random() < 0.1 ? 2 : 0);
      for (let blob = 0; blob < 12; blob++)
        paint(x * 50 + 2 + upTo(34), y * 50 + 2 + upTo(34), 2 + upTo(11), 2 + upTo(11), 1 + upTo(2));
      if (random() < 0.15) paint(x * 50 + 10 + upTo(30), y * 50, 1, 50, 1);
    }
    for (const [x, y] of this.rooms.values()) {
      for (let exit = 0; exit < 2; exit++) {
        if (x > 0 && random() < 0.45) paint(x * 50 - 1, y * 50 + 2 + upTo(36), 2, 1 + upTo(10), 0);
        if (y > 0 && random() < 0.45) paint(x * 50 + 2 + upTo(36), y * 50 - 1, 1 + upTo(10), 2, 0);
      }
    }
  }

  indexOf({ room, tile }: Place) {
    const [x, y] = this.rooms.get(room)!;
    return (y * 50 + Math.floor(tile / 50)) * this.side + x * 50 + (tile % 50);
  }

  /** What a laden creep pays to step there. */
  costAt = (place: Place) => [2, Infinity, 10][this.ground[this.indexOf(place)]];

  /** Makes this the map of the tick's `Game`. */
  install() {
    const half = this.size >> 1;
    Object.assign(Game.map, {
      getRoomTerrain: (room: string) => ({
        getRawBuffer: () => Uint8Array.from({ length: 2500 }, (_, tile) => this.ground[this.indexOf({ room, tile })]),
      }),
      describeExits: (room: string) => {
        const [x, y] = this.rooms.get(room)!;
        const sides = { 1: [x, y - 1], 3: [x + 1, y], 5: [x, y + 1], 7: [x - 1, y] };
        const named = Object.entries(sides).map(([side, [nx, ny]]) => [side, nameOf(nx - half, ny - half)]);
        return Object.fromEntries(named.filter(([, name]) => this.rooms.has(name))) as object;
      },
    });
  }

  /** The cost from a place to every tile of the map, by Dijkstra's algorithm. */
  costsFrom(from: Place) {
    const { side, ground } = this;
    const costs = new Float64Array(ground.length).fill(Infinity);
    const buckets: number[][] = [[this.indexOf(from)]];
    costs[buckets[0][0]] = 0;
    const across = (at: number) => (at % 50 === 0 ? -1 : at % 50 === 49 ? 1 : 0);
    for (let cost = 0; cost < buckets.length; cost++) {
      for (const index of buckets[cost] ?? []) {
        const [x, y] = [index % side, Math.floor(index / side)];
        if (costs[index] < cost) continue;
        for (let turn = 0; turn < 9; turn++) {
          const [nx, ny] = [x + (turn % 3) - 1, y + Math.floor(turn / 3) - 1];
          const isExit = across(nx) !== 0 || across(ny) !== 0;
          if (ground[ny * side + nx] === 1 || (isExit && (across(x) || across(y)))) continue;
          const next = (ny + across(ny)) * side + nx + across(nx);
          const price = cost + (ground[ny * side + nx] === 2 ? 10 : 2);
          if (price < costs[next]) (buckets[(costs[next] = price)] ??= []).push(next);
        }
      }
    }
    return costs;
  }
}
