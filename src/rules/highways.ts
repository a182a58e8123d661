// Whether a power bank or a deposit repays the creeps that it takes.
import { type Parts, costOf, spawnTimeOf } from './body';

/** A bank gives back half of each blow, which is just what one healer mends. All go at full pace on plain. */
export const BREAKER: Parts = { move: 20, attack: 20 };
export const MENDER: Parts = { move: 25, heal: 25 };
export const BEARER: Parts = { carry: 25, move: 25 };

/** It digs until it is full, and brings that home itself. */
export const PROSPECTOR: Parts = { work: 15, carry: 10, move: 25 };

const BLOW = (BREAKER.attack ?? 0) * ATTACK_POWER;

export const BEARER_LOAD = (BEARER.carry ?? 0) * CARRY_CAPACITY;

/** More pairs than this keep the spawns from all else. */
const MOST_PAIRS = 3;

/** For full extensions to wait for, a detour, and a pair that is slow to find its seats. */
const SLACK_TICKS = 500;

/** Processing costs 50 energy a unit, and the raid may cost as much again. */
const MOST_ENERGY_PER_POWER = POWER_SPAWN_ENERGY_RATIO;

export const ticksToBreak = (hits: number, pairs: number): number => hits / (BLOW * pairs);

interface Prospect {
  power: number;
  hits: number;
  seats: number;
  ticksLeft: number;
  /** In ticks, one way. */
  walk: number;
  spawns: number;
}

/** How many pairs to keep at a bank: none if it would decay first, the power could not be carried home, or it is too little. */
export function pairsFor({ power, hits, seats, ticksLeft, walk, spawns }: Prospect): number {
  const pairs = Math.min(seats, MOST_PAIRS);
  const mustering = (pairs * (spawnTimeOf(BREAKER) + spawnTimeOf(MENDER))) / spawns;
  const lives = Math.ceil(ticksToBreak(hits, 1) / (CREEP_LIFE_TIME - walk - spawnTimeOf(MENDER)));
  const cost =
    Math.max(pairs, lives) * (costOf(BREAKER) + costOf(MENDER)) + Math.ceil(power / BEARER_LOAD) * costOf(BEARER);
  const isInTime = mustering + walk + ticksToBreak(hits, pairs) + SLACK_TICKS < ticksLeft;
  const canReturn = 2 * walk + SLACK_TICKS < CREEP_LIFE_TIME;
  return isInTime && canReturn && cost <= power * MOST_ENERGY_PER_POWER ? pairs : 0;
}

/** What a prospector brings home in its life. The cooldown grows with every harvest. */
function depositYield(cooldown: number, walk: number): number {
  const [work, capacity] = [(PROSPECTOR.work ?? 0) * HARVEST_DEPOSIT_POWER, (PROSPECTOR.carry ?? 0) * CARRY_CAPACITY];
  const before = (cooldown / DEPOSIT_EXHAUST_MULTIPLY) ** (1 / DEPOSIT_EXHAUST_POW);
  let [dug, load, time] = [0, 0, walk];
  while (time + walk < CREEP_LIFE_TIME) {
    dug += work;
    load += work;
    time += Math.ceil(DEPOSIT_EXHAUST_MULTIPLY * (before + dug) ** DEPOSIT_EXHAUST_POW);
    if (load + work > capacity) [load, time] = [0, time + 2 * walk];
  }
  return dug;
}

/** Where there are no prices, a unit is taken to be worth this much energy: about a cooldown of 50. */
const ENERGY_PER_UNIT = 10;

export function depositPays(
  cooldown: number,
  walk: number,
  price: number | undefined,
  energyPrice: number | undefined,
): boolean {
  return (
    depositYield(cooldown, walk) * (price && energyPrice ? price / energyPrice : ENERGY_PER_UNIT) > costOf(PROSPECTOR)
  );
}
