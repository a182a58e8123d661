// Which squad wins, by the forecast. Its first member carries the weapon.
import type { Tile } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { type Parts, costOf, largestBody, sizeOf } from './body';
import { type Boosts, dosesFor, kitsFor, strideOf } from './boosts';
import { type Fighter, recruit } from './fight';
import { ticksToLose, wins } from './forecast';
import { type Goods, covers } from './goods';
import { OPEN_GROUND, kites } from './guard';
import { dismantlePower, meleePower } from './power';
import { RANGED_REACH } from './ranges';

export type Composition = readonly Parts[];

/** Squads that fight side by side. */
export type Force = readonly Composition[];

/** What a colony can put into a force. */
export interface Means {
  /** The most that one body may cost. */
  energy: number;
  compounds: Goods;
}

export interface Outfit {
  force: Force;
  boosts: Boosts;
}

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

/** Twelve boosted TOUGH beside 28 working parts take the edge off six towers at their nearest. */
const ARMOUR_SHARE = 0.42;

/** A compound is counted as in stock if there is enough of it for a small body. */
const FEWEST_PARTS = 10;

/** Ticks for a step on plain. */
export const paceOf = (members: Composition, boosts: Boosts = {}): number =>
  Math.max(...members.map(parts => Math.ceil((sizeOf(parts) / (parts.move ?? 1) - 1) / strideOf(boosts))));

const isStocked = ({ force, boosts }: Outfit, { compounds }: Means): boolean =>
  covers(compounds, dosesFor(force.flat(), boosts));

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
export function winsField(
  members: Composition,
  band: readonly Fighter[],
  areStanding: boolean,
  boosts?: Boosts,
): boolean {
  const placed = band.map(foe => ({ ...foe, tile: OPEN_GROUND + (areStanding || kites(foe) ? RANGED_REACH : 1) }));
  return wins([members.map(parts => recruit(parts, OPEN_GROUND, boosts)), placed], RESERVE);
}

/** The cheapest single, duo or quad that beats the band, with the cheapest boosts that any does with. */
export function composeForField(band: readonly Fighter[], areStanding: boolean, means: Means): Outfit | undefined {
  const squads = sizesOf(skirmisher, means.energy)
    .filter(({ heal }, i) => heal || i === SIZES.length - 1)
    .flatMap(parts => [[parts], [parts, parts], [parts, parts, parts, parts]])
    .sort((a, b) => priceOf(a) - priceOf(b) + (a.length - b.length) * MEMBER_COST);
  return kitsFor(['shoot', 'heal'], means.compounds, FEWEST_PARTS)
    .flatMap(boosts => squads.map(members => ({ force: [members], boosts })))
    .find(outfit => isStocked(outfit, means) && winsField(outfit.force[0], band, areStanding, outfit.boosts));
}

/** Plain TOUGH is not worth its place, and MOVE is the better armour. */
function siegeBody(type: BodyPartConstant, size: number, pace: number, boosts: Boosts): Parts {
  const tough = boosts.tough ? Math.ceil(size * ARMOUR_SHARE) : 0;
  const move = Math.ceil((size + tough) / pace / strideOf(boosts));
  return tough > 0 ? { tough, [type]: size, move } : { move, [type]: size };
}

function siegeSquads(weapon: ATTACK | WORK, energy: number, boosts: Boosts): Composition[] {
  // At the wall they stand still, so MOVE is what they can best spare, unless it is boosted and takes little room.
  return (boosts.move ? [1] : [1, 2]).flatMap(pace => {
    const breakers = sizesOf(size => siegeBody(weapon, size, pace, boosts), energy);
    const healers = sizesOf(size => siegeBody(HEAL, size, pace, boosts), energy);
    return breakers.flatMap((breaker, i) => {
      const healer = healers[i];
      return [[breaker], [breaker, healer], [breaker, healer, healer, healer]];
    });
  });
}

/** For how many ticks the squad can stand at the wall; none if the towers alone would kill it. */
function standOf(members: Composition, { towers, garrison, breach, hottest }: Siege, boosts: Boosts): number {
  const lastsAt = (tile: Tile, theirs: readonly Fighter[]): number => {
    const ours = members.map(parts => recruit(parts, tile, boosts));
    // The healers are all alike.
    return Math.min(...ours.slice(0, 2).map(member => ticksToLose(member, [ours, theirs])));
  };
  if (lastsAt(hottest, towers) < Infinity) return 0;
  return lastsAt(breach, [...towers, ...garrison.map(foe => ({ ...foe, tile: breach + 1 }))]);
}

function powerOf([breaker]: Composition, boosts: Boosts): number {
  const { body } = recruit(breaker, 0, boosts);
  return meleePower(body) + dismantlePower(body);
}

/** The share of its life that a force needs, against defenders who fight or who repair, whichever serves them better. */
function effortOf({ force, boosts }: Outfit, stand: number, { hits, repair, steps, life }: Siege): number {
  const power = sumBy(force, members => powerOf(members, boosts));
  const ticksFor = (total: number, against: number): number => total / Math.max(0, power - against);
  const fighting = hits / (power * (stand < Infinity ? HIT_AND_RUN : 1));
  const repairing = Math.min(ticksFor(hits + repair.stored, repair.income), ticksFor(hits, repair.rate));
  return (Math.max(fighting, repairing) + steps * paceOf(force[0], boosts)) / life;
}

interface Trial extends Outfit {
  effort: number;
}

/** Every force that can stand at the wall with these boosts. */
function trialsOf(siege: Siege, means: Means, boosts: Boosts): Trial[] {
  const weapon = siege.hasFighters || siege.hasCore ? ATTACK : WORK;
  const seconds = siegeSquads(siege.hasCore ? ATTACK : WORK, means.energy, boosts);
  return siegeSquads(weapon, means.energy, boosts).flatMap((members, i) => {
    // A second squad has the same healers, and the first one's weapon to cover it.
    const outfits = [[members], [members, seconds[i]]]
      .map(force => ({ force, boosts }))
      .filter(outfit => isStocked(outfit, means));
    const stand = outfits.length > 0 ? standOf(members, siege, boosts) : 0;
    return stand >= SHORTEST_STAND
      ? outfits.map(outfit => ({ ...outfit, effort: effortOf(outfit, stand, siege) }))
      : [];
  });
}

/** The cheapest boosts and force that win with ease, or else what is done soonest; or what stops every force. */
export function composeForSiege(siege: Siege, means: Means): Outfit | 'killed' | 'outlasted' {
  const trials: Trial[] = [];
  for (const boosts of kitsFor(['attack', 'dismantle', 'heal', 'armour', 'move'], means.compounds, FEWEST_PARTS)) {
    trials.push(...trialsOf(siege, means, boosts));
    const easy = minBy(trials, ({ force, effort }) =>
      effort <= EASY_SHARE ? sumBy(force, priceOf) * force.length : Infinity,
    );
    if (easy) return easy;
  }
  return (
    minBy(trials, ({ effort }) => (effort <= 1 ? effort : Infinity)) ?? (trials.length > 0 ? 'outlasted' : 'killed')
  );
}
