import { expect } from 'chai';
import fc from 'fast-check';
import { BLOCKED } from '../../../src/grid/costs';
import { NO_WARNING, dangerField, reachOf, underFire } from '../../../src/grid/danger';
import { distanceMap } from '../../../src/grid/distance';
import { range } from '../../../src/grid/tile';
import { ALL_TILES, anyCosts, anyTile, check } from '../support/properties';

const anyHazard = fc.record({
  origins: fc.array(fc.tuple(anyTile, fc.nat(6)), { maxLength: 4 }).map(entries => new Map(entries)),
  damage: fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 1, maxLength: 5 }),
});

describe('grid/danger', () => {
  it('reaches what a whole distance map does within the horizon', () => {
    check(
      fc.property(anyCosts, anyTile, fc.nat(8), (costs, start, delay) => {
        const distances = distanceMap(costs, [start]);
        const expected = ALL_TILES.filter(tile => distances[tile] + delay <= 6).map(tile => [
          tile,
          distances[tile] + delay,
        ]);
        expect([...reachOf(costs, start, delay, 6)]).to.have.deep.members(expected);
      }),
    );
  });

  it("sums each attacker's worst, as working it out for each tile does", () => {
    const anyAttackers = fc.array(fc.array(anyHazard, { maxLength: 3 }), { maxLength: 3 });
    check(
      fc.property(anyAttackers, fc.array(anyTile), (attackers, sheltered) => {
        const blowsAt = (tile: number) =>
          attackers.map(hazards =>
            hazards.flatMap(({ origins, damage }) =>
              [...origins]
                .filter(([origin]) => !sheltered.includes(tile) && range(origin, tile) < damage.length)
                .map(([origin, ticks]) => ({
                  ticks,
                  worth: damage[range(origin, tile)] / 2 ** Math.max(0, ticks - 1),
                })),
            ),
          );
        const { danger, warning } = dangerField(attackers, sheltered);

        const worstOf = (blows: { worth: number }[]) => Math.max(0, ...blows.map(({ worth }) => worth));
        expect([...danger]).to.eql(
          ALL_TILES.map(tile => blowsAt(tile).reduce((sum, blows) => sum + worstOf(blows), 0)),
        );
        expect([...warning]).to.eql(
          ALL_TILES.map(tile =>
            Math.min(
              NO_WARNING,
              ...blowsAt(tile)
                .flat()
                .map(({ ticks }) => ticks),
            ),
          ),
        );
      }),
      15,
    );
  });

  it('makes tiles under fire dearer, but never closes or opens one', () => {
    const costs = new Uint8Array(2500).fill(2).fill(BLOCKED, 0, 1).fill(250, 1, 2);
    const field = dangerField([[{ origins: new Map([[1, 0]]), damage: [400, 400, 100] }]], []);

    expect([...underFire(costs, field).slice(0, 5)]).to.eql([BLOCKED, 254, 102, 27, 2]);
  });
});
