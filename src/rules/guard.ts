// The smallest guards that win a fight in the open.
import _ from 'lodash';
import { tileAt } from '../grid/tile';
import { minBy } from '../util/lists';
import { costOf, largestSize, type Parts } from './body';
import { type Boosts, boostSetsFor, type Use } from './boosts';
import { hasLiving, meleePower, rangedPower } from './damage';
import type { Fighter } from './fight';
import { wins } from './forecast';
import { RANGED_REACH } from './ranges';
import type { Resources } from './resources';
import { meleeGuard, rangedGuard, selfHealingGuard, type Shape, toughGuard } from './shapes';
import { type LineUp, lineUpOf, sizeTeam } from './sizer';
import { fightersOf, priceOfTeam } from './team';

/**
 * A guard is shot at on its way in, and may meet another hostile group later, so it has to win with this share of its
 * hits left. Several guards divide the share between them.
 */
const RESERVE = 0.5;

/** Once a guard is fighting, it goes on for as long as it would survive. */
const LAST_RESERVE = 0.01;

/** More guards block one another, so that they cannot all fire at one hostile. */
const MOST_GUARDS = 6;

/** A guard that is a little larger than needed kills before the hostile gets away, and beats the next raider too. */
const OVERKILL = 1.2;

/** A compound is counted as in stock if there is enough of it for a small body. */
const FEWEST_BOOSTED_PARTS = 5;

/** A core is not worth a guard that needs more than a third of its life for it. */
const CORE_TICKS = 500;

/** A straight wall has three ramparts beside an attacker. Defenders beyond those have to shoot. */
export const MELEE_TILES = 3;

/** The tile on which a forecast stages a fight in the open. */
export const OPEN_GROUND = tileAt(25, 25);

/** Whether a fighter does more by shooting, and so keeps its distance, where melee would never reach it. */
export const kites = ({ body }: Fighter): boolean => rangedPower(body) > meleePower(body) && hasLiving(body, MOVE);

/** Whether the guards beat the hostile group in the open, where each side fights at the range that it chooses. */
export function beats(guards: readonly Fighter[], hostiles: readonly Fighter[], isEngaged = false): boolean {
  const ours = guards.map(guard => ({ ...guard, tile: OPEN_GROUND }));
  const theirs = hostiles.map(hostile => {
    const gap = kites(hostile) ? RANGED_REACH : 1;
    return { ...hostile, tile: OPEN_GROUND + gap };
  });
  if (isEngaged) return wins([ours, theirs], LAST_RESERVE);
  return wins([ours, theirs], RESERVE / guards.length);
}

/** Guards that are all alike. */
export interface Guards {
  parts: Parts;
  count: number;
  boosts?: Boosts;
}

/** The energy that guards cost, with their boosts at what those would sell for. */
export function priceOfGuards({ parts, count, boosts = {} }: Guards): number {
  return count * priceOfTeam({ members: [parts], boosts });
}

/** The bodies and the boosts that suit one kind of hostile group. */
interface Armament {
  shapes: readonly Shape[];
  uses: readonly Use[];
}

const RANGED: Armament = { shapes: [rangedGuard, toughGuard, selfHealingGuard], uses: ['shoot', 'heal'] };
const MELEE: Armament = { shapes: [meleeGuard], uses: ['attack'] };

/** A group of line-ups for each number of guards, the fewest first. */
function* guardsByCount(shapes: readonly Shape[], most: number, boosts: Boosts, energy: number): Iterable<LineUp[]> {
  for (let count = 1; count <= most; count++)
    yield shapes.map(shape => lineUpOf(new Array<Shape>(count).fill(shape), boosts, energy));
}

/** The margin is in energy. It has a fixed part too, because a share of a small body would buy nothing. */
function sizeWithMargin(smallest: number, { teamAt }: LineUp): number {
  const bodyAt: Shape = size => teamAt(size).members[0];
  return largestSize(bodyAt, costOf(bodyAt(smallest)) * OVERKILL + costOf(meleeGuard(1)));
}

/** The cheapest guards that win beside the `team`, from bodies of up to `energy` and these compounds. */
export function guardsAgainst(
  hostiles: readonly Fighter[],
  energy: number,
  compounds: Resources = {},
  team: readonly Fighter[] = [],
): Guards | undefined {
  const { shapes, uses } = hostiles.some(kites) ? RANGED : MELEE;
  const winner = sizeTeam({
    boostSets: boostSetsFor(uses, compounds, FEWEST_BOOSTED_PARTS),
    compounds,
    lineUpGroups: boosts => guardsByCount(shapes, MOST_GUARDS - team.length, boosts, energy),
    wins: added => beats([...team, ...fightersOf(added, OPEN_GROUND)], hostiles),
    sizeWithMargin,
    // One plain guard needs no labs, and is there sooner than a boosted one.
    isGoodEnough: ({ members, boosts }) => members.length === 1 && _.isEmpty(boosts),
    price: priceOfTeam,
    fallback: winners => minBy(winners, priceOfTeam),
  });
  if (!winner) return undefined;
  const guards = { parts: winner.members[0], count: winner.members.length };
  if (_.isEmpty(winner.boosts)) return guards;
  return { ...guards, boosts: winner.boosts };
}

/** A core in a remote does not fight back. With little energy, several guards take turns at it. */
export function guardAgainstCore(energy: number): Parts {
  const needed = Math.ceil(INVADER_CORE_HITS / CORE_TICKS / ATTACK_POWER);
  return meleeGuard(largestSize(meleeGuard, energy, needed));
}
