// The bodies of squads, and which squad wins in the open. A squad's first member carries a weapon.
import _ from 'lodash';
import type { Tile } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { costOf, largestBody, type Parts, sizeOf, smallestBody } from './body';
import { boostAmountsFor, type Boosts, boostSetsFor, strideOf, type Use } from './boosts';
import { type Fighter, recruit } from './fight';
import { wins } from './forecast';
import { kites, OPEN_GROUND } from './guard';
import { RANGED_REACH } from './ranges';
import { covers, type Resources } from './resources';

export type Composition = readonly Parts[];

/** Squads that fight side by side. */
export type Force = readonly Composition[];

/** What a colony can put into a force. */
export interface Means {
  /** The most that one body may cost. */
  energy: number;
  compounds: Resources;
  /** The most that the whole force may cost. */
  purse?: number;
}

export interface BoostedForce {
  force: Force;
  boosts: Boosts;
}

/** A squad that is shot at on its way in has to win with this much of each member left. */
const RESERVE = 0.5;

/** What one more member costs beyond its body, in CPU and in being easier to kill. */
const MEMBER_COST = 300;

/** A single, a duo and a quad. */
const SQUAD_SIZES = [1, 2, 4];

/** The smallest size of skirmisher that has a HEAL part. */
const LEAST_SKIRMISHER = 3;

/** The body sizes to try, as shares of the largest. They are few, because each costs forecasts. */
const SIZES = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];

export const priceOf = (members: Composition): number => sumBy(members, costOf);

const weaponOf = ([leader]: Composition): BodyPartConstant | undefined =>
  [ATTACK, WORK, RANGED_ATTACK].find(type => leader[type]);

/**
 * The index of the first squad in the force that has not been raised. Squads are told apart by their weapons, because
 * the force is chosen afresh for each, and may have changed since the last.
 */
export function firstMissing(force: Force, raised: Force): number {
  const left = _.countBy([...raised], weaponOf);
  const takeRaised = (members: Composition): boolean => left[String(weaponOf(members))]-- > 0;
  return force.findIndex(members => !takeRaised(members));
}

/** A compound is counted as in stock if there is enough of it for a small body. */
export const FEWEST_PARTS = 10;

/** Ticks for a step on plain. */
export const paceOf = (members: Composition, boosts: Boosts = {}): number =>
  Math.max(...members.map(parts => Math.ceil((sizeOf(parts) / (parts.move ?? 1) - 1) / strideOf(boosts))));

export const isStocked = ({ force, boosts }: BoostedForce, { compounds }: Means): boolean =>
  covers(compounds, boostAmountsFor(force.flat(), boosts));

/** A skirmisher heals while it shoots, and keeps its distance. HEAL comes last, to be lost last. */
export function skirmisher(size: number): Parts {
  const heal = Math.floor(size / 3);
  return { ranged_attack: size - heal, move: size, heal };
}

/** A body of this shape for each of the `SIZES`. */
export function sizesOf(shape: (size: number) => Parts, energy: number): Parts[] {
  const most = sizeOf(largestBody(shape, energy));
  const largestOf = (parts: number): Parts => {
    let size = 1;
    while (sizeOf(shape(size + 1)) <= parts) size++;
    return shape(size);
  };
  return SIZES.map(share => largestOf(share * most));
}

/** Boosted TOUGH for each working part. Twelve beside 28 absorb six towers; sixteen beside 24, defenders too. */
export const ARMOUR = { light: 0.42, heavy: 0.66 };

/** Plain TOUGH is not worth its place, and MOVE is the better armour. */
export function armoured(working: Parts, armour: number, pace: number, boosts: Boosts): Parts {
  const tough = boosts.tough ? Math.ceil(sizeOf(working) * armour) : 0;
  const move = Math.ceil((sizeOf(working) + tough) / pace / strideOf(boosts));
  return tough > 0 ? { tough, ...working, move } : { move, ...working };
}

/** A skirmisher that makes use of boosted TOUGH and MOVE. */
function boostedSkirmisher(size: number, boosts: Boosts): Parts {
  const { ranged_attack, heal } = skirmisher(size);
  const { tough, move } = armoured({ ranged_attack, heal }, ARMOUR.light / 2, 1, boosts);
  return { ...(tough && { tough }), ranged_attack, move, heal };
}

/** A member with no weapon stands behind the others, where a mass attack does less. */
const isAtBack = (parts: Parts): boolean => weaponOf([parts]) === undefined;

/** The tile on which the forecast puts an ally that is this far from the hostiles. */
export const allyTile = (distance: number): Tile => OPEN_GROUND - Math.min(distance, TOWER_FALLOFF_RANGE);

/**
 * Whether the squad wins in the open against all the hostiles at once. Melee reaches only a squad that cannot kite.
 * `allies` are a colony's towers and defenders, each on its `allyTile`.
 */
export function winsField(
  members: Composition,
  hostiles: readonly Fighter[],
  areStanding: boolean,
  boosts?: Boosts,
  allies: readonly Fighter[] = [],
): boolean {
  const keepsAway = (hostile: Fighter): boolean => !members[0].attack && (areStanding || kites(hostile));
  const placed = hostiles.map(hostile => ({
    ...hostile,
    tile: OPEN_GROUND + (keepsAway(hostile) ? RANGED_REACH : 1),
  }));
  const shift = (placed[0]?.tile ?? OPEN_GROUND) - OPEN_GROUND;
  const ours = [
    ...members.map(parts => recruit(parts, OPEN_GROUND - Number(isAtBack(parts)), boosts)),
    ...allies.map(ally => ({ ...ally, tile: ally.tile + shift })),
  ];
  return wins([ours, placed], RESERVE);
}

/** A squad for each size of body. */
type Form = (size: number) => Composition;

/** Melee does three times the damage of ranged fire, but only to hostiles that stay put, as besiegers do at a wall. */
function formsFor(boosts: Boosts, energy: number, mayUseMelee: boolean): Form[] {
  const least = costOf(skirmisher(LEAST_SKIRMISHER)) <= energy ? LEAST_SKIRMISHER : 1;
  const rangedForms = SQUAD_SIZES.map(
    count => (size: number) => new Array<Parts>(count).fill(boostedSkirmisher(size + least - 1, boosts)),
  );
  const meleeForms = [
    [ATTACK, HEAL],
    [ATTACK, ATTACK, HEAL, HEAL],
    [ATTACK, HEAL, HEAL, HEAL],
  ].map(types => (size: number) => types.map(type => armoured({ [type]: size }, ARMOUR.heavy, 1, boosts)));
  return mayUseMelee ? [...rangedForms, ...meleeForms] : rangedForms;
}

/** The smallest squad of a form that suits. Its last member costs most, and so sets the size. */
function smallestSquad(form: Form, energy: number, suits: (members: Composition) => boolean): Composition | undefined {
  const costliest = (size: number): Parts => _.last([...form(size)]);
  const squadWith = (parts: Parts): Composition =>
    form(_.range(1, MAX_CREEP_SIZE).find(size => sizeOf(costliest(size)) === sizeOf(parts)) ?? 1);
  const parts = smallestBody(costliest, energy, body => suits(squadWith(body)));
  return parts && squadWith(parts);
}

/** The cheapest single, duo or quad that beats the hostile group, with the cheapest boosts that any does with. */
export function composeForField(
  hostiles: readonly Fighter[],
  areStanding: boolean,
  means: Means,
  allies: readonly Fighter[] = [],
): BoostedForce | undefined {
  const priceWithCpu = ({ force: [members] }: BoostedForce): number => priceOf(members) + members.length * MEMBER_COST;
  const mayUseMelee = allies.length > 0;
  const uses: Use[] = ['shoot', 'heal', 'armour', 'move', ...(mayUseMelee ? (['attack'] as const) : [])];
  for (const boosts of boostSetsFor(uses, means.compounds, FEWEST_PARTS)) {
    const winners = formsFor(boosts, means.energy, mayUseMelee).flatMap(form => {
      const members = smallestSquad(form, means.energy, squad =>
        winsField(squad, hostiles, areStanding, boosts, allies),
      );
      return members ? [{ force: [members], boosts }] : [];
    });
    const cheapest = minBy(winners, boosted => (isStocked(boosted, means) ? priceWithCpu(boosted) : Infinity));
    if (cheapest) return cheapest;
  }
  return undefined;
}
