// Which squad wins, by the forecast. Its first member carries the weapon.
import type { Tile } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { type Parts, costOf, largestBody, sizeOf } from './body';
import { type Fighter, recruit } from './fight';
import { ticksToLose, wins } from './forecast';
import { OPEN_GROUND, kites } from './guard';
import { RANGED_REACH } from './power';

export type Composition = readonly Parts[];

/** Squads that fight side by side. */
export type Force = readonly Composition[];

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
  /** The hits that the defenders can put back: at most in a tick, from their stores, and each tick from their income. */
  repair: { rate: number; stored: number; income: number };
  /** Dismantling does nothing to a creep or a core. */
  hasFighters: boolean;
  hasCore: boolean;
  /** The ticks that it has to live after spawning, and its walk in steps on plain. */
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

/** What one more member costs beyond its body, in CPU and in being easier to kill. */
const MEMBER_COST = 300;

const SIZES = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];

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
    .filter(({ heal }, i) => heal || i === SIZES.length - 1)
    .flatMap(parts => [[parts], [parts, parts], [parts, parts, parts, parts]])
    .sort((a, b) => priceOf(a) - priceOf(b) + (a.length - b.length) * MEMBER_COST)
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

/** For how many ticks the squad can stand at the wall; none if the towers alone would kill it. */
function standOf(members: Composition, { towers, garrison, breach, hottest }: Siege): number {
  const lastsAt = (tile: Tile, theirs: readonly Fighter[]): number => {
    const ours = members.map(parts => recruit(parts, tile));
    // The healers are all alike.
    return Math.min(...ours.slice(0, 2).map(member => ticksToLose(member, [ours, theirs])));
  };
  if (lastsAt(hottest, towers) < Infinity) return 0;
  return lastsAt(breach, [...towers, ...garrison.map(foe => ({ ...foe, tile: breach + 1 }))]);
}

const powerOf = (members: Composition): number =>
  sumBy(members, ({ attack = 0, work = 0 }) => attack * ATTACK_POWER + work * DISMANTLE_POWER);

/** The share of its life that a force needs, against defenders who fight or who repair, whichever serves them better. */
function effortOf(force: Force, stand: number, { hits, repair, steps, life }: Siege): number {
  const power = sumBy(force, powerOf);
  const ticksFor = (total: number, against: number): number => total / Math.max(0, power - against);
  const fighting = hits / (power * (stand < Infinity ? HIT_AND_RUN : 1));
  const repairing = Math.min(ticksFor(hits + repair.stored, repair.income), ticksFor(hits, repair.rate));
  return (Math.max(fighting, repairing) + steps * paceOf(force[0])) / life;
}

/** The cheapest force that wins with ease, or else the one that is done soonest; or what stops every one. */
export function composeForSiege(siege: Siege, energy: number): Force | 'killed' | 'outlasted' {
  const weapon = siege.hasFighters || siege.hasCore ? ATTACK : WORK;
  const seconds = siegeSquads(siege.hasCore ? ATTACK : WORK, energy);
  const trials = siegeSquads(weapon, energy).flatMap((members, i) => {
    const stand = standOf(members, siege);
    // A second squad has the same healers, and the first one's weapon to cover it.
    const forces = stand >= SHORTEST_STAND ? [[members], [members, seconds[i]]] : [];
    return forces.map(force => ({ force, effort: effortOf(force, stand, siege) }));
  });
  const best =
    minBy(trials, ({ force, effort }) => (effort <= EASY_SHARE ? sumBy(force, priceOf) * force.length : Infinity)) ??
    minBy(trials, ({ effort }) => (effort <= 1 ? effort : Infinity));
  return best?.force ?? (trials.length > 0 ? 'outlasted' : 'killed');
}
