// What towers do along the front of a wall, and where they do most.
import { sumBy } from '../util/lists';
import { range, ROOM_SIZE, type Tile } from './tile';

/** The damage that one tower does at a range. */
export type Falloff = (range: number) => number;

export interface Front {
  tiles: readonly Tile[];
  /** For each tile of the room, how busy an approach it is. */
  weights: ArrayLike<number>;
}

export interface Coverage {
  /** The damage of all towers together on each tile of the front, in its order. */
  damage: number[];
  weakest: number;
  /** The approaches on which an attacker takes hardly more than at the weakest point, the busiest first. */
  cheap: Tile[];
}

/** An approach is cheap for an attacker if the damage there is within this factor of the weakest point. */
const CHEAP_MARGIN = 1.05;

/** Moving one tower at a time gets stuck on the weakest point alone, so the search first softens it by these powers. */
const SOFTENINGS = [4, 16, 64];

export function coverageOf(guns: readonly Tile[], { tiles, weights }: Front, falloff: Falloff): Coverage {
  if (tiles.length === 0) return { damage: [], weakest: 0, cheap: [] };
  const damage = tiles.map(tile => sumBy(guns, gun => falloff(range(gun, tile))));
  const weakest = Math.min(...damage);
  const cheap = tiles.filter((tile, i) => weights[tile] > 0 && damage[i] <= weakest * CHEAP_MARGIN);
  return { damage, weakest, cheap: cheap.sort((a, b) => weights[b] - weights[a]) };
}

/** Rates the damage along the front as `base + added`, with no array made. Higher is better. */
type Merit = (base: Float64Array, added: Float64Array) => number;

/** A smooth stand-in for the weakest point: the higher the power, the more the weak tiles alone count. */
function softMerit(power: number, scale: number): Merit {
  return (base, added) => {
    let sum = 0;
    for (let i = 0; i < base.length; i++) {
      let term = scale / (base[i] + added[i] + 1);
      for (let raised = 1; raised < power; raised *= 2) term *= term;
      sum += term;
    }
    return -sum;
  };
}

/** The weakest point; then, as a fraction, the damage on the busiest approaches and how few tiles are that weak. */
function exactMerit({ tiles, weights }: Front, scale: number): Merit {
  const total = 1 + sumBy(tiles, tile => weights[tile]);
  return (base, added) => {
    let weakest = Infinity;
    let ties = 0;
    let busy = 0;
    for (let i = 0; i < base.length; i++) {
      const damage = base[i] + added[i];
      busy += damage * weights[tiles[i]];
      if (damage < weakest) {
        weakest = damage;
        ties = 0;
      }
      if (damage === weakest) ties++;
    }
    const busyBonus = busy / (total * scale * 2);
    const fewTiesBonus = 1e-6 / (1 + ties);
    return weakest + busyBonus + fewTiesBonus;
  };
}

/**
 * Where `count` more towers do most at the weakest point of the front, beside those that are `fixed`. It is a local
 * search: no single tower can be moved to a better spot. Among equal spots the earlier wins.
 */
export function placeGuns(
  spots: readonly Tile[],
  count: number,
  fixed: readonly Tile[],
  front: Front,
  falloff: Falloff,
): Tile[] {
  const byRange = Array.from({ length: ROOM_SIZE }, (_unused, distance) => falloff(distance));
  const fireFrom = (gun: Tile): Float64Array => new Float64Array(front.tiles.map(tile => byRange[range(gun, tile)]));
  const fire = spots.map(fireFrom);
  const chosen = spots.slice(0, Math.max(0, count)).map((_spot, i) => i);
  const total = new Float64Array(front.tiles.length);
  const addFire = (gun: Float64Array, sign: number): void => {
    for (let i = 0; i < gun.length; i++) total[i] += sign * gun[i];
  };
  for (const gun of [...fixed.map(fireFrom), ...chosen.map(i => fire[i])]) addFire(gun, 1);

  /** Moves one tower to its best spot, and tells whether that is a new one. */
  function moveGun(gun: number, merit: Merit): boolean {
    const before = chosen[gun];
    addFire(fire[before], -1);
    let best = merit(total, fire[before]);
    for (let spot = 0; spot < spots.length; spot++) {
      if (chosen.includes(spot)) continue;
      const value = merit(total, fire[spot]);
      if (value > best) {
        best = value;
        chosen[gun] = spot;
      }
    }
    addFire(fire[chosen[gun]], 1);
    return chosen[gun] !== before;
  }

  function moveUntilSettled(merit: Merit): void {
    let hasMoved = true;
    while (hasMoved) {
      hasMoved = false;
      for (const gun of chosen.keys()) if (moveGun(gun, merit)) hasMoved = true;
    }
  }

  const scale = Math.max(...byRange) * (chosen.length + fixed.length);
  for (const power of SOFTENINGS) moveUntilSettled(softMerit(power, scale));
  moveUntilSettled(exactMerit(front, scale));
  return chosen.map(i => spots[i]);
}
