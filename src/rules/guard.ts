// The smallest guards that win a fight in the open.
import { tileAt } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { costOf, largestBody, type Parts, smallestBody } from './body';
import { boostAmountsFor, type Boosts, boostSetsFor, type Use, USES } from './boosts';
import { hasLiving, meleePower, rangedPower } from './damage';
import { type Fighter, recruit } from './fight';
import { wins } from './forecast';
import { RANGED_REACH } from './ranges';
import { covers, listOf, type Resources } from './resources';

/**
 * A guard is shot at on its way in, and may meet another hostile group later, so it has to win with this share of its
 * hits left. Several guards divide the share between them.
 */
const RESERVE = 0.5;

/** Once a guard is fighting, it goes on for as long as it would survive. */
const LAST_RESERVE = 0.01;

/** More guards get in one another's way, so that they cannot all fire at one hostile. */
const MOST_GUARDS = 6;

/** A guard that is a little larger than needed kills before the hostile gets away, and beats the next raider too. */
const OVERKILL = 1.2;

/** The energy that a unit of a compound is worth, for each of its tiers. */
const BOOST_PRICE_PER_TIER = 3;

/** A compound is counted as in stock if there is enough of it for a small body. */
const FEWEST_BOOSTED_PARTS = 5;

/** A core is not worth a guard that needs more than a third of its life for it. */
const CORE_TICKS = 500;

/** A straight wall has three ramparts beside an attacker. Defenders beyond those have to shoot. */
export const MELEE_TILES = 3;

/** The tile on which a forecast stages a fight in the open. */
export const OPEN_GROUND = tileAt(25, 25);

/** Full pace on the roads behind a wall. The weapons come first, because a defender that cannot walk is lost. */
export const meleeDefender = (size: number): Parts => ({ attack: size, move: Math.ceil(size / 2) });

/** Whether a fighter does more by shooting, and so keeps its distance, where melee would never reach it. */
export const kites = ({ body }: Fighter): boolean => rangedPower(body) > meleePower(body) && hasLiving(body, MOVE);

/** Whether the guards beat the hostile group in the open, where each side fights at the range that it chooses. */
export function beats(guards: readonly Fighter[], hostiles: readonly Fighter[], isEngaged = false): boolean {
  const placed = hostiles.map(hostile => ({ ...hostile, tile: OPEN_GROUND + (kites(hostile) ? RANGED_REACH : 1) }));
  return wins(
    [guards.map(guard => ({ ...guard, tile: OPEN_GROUND })), placed],
    isEngaged ? LAST_RESERVE : RESERVE / guards.length,
  );
}

/** Guards that are all alike. */
export interface Guards {
  parts: Parts;
  count: number;
  boosts?: Boosts;
}

/** The energy that guards cost, with their boosts at what those would sell for. */
export function priceOfGuards({ parts, count, boosts = {} }: Guards): number {
  const compounds = sumBy(listOf(boostAmountsFor([parts], boosts)), ([compound, amount]) => {
    const tier = Math.max(...Object.values(USES).map(({ tiers }) => (tiers as readonly string[]).indexOf(compound)));
    return amount * (tier + 1) * BOOST_PRICE_PER_TIER;
  });
  return count * (costOf(parts) + compounds);
}

type Shape = (size: number) => Parts;

/** MOVE comes first, so that the weapons are lost last. */
const melee: Shape = size => ({ move: size, attack: size });
const ranged: Shape = size => ({ move: size, ranged_attack: size });
const armoured: Shape = size => ({ tough: size, move: 2 * size, ranged_attack: size });
const selfHealing: Shape = size => ({ move: size + 1, ranged_attack: size + 1 - healOf(size), heal: healOf(size) });
const healOf = (size: number): number => Math.ceil(size / 4);

function fewestThatWin(
  hostiles: readonly Fighter[],
  team: readonly Fighter[],
  energy: number,
  boosts?: Boosts,
): Guards[] {
  const shapes = hostiles.some(kites) ? [ranged, armoured, selfHealing] : [melee];
  for (let count = 1; count + team.length <= MOST_GUARDS; count++) {
    const suits = (parts: Parts): boolean =>
      beats([...team, ...new Array<Fighter>(count).fill(recruit(parts, OPEN_GROUND, boosts))], hostiles);
    const winners = shapes.flatMap(shape => {
      const least = smallestBody(shape, energy, suits);
      if (!least) return [];
      const parts = largestBody(shape, Math.min(energy, costOf(least) * OVERKILL + costOf(melee(1))));
      return [{ parts, count, ...(boosts && { boosts }) }];
    });
    if (winners.length > 0) return winners;
  }
  return [];
}

/** The cheapest guards that win beside the `team`, from bodies of up to `energy` and these compounds. */
export function guardsAgainst(
  hostiles: readonly Fighter[],
  energy: number,
  compounds: Resources = {},
  team: readonly Fighter[] = [],
): Guards | undefined {
  const plain = fewestThatWin(hostiles, team, energy);
  const uses: Use[] = hostiles.some(kites) ? ['shoot', 'heal'] : ['attack'];
  // One plain guard needs no labs, and is there sooner than a boosted one.
  const boostSets = plain[0]?.count === 1 ? [] : boostSetsFor(uses, compounds, FEWEST_BOOSTED_PARTS).slice(1);
  const boosted = boostSets
    .flatMap(boosts => fewestThatWin(hostiles, team, energy, boosts))
    .filter(({ parts, count, boosts = {} }) =>
      covers(compounds, boostAmountsFor(new Array<Parts>(count).fill(parts), boosts)),
    );
  return minBy([...plain, ...boosted], priceOfGuards);
}

/** A core in a remote does not fight back. With little energy, several guards take turns at it. */
export function guardAgainstCore(energy: number): Parts {
  const size = Math.ceil(INVADER_CORE_HITS / CORE_TICKS / ATTACK_POWER);
  const affordable = Math.min(size, Math.floor(energy / costOf({ move: 1, attack: 1 })));
  return { move: affordable, attack: affordable };
}
