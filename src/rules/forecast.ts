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
function fireAt(fighter: Fighter, target: Fighter | undefined): Intents {
  const isBeside = target && !isTower(fighter) && range(fighter.tile, target.tile) <= 1;
  return { attack: target, shoot: isBeside ? 'mass' : target };
}

function weakestNear({ tile }: Fighter, hostileCreeps: readonly Fighter[]): Fighter | undefined {
  return minBy(hostileCreeps, hostile =>
    isAlive(hostile) && range(tile, hostile.tile) <= RANGED_REACH ? hostile.hits + hostile.cover : Infinity,
  );
}

/** The worst hurt friend beside a healer. A melee creep heals nobody, because healing rules out its attack. */
function patientFor({ body, tile }: Fighter, friends: readonly Fighter[]): Fighter | undefined {
  if (healPower(body) === 0 || meleePower(body) > 0) return undefined;
  return minBy(friends, friend =>
    isAlive(friend) && range(tile, friend.tile) <= 1 ? friend.hits - friend.hitsMax : Infinity,
  );
}

/** One tick in which we all fire at the target. Hostiles that are `unready` do not heal it. */
function focusOn(target: Fighter, sides: Sides, unready: readonly Fighter[] = []): void {
  const [ours, theirs] = sides;
  playTick(sides, (fighter, side) =>
    side === 0
      ? { ...fireAt(fighter, target), heal: patientFor(fighter, ours) }
      : { ...fireAt(fighter, weakestNear(fighter, ours)), heal: unready.includes(fighter) ? undefined : target },
  );
  for (const healer of theirs)
    if (range(healer.tile, target.tile) > 1 && healPower(healer.body) > 0 && hasLiving(healer.body, MOVE))
      healer.tile = stepTowards(healer.tile, target.tile);
}

/** Whether any of these fighters has been hurt to below this share of its hits. */
const isBelowReserve = (now: readonly Fighter[], before: readonly Fighter[], reserve: number): boolean =>
  now.some(({ hits, hitsMax }, i) => hits < Math.min(before[i].hits, hitsMax * reserve));

/**
 * Ticks until the target, one of theirs, dies under all our fire; Infinity if it is healed away.
 * Healers who are `unready` are busy with another in the first tick. Each of ours has to keep a `reserve` of its hits.
 */
export function ticksToKill(
  target: Fighter,
  [ours, theirs]: Sides,
  unready: readonly Fighter[] = [],
  reserve = 0,
): number {
  const sides = [ours.map(copyOf), theirs.map(copyOf)] as const;
  const copied = (hostile: Fighter): Fighter => sides[1][theirs.indexOf(hostile)];
  const victim = copied(target);
  for (let tick = 1; tick <= LONGEST_KILL; tick++) {
    const before = victim.hits + victim.cover;
    focusOn(victim, sides, tick === 1 ? unready.map(copied) : []);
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

/** Whether we kill all the hostiles, the weakest first, and each of our fighters keeps this share of its hits. */
export function wins([ours, theirs]: Sides, reserve: number): boolean {
  const sides = [ours.map(copyOf), theirs.map(copyOf)] as const;
  const strength = (): number => sumBy(sides[1], ({ hits, cover }) => hits + cover);
  let target: Fighter | undefined;
  for (let tick = 0; tick < LONGEST_FIGHT; tick++) {
    if (!target || !isAlive(target))
      target = _.sortBy(sides[1].filter(isAlive), 'hits').find(hostile => ticksToKill(hostile, sides) < Infinity);
    if (!target) return strength() === 0;
    focusOn(target, sides);
    if (isBelowReserve(sides[0], ours, reserve)) return false;
  }
  return false;
}
