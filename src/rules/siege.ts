// Which force breaks into a base, by the forecast.
import _ from 'lodash';
import { range, type Tile } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { largestBody, type Parts } from './body';
import { type Boosts, boostSetsFor } from './boosts';
import {
  ARMOUR,
  armoured,
  type BoostedForce,
  type Composition,
  FEWEST_PARTS,
  isStocked,
  type Means,
  paceOf,
  priceOf,
  sizesOf,
} from './composition';
import { combatPower, dismantlePower, meleePower, rangedPower } from './damage';
import { bearable, FOR_GOOD } from './endurance';
import { type Fighter, recruit } from './fight';
import { ticksToLose } from './forecast';
import { MELEE_TILES } from './guard';
import { towerDamage } from './tower';

/** What a squad is up against in a place that has to be broken into. */
export interface Siege {
  towers: readonly Fighter[];
  /** The hostiles that will meet the force at the wall, and those that would if it kept out of the reach of melee. */
  garrison: readonly Fighter[];
  gunners?: readonly Fighter[];
  /** Where the squad stands to break the wall, and where on its path the towers do most damage. */
  breach: Tile;
  hottest: Tile;
  /** The hits of all that the force has to break. */
  hits: number;
  /** The hits that the defenders can repair: at most in a tick, from their stores, and a tick from income. */
  repair: { rate: number; stored: number; income: number };
  /** Whether there are creeps or an invader core to kill, which takes ATTACK: dismantling does nothing to them. */
  hasFighters: boolean;
  hasCore: boolean;
  /** An operator can keep one rampart from all harm, which idles the squad that is at it. */
  isFortified?: boolean;
  /** The owner will end the attack with a safe mode, so all that a force can win is to make it spend one. */
  hasSafeMode?: boolean;
  /** A try has failed, so the owner is stronger than it looks, and gets the strongest force. */
  hasFailed?: boolean;
  /** The ticks that a squad has to live after spawning, and its walk in steps on plain. */
  life: number;
  steps: number;
}

/** Three spawns keep this many quads in the field, beside a colony's workers. */
export const MOST_SQUADS = 3;

/** A force is replaced as it ages. A siege that takes more lives than this gives the owner time to outbuild it. */
export const MOST_LIVES = 2;

/** Time to attack once and to step back from the wall's defenders. */
const SHORTEST_ATTACK_TICKS = 4;

/** Time to walk out of the towers' worst fire, after a blow that no healer foresaw. */
const RETREAT_TICKS = 10;

/** The share of its time that a squad works when it has to step back and heal. */
const HIT_AND_RUN_SHARE = 0.6;

/** A force is bought smaller than the largest only if it would be done in this share of its life. */
const EASY_SHARE = 0.5;

/** The share of a healer's working parts that shoot. */
const SNIPING_SHARE = 0.13;

/** An owner under attack spawns more repairers, so a force wins with ease only if it would against this much more. */
const MORE_REPAIR = 1.5;

/** The share of HEAL in a blinky, a member that shoots and heals itself. */
const BLINKY_HEAL_SHARES = [0.35, 0.55];

export const fireOf = (towers: readonly Fighter[], tile: Tile): number =>
  sumBy(towers, tower => Math.floor((tower.power ?? 1) * towerDamage(range(tower.tile, tile))));

/** The armour and paces to try. A squad stands still at the wall, so it can spare MOVE, unless that is boosted. */
const buildsFor = (boosts: Boosts): [armour: number, pace: number][] =>
  (boosts.tough ? Object.values(ARMOUR) : [0]).flatMap(armour =>
    (boosts.move ? [1] : [1, 2]).map((pace): [number, number] => [armour, pace]),
  );

/** A healer shoots as it heals, and a few boosted parts on each drive off the repairers and those who supply them. */
function healerParts(size: number, snipes: boolean): Parts {
  const ranged = snipes ? Math.floor(size * SNIPING_SHARE) : 0;
  return { ...(ranged > 0 && { ranged_attack: ranged }), heal: size - ranged };
}

function meleeSquads(weapon: ATTACK | WORK, energy: number, boosts: Boosts, snipes: boolean): Composition[] {
  return buildsFor(boosts).flatMap(([armour, pace]) => {
    const [attackers, healers] = [
      (size: number): Parts => ({ [weapon]: size }),
      (size: number): Parts => healerParts(size, snipes),
    ].map(working => sizesOf(size => armoured(working(size), armour, pace, boosts), energy));
    return attackers.flatMap((attacker, i) => {
      const healer = healers[i];
      return [[attacker], [attacker, healer], [attacker, healer, healer, healer]];
    });
  });
}

/** Blinkies break a wall slowly, but from where no melee defender on a rampart reaches them. */
function blinkyQuads(energy: number, boosts: Boosts): Composition[] {
  return BLINKY_HEAL_SHARES.map(share => {
    const shape = (size: number): Parts => {
      const heal = Math.floor(size * share);
      return armoured({ ranged_attack: size - heal, heal }, ARMOUR.light, 1, boosts);
    };
    return new Array<Parts>(4).fill(largestBody(shape, energy));
  });
}

const powerOf = (members: Composition, boosts: Boosts): number =>
  sumBy(members, parts => {
    const { body } = recruit(parts, 0, boosts);
    return combatPower(body) + dismantlePower(body);
  });

/** How many of the force's squads the defenders can keep from the wall, and how many they can make step back. */
interface Opposition {
  keptAway: number;
  pushedBack: number;
}

/** Defenders that gang up on one squad leave the others alone. Undefined if the towers alone would kill a member. */
function oppositionTo(members: Composition, siege: Siege, boosts: Boosts): Opposition | undefined {
  const { towers, garrison, gunners = [], breach, hottest } = siege;
  const ours = members.map(parts => recruit(parts, hottest, boosts));
  // The healers are all alike, so the leader and one of them are enough to check.
  const outhealsTowers = ours.slice(0, 2).every(member => ticksToLose(member, [ours, towers]) === Infinity);
  if (!outhealsTowers || bearable(ours, { ticks: RETREAT_TICKS, isSudden: true }) < fireOf(towers, hottest))
    return undefined;
  const fire = fireOf(towers, breach);
  const meleeTiles = members[0].heal ? 0 : MELEE_TILES;
  const squadsStopped = (defenders: readonly Fighter[], most: number): number => {
    const ranked = _.sortBy([...defenders], ({ body }) => -meleePower(body) - rangedPower(body));
    let [stopped, damage, beside] = [0, fire, 0];
    for (const { body } of ranked) {
      damage += rangedPower(body) + (meleePower(body) > 0 && beside++ < meleeTiles ? meleePower(body) : 0);
      if (damage > most) [stopped, damage, beside] = [stopped + 1, fire, 0];
    }
    return stopped;
  };
  const [keptAway, pushedBack] = [SHORTEST_ATTACK_TICKS, FOR_GOOD].map(ticks => {
    const most = bearable(ours, { ticks, afterwards: fire });
    return Math.max(squadsStopped(garrison, most), squadsStopped(gunners, most));
  });
  return { keptAway: keptAway + Number(!!siege.isFortified), pushedBack };
}

/** The lives that a force needs, against defenders who fight or repair, whichever is worse for us. */
function effortOf({ force, boosts }: BoostedForce, { keptAway, pushedBack }: Opposition, siege: Siege): number {
  const { hits, repair, steps, life } = siege;
  const powers = force.map(members => powerOf(members, boosts)).sort((a, b) => b - a);
  const shareOf = (rank: number): number => (rank < keptAway ? 0 : rank < pushedBack ? HIT_AND_RUN_SHARE : 1);
  const opposed = sumBy(powers.entries(), ([rank, power]) => power * shareOf(rank));
  // An owner with energy to spare does both at once.
  const power = repair.stored > hits ? opposed : sumBy(powers, each => each);
  const ticksFor = (total: number, against: number): number => total / Math.max(0, power - against);
  const repairing = Math.min(ticksFor(hits + repair.stored, repair.income), ticksFor(hits, repair.rate));
  const [work, march] = [Math.max(hits / opposed, repairing), steps * paceOf(force[0], boosts)];
  return work + march <= life ? (work + march) / life : work / Math.max(0, life - march);
}

interface Trial extends BoostedForce {
  /** The lives that the force needs, and those that it would against `MORE_REPAIR`. */
  effort: number;
  worstEffort: number;
}

/** Every force that outheals the towers with these boosts, and of which some squad gets to work. */
function trialsOf(siege: Siege, means: Means, boosts: Boosts): Trial[] {
  const weapon = siege.hasFighters || siege.hasCore ? ATTACK : WORK;
  const blinkies = siege.garrison.length > 0 ? blinkyQuads(means.energy, boosts) : [];
  const snipes = siege.repair.stored > 0 && !!boosts.ranged_attack;
  const followers = [...meleeSquads(siege.hasCore ? ATTACK : WORK, means.energy, boosts, snipes), ...blinkies];
  const worst = { ...siege, repair: { ...siege.repair, rate: siege.repair.rate * MORE_REPAIR } };
  return [...meleeSquads(weapon, means.energy, boosts, snipes), ...blinkies].flatMap((members, i) => {
    // One squad's weapon covers the others. Only two quads fit beside a tile, so of three the dismantlers go first,
    // unless they are too slow to get away from a defender that comes out.
    const pair = [followers[i], followers[i]];
    const three = paceOf(followers[i], boosts) > 1 ? [members, ...pair] : [...pair, members];
    const choices = [[members], [members, followers[i]], three]
      .map(force => ({ force, boosts }))
      .filter(boosted => isStocked(boosted, means) && sumBy(boosted.force, priceOf) <= (means.purse ?? Infinity));
    const opposition = choices.length > 0 && oppositionTo(members, siege, boosts);
    return opposition
      ? choices
          .filter(({ force }) => force.length > opposition.keptAway)
          .map(boosted => ({
            ...boosted,
            effort: effortOf(boosted, opposition, siege),
            worstEffort: effortOf(boosted, opposition, worst),
          }))
      : [];
  });
}

/** The cheapest boosts and force that win with ease, or else what is done soonest; or what stops every force. */
export function composeForSiege(siege: Siege, means: Means): BoostedForce | 'killed' | 'outlasted' {
  const trials: Trial[] = [];
  const easyEffort = siege.hasFailed ? 0 : siege.hasSafeMode ? 1 : EASY_SHARE;
  const uses = ['attack', 'dismantle', 'shoot', 'heal', 'armour', 'move'] as const;
  for (const boosts of boostSetsFor(uses, means.compounds, FEWEST_PARTS)) {
    trials.push(...trialsOf(siege, means, boosts));
    const easy = minBy(trials, ({ force, worstEffort }) =>
      worstEffort <= easyEffort ? sumBy(force, priceOf) * force.length : Infinity,
    );
    if (easy) return easy;
  }
  const isSupplied = ({ force, boosts, effort }: Trial): boolean =>
    effort <= 1 || (effort <= MOST_LIVES && isStocked({ force: [...force, ...force], boosts }, means));
  return (
    minBy(trials, trial => (isSupplied(trial) ? trial.effort : Infinity)) ??
    (trials.length > 0 ? 'outlasted' : 'killed')
  );
}
