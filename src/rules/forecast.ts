// How a fight will go. The hostiles are assumed to play well: their healers close in, and heal before our fire lands.
import _ from 'lodash';
import { range, type Tile, tileAt, xOf, yOf } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { hasLiving, healPower, meleePower } from './damage';
import { copyOf, type Fighter, type Intents, isAlive, isTower, playTick, type Sides } from './fight';
import { RANGED_REACH } from './ranges';

/** One tower at its longest range kills the largest creep in fewer ticks than this. */
const LONGEST_KILL = 40;

/** A guard that needs longer than this would spend most of its life on one fight. */
const LONGEST_FIGHT = 200;

const stepTowards = (from: Tile, to: Tile): Tile =>
  tileAt(xOf(from) + Math.sign(xOf(to) - xOf(from)), yOf(from) + Math.sign(yOf(to) - yOf(from)));

/** From beside the target a mass attack does as much to it, and hits the others too. */
function shotAt(fighter: Fighter, target: Fighter | undefined): Intents['shoot'] {
  if (!target || isTower(fighter)) return target;
  if (range(fighter.tile, target.tile) <= 1) return 'mass';
  return target;
}

function weakestNear({ tile }: Fighter, opponents: readonly Fighter[]): Fighter | undefined {
  return minBy(opponents, opponent => {
    if (!isAlive(opponent) || range(tile, opponent.tile) > RANGED_REACH) return Infinity;
    return opponent.hits + opponent.cover;
  });
}

/** The worst hurt friend beside a healer. A melee creep heals nobody, because healing rules out its attack. */
function patientFor({ body, tile }: Fighter, friends: readonly Fighter[]): Fighter | undefined {
  if (healPower(body) === 0 || meleePower(body) > 0) return undefined;
  return minBy(friends, friend => {
    if (!isAlive(friend) || range(tile, friend.tile) > 1) return Infinity;
    return friend.hits - friend.hitsMax;
  });
}

const isMobileHealer = ({ body }: Fighter): boolean => healPower(body) > 0 && hasLiving(body, MOVE);

/** One tick in which we all fire at the target. Hostiles that are `unready` do not heal it. */
function focusOn(target: Fighter, sides: Sides, unready: readonly Fighter[] = []): void {
  const [ours, theirs] = sides;
  playTick(sides, (fighter, side) => {
    if (side === 0) return { attack: target, shoot: shotAt(fighter, target), heal: patientFor(fighter, ours) };
    const victim = weakestNear(fighter, ours);
    const patient = unready.includes(fighter) ? undefined : target;
    return { attack: victim, shoot: shotAt(fighter, victim), heal: patient };
  });
  for (const hostile of theirs) {
    const isAway = range(hostile.tile, target.tile) > 1;
    if (isAway && isMobileHealer(hostile)) hostile.tile = stepTowards(hostile.tile, target.tile);
  }
}

/** Whether any of these fighters has been hurt to below this share of its hits. */
const isBelowReserve = (now: readonly Fighter[], before: readonly Fighter[], reserve: number): boolean =>
  now.some(({ hits, hitsMax }, i) => hits < Math.min(before[i].hits, hitsMax * reserve));

/** For how many ticks a hostile will not heal the target. */
export type Unready = (hostile: Fighter) => number;

/**
 * Ticks until the target, one of theirs, dies under all our fire; Infinity if it is healed away. Each of ours has to
 * keep a `reserve` of its hits.
 */
export function ticksToKill(target: Fighter, [ours, theirs]: Sides, unready: Unready = () => 0, reserve = 0): number {
  const sides = [ours.map(copyOf), theirs.map(copyOf)] as const;
  const victim = sides[1][theirs.indexOf(target)];
  const delays = theirs.map(unready);
  for (let tick = 1; tick <= LONGEST_KILL; tick++) {
    const before = victim.hits + victim.cover;
    const idle = sides[1].filter((_hostile, i) => tick <= delays[i]);
    focusOn(victim, sides, idle);
    if (isBelowReserve(sides[0], ours, reserve)) break;
    if (!isAlive(victim)) return tick;
    if (victim.hits + victim.cover >= before) break;
  }
  return Infinity;
}

/** Ticks until a member is down to a share of its hits, if all hostiles fire at it and we all heal it. */
export function ticksToLose(member: Fighter, [ours, theirs]: Sides, share = 0, horizon = LONGEST_KILL): number {
  const sides = [theirs.map(copyOf), ours.map(copyOf)] as const;
  const victim = sides[1][ours.indexOf(member)];
  for (let tick = 1; tick <= horizon; tick++) {
    const before = victim.hits;
    focusOn(victim, sides);
    if (victim.hits >= before) break;
    if (victim.hits <= share * victim.hitsMax) return tick;
  }
  return Infinity;
}

function weakestKillable(sides: Sides): Fighter | undefined {
  const weakestFirst = _.sortBy(sides[1].filter(isAlive), 'hits');
  return weakestFirst.find(hostile => ticksToKill(hostile, sides) < Infinity);
}

/** Healing rules out melee, so these hostiles strike in its place: they do more by that, and one of ours is in reach. */
function strikersOf([ours, theirs]: Sides): Fighter[] {
  const hasVictim = ({ tile }: Fighter): boolean => ours.some(own => isAlive(own) && range(own.tile, tile) <= 1);
  return theirs.filter(hostile => meleePower(hostile.body) > healPower(hostile.body) && hasVictim(hostile));
}

/** Whether we kill all the hostiles, the weakest first, and each of our fighters keeps this share of its hits. */
export function wins([ours, theirs]: Sides, reserve: number): boolean {
  const sides = [ours.map(copyOf), theirs.map(copyOf)] as const;
  const strength = (): number => sumBy(sides[1], ({ hits, cover }) => hits + cover);
  let target: Fighter | undefined;
  for (let tick = 0; tick < LONGEST_FIGHT; tick++) {
    if (!target || !isAlive(target)) target = weakestKillable(sides);
    if (!target) return strength() === 0;
    focusOn(target, sides, strikersOf(sides));
    if (isBelowReserve(sides[0], ours, reserve)) return false;
  }
  return false;
}
