// Which squad wins, by the forecast. Its first member carries the weapon.
import { type Tile, tileAt } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { type Parts, costOf, largestBody, sizeOf } from './body';
import { type Fighter, recruit } from './fight';
import { ticksToLoseOne, wins } from './forecast';
import { kites } from './guard';
import { RANGED_REACH, dismantlePower, meleePower } from './power';

export type Composition = readonly Parts[];

/** What a squad is up against in a place that has to be broken into. */
export interface Siege {
  towers: readonly Fighter[];
  /** Those who will meet it at the wall. */
  garrison: readonly Fighter[];
  /** Where it stands to break the wall, and where on its way the towers do most. */
  breach: Tile;
  hottest: Tile;
  /** All that it has to break. */
  hits: number;
  /** What the defenders can put back: in a tick, and in all. */
  repair: { rate: number; total: number };
  /** Dismantling does nothing to a core or a creep. */
  needsAttack: boolean;
  /** The ticks that it has to live after spawning, and the steps that it has to walk of them. */
  life: number;
  steps: number;
}

/** A squad that is shot at on its way in has to win with this much of each member left. */
const RESERVE = 0.5;

/** Time to strike a blow and to step back from the wall's defenders. */
const SHORTEST_STAND = 4;

/** The share of its time that a squad works when it has to step back and heal. */
const HIT_AND_RUN = 0.6;

/** A squad is bought smaller than the largest only if it would be done in this share of its life. */
const EASY_SHARE = 0.5;

const SIZES = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];
const OPEN_GROUND = tileAt(25, 25);

export const priceOf = (members: Composition): number => sumBy(members, costOf);

/** Ticks for a step on plain. */
export const paceOf = (members: Composition): number =>
  Math.max(...members.map(parts => Math.ceil(sizeOf(parts) / (parts.move ?? 1) - 1)));

/** It heals while it shoots, and keeps its distance. HEAL comes last, to be lost last. */
export function skirmisher(size: number): Parts {
  const heal = Math.floor(size / 3);
  return { ranged_attack: size - heal, move: size, heal };
}

function sizesOf(shape: (size: number) => Parts, energy: number): Parts[] {
  const most = sizeOf(largestBody(shape, energy));
  const largestOf = (parts: number): Parts => {
    let size = 1;
    while (sizeOf(shape(size + 1)) <= parts) size++;
    return shape(size);
  };
  return SIZES.map(share => largestOf(share * most));
}

/** In the open, against all of them at once. Their melee closes in only on a squad that cannot keep away. */
export function winsField(members: Composition, band: readonly Fighter[], areStanding: boolean): boolean {
  const placed = band.map(foe => ({ ...foe, tile: OPEN_GROUND + (areStanding || kites(foe) ? RANGED_REACH : 1) }));
  return wins([members.map(parts => recruit(parts, OPEN_GROUND)), placed], RESERVE);
}

/** The cheapest single, duo or quad that beats the band. */
export function composeForField(
  band: readonly Fighter[],
  areStanding: boolean,
  energy: number,
): Composition | undefined {
  return sizesOf(skirmisher, energy)
    .flatMap(parts => [[parts], [parts, parts], [parts, parts, parts, parts]])
    .sort((a, b) => priceOf(a) - priceOf(b))
    .find(members => winsField(members, band, areStanding));
}

function siegeSquads(weapon: ATTACK | WORK, energy: number): Composition[] {
  return [1, 2].flatMap(pace => {
    // At the wall they stand still, so MOVE is what they can best spare.
    const breakers = sizesOf(size => ({ move: Math.ceil(size / pace), [weapon]: size }), energy);
    const healers = sizesOf(size => ({ move: Math.ceil(size / pace), heal: size }), energy);
    return breakers.flatMap((breaker, i) => {
      const healer = healers[i];
      return [[breaker], [breaker, healer], [breaker, healer, healer, healer]];
    });
  });
}

/** The share of its life that the squad needs: more than 1 if it fails, and Infinity if it would be killed. */
export function effortOf(members: Composition, siege: Siege): number {
  const { towers, garrison, breach, hottest, hits, repair } = siege;
  const standingAt = (tile: Tile): Fighter[] => members.map(parts => recruit(parts, tile));
  if (ticksToLoseOne([standingAt(hottest), towers]) < Infinity) return Infinity;
  const ours = standingAt(breach);
  const stand = ticksToLoseOne([ours, [...towers, ...garrison.map(foe => ({ ...foe, tile: breach + 1 }))]]);
  if (stand < SHORTEST_STAND) return Infinity;
  const power = sumBy(ours, ({ body }) => meleePower(body) + dismantlePower(body));
  const rate = power * (stand < Infinity ? HIT_AND_RUN : 1);
  const ticks = Math.min((hits + repair.total) / rate, hits / Math.max(0, rate - repair.rate));
  return (ticks + siege.steps * paceOf(members)) / siege.life;
}

/** The cheapest that wins with ease, or else the one that comes nearest to it, with its effort. */
export function composeForSiege(siege: Siege, energy: number): { members: Composition; effort: number } | undefined {
  const trials = siegeSquads(siege.needsAttack ? ATTACK : WORK, energy).map(members => ({
    members,
    effort: effortOf(members, siege),
  }));
  return (
    minBy(trials, ({ members, effort }) => (effort <= EASY_SHARE ? priceOf(members) : Infinity)) ??
    minBy(trials, ({ effort }) => effort)
  );
}
