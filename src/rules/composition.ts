// Squads, and which squad wins in the open. A squad's first member carries a weapon.
import type { Tile } from '../grid/tile';
import { costOf, type Parts, sizeOf } from './body';
import { type Boosts, boostSetsFor, strideOf, type Use } from './boosts';
import { type Fighter, recruit } from './fight';
import { wins } from './forecast';
import { kites, OPEN_GROUND } from './guard';
import { RANGED_REACH } from './ranges';
import type { Resources } from './resources';
import { ARMOUR, armoured, boostedSkirmisher, type Shape, skirmisher } from './shapes';
import { type LineUp, lineUpOf, sizeTeam } from './sizer';
import { type Composition, priceOfTeam } from './team';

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

const weaponOf = ([leader]: Composition): BodyPartConstant | undefined =>
  [ATTACK, WORK, RANGED_ATTACK].find(type => leader[type]);

/**
 * The index of the first squad in the force that has not been raised. Squads are told apart by their weapons, because
 * the force is chosen afresh for each, and may have changed since the last.
 */
export function firstMissing(force: Force, raised: Force): number {
  const unmatched = raised.map(weaponOf);
  for (const [index, members] of force.entries()) {
    const match = unmatched.indexOf(weaponOf(members));
    if (match < 0) return index;
    unmatched.splice(match, 1);
  }
  return -1;
}

/** A compound is counted as in stock if there is enough of it for a small body. */
export const FEWEST_PARTS = 10;

/** Ticks for a step on plain. */
export function paceOf(members: Composition, boosts: Boosts = {}): number {
  const loadPerMove = (parts: Parts): number => sizeOf(parts) / (parts.move ?? 1) - 1;
  return Math.max(...members.map(parts => Math.ceil(loadPerMove(parts) / strideOf(boosts))));
}

/** A member with no weapon stands behind the others, where a mass attack does less. */
function tileInSquad(parts: Parts): Tile {
  if (weaponOf([parts]) === undefined) return OPEN_GROUND - 1;
  return OPEN_GROUND;
}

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
  const gapTo = (hostile: Fighter): number => {
    if (members[0].attack) return 1;
    if (areStanding || kites(hostile)) return RANGED_REACH;
    return 1;
  };
  const theirs = hostiles.map(hostile => ({ ...hostile, tile: OPEN_GROUND + gapTo(hostile) }));
  // The allies move with the hostiles, so that their distance from the hostiles stays as it was given.
  const shift = (theirs[0]?.tile ?? OPEN_GROUND) - OPEN_GROUND;
  const ours = [
    ...members.map(parts => recruit(parts, tileInSquad(parts), boosts)),
    ...allies.map(ally => ({ ...ally, tile: ally.tile + shift })),
  ];
  return wins([ours, theirs], RESERVE);
}

/** Each skirmisher has a HEAL part, if the energy pays for one. */
function rangedLineUps(boosts: Boosts, energy: number): LineUp[] {
  const canHeal = costOf(skirmisher(LEAST_SKIRMISHER)) <= energy;
  const least = canHeal ? LEAST_SKIRMISHER : 1;
  const shape: Shape = size => boostedSkirmisher(size + least - 1, boosts);
  return SQUAD_SIZES.map(count => lineUpOf(new Array<Shape>(count).fill(shape), boosts, energy));
}

function meleeLineUps(boosts: Boosts, energy: number): LineUp[] {
  const build = { armour: ARMOUR.heavy, pace: 1, boosts };
  const attacker: Shape = size => armoured({ attack: size }, build);
  const healer: Shape = size => armoured({ heal: size }, build);
  const squads = [
    [attacker, healer],
    [attacker, attacker, healer, healer],
    [attacker, healer, healer, healer],
  ];
  return squads.map(shapes => lineUpOf(shapes, boosts, energy));
}

/** The cheapest single, duo or quad that beats the hostile group, with the cheapest boosts that any does with. */
export function composeForField(
  hostiles: readonly Fighter[],
  areStanding: boolean,
  { energy, compounds }: Means,
  allies: readonly Fighter[] = [],
): BoostedForce | undefined {
  const uses: Use[] = ['shoot', 'heal', 'armour', 'move'];
  const kinds = [rangedLineUps];
  // Melee does three times the damage of ranged fire, but only to hostiles that stay put, as besiegers do at a wall.
  if (allies.length > 0) {
    uses.push('attack');
    kinds.push(meleeLineUps);
  }
  const winner = sizeTeam({
    boostSets: boostSetsFor(uses, compounds, FEWEST_PARTS),
    compounds,
    lineUpGroups: boosts => [kinds.flatMap(lineUps => lineUps(boosts, energy))],
    wins: ({ members, boosts }) => winsField(members, hostiles, areStanding, boosts, allies),
    isGoodEnough: () => true,
    price: team => priceOfTeam(team) + team.members.length * MEMBER_COST,
    fallback: () => undefined,
  });
  if (!winner) return undefined;
  return { force: [winner.members], boosts: winner.boosts };
}
