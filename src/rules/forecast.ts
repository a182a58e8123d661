// How a fight will go. The enemy is given the benefit of every doubt: its healers close in, and heal ahead of our fire.
import _ from 'lodash';
import { type Tile, range, tileAt, xOf, yOf } from '../grid/tile';
import { minBy, sumBy } from '../util/lists';
import { type Fighter, type Order, type Sides, copyOf, isAlive, isTower, playTick } from './fight';
import { hasLiving, healPower, meleePower } from './power';
import { RANGED_REACH } from './ranges';

/** One tower at its weakest kills the largest creep in less. */
const LONGEST_KILL = 40;

/** A guard that needs longer than this would spend most of its life on one fight. */
const LONGEST_FIGHT = 200;

const stepTowards = (from: Tile, to: Tile): Tile =>
  tileAt(xOf(from) + Math.sign(xOf(to) - xOf(from)), yOf(from) + Math.sign(yOf(to) - yOf(from)));

/** From beside the target a mass attack does as much to it, and hits the others too. */
function fireAt(fighter: Fighter, target: Fighter | undefined): Order {
  const isBeside = target && !isTower(fighter) && range(fighter.tile, target.tile) <= 1;
  return { attack: target, shoot: isBeside ? 'mass' : target };
}

function weakestNear({ tile }: Fighter, enemies: readonly Fighter[]): Fighter | undefined {
  return minBy(enemies, enemy =>
    isAlive(enemy) && range(tile, enemy.tile) <= RANGED_REACH ? enemy.hits + enemy.cover : Infinity,
  );
}

/** The worst hurt beside a creep that can heal as it shoots. */
function patientFor({ body, tile }: Fighter, friends: readonly Fighter[]): Fighter | undefined {
  if (healPower(body) === 0 || meleePower(body) > 0) return undefined;
  return minBy(friends, friend =>
    isAlive(friend) && range(tile, friend.tile) <= 1 ? friend.hits - friend.hitsMax : Infinity,
  );
}

/** One tick in which we all fire at the target. Those who are `unready` do not heal it. */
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

/** Whether one of them has been hurt, to below this share of its hits. */
const isSpent = (now: readonly Fighter[], before: readonly Fighter[], reserve: number): boolean =>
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
  const copied = (enemy: Fighter): Fighter => sides[1][theirs.indexOf(enemy)];
  const victim = copied(target);
  for (let tick = 1; tick <= LONGEST_KILL; tick++) {
    const before = victim.hits + victim.cover;
    focusOn(victim, sides, tick === 1 ? unready.map(copied) : []);
    if (isSpent(sides[0], ours, reserve)) break;
    if (!isAlive(victim)) return tick;
    if (victim.hits + victim.cover >= before) break;
  }
  return Infinity;
}

/** Ticks until one of ours is down to a share of its hits, if they all fire at it and we all heal it. */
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

/** Whether we kill them all, the weakest first, and each of ours keeps this share of its hits. */
export function wins([ours, theirs]: Sides, reserve: number): boolean {
  const sides = [ours.map(copyOf), theirs.map(copyOf)] as const;
  const strength = (): number => sumBy(sides[1], ({ hits, cover }) => hits + cover);
  let target: Fighter | undefined;
  for (let tick = 0; tick < LONGEST_FIGHT; tick++) {
    if (!target || !isAlive(target))
      target = _.sortBy(sides[1].filter(isAlive), 'hits').find(enemy => ticksToKill(enemy, sides) < Infinity);
    if (!target) return strength() === 0;
    focusOn(target, sides);
    if (isSpent(sides[0], ours, reserve)) return false;
  }
  return false;
}
