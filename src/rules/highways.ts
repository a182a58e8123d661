// Whether a power bank or a deposit repays the creeps that it takes.
import { costOf, type Parts, spawnTimeOf } from './body';

/** A bank returns half the damage, which is just what one healer heals. All three move at full speed on plain. */
export const BANK_ATTACKER: Parts = { move: 20, attack: 20 };
export const BANK_HEALER: Parts = { move: 25, heal: 25 };
export const BANK_HAULER: Parts = { carry: 25, move: 25 };

/** A deposit miner harvests until it is full, and brings the load home itself. */
export const DEPOSIT_MINER: Parts = { work: 15, carry: 10, move: 25 };

const ATTACKER_DAMAGE = (BANK_ATTACKER.attack ?? 0) * ATTACK_POWER;

export const BANK_HAULER_LOAD = (BANK_HAULER.carry ?? 0) * CARRY_CAPACITY;

/** More pairs than this would leave the spawns no time for anything else. */
const MOST_PAIRS = 3;

/** Spare ticks for refilling the extensions, for a detour, and for a pair that is slow to find its work tiles. */
const SLACK_TICKS = 500;

/** Processing costs 50 energy a unit, and the bank trip may cost as much again. */
const MOST_ENERGY_PER_POWER = POWER_SPAWN_ENERGY_RATIO;

export const ticksToBreak = (hits: number, pairs: number): number => hits / (ATTACKER_DAMAGE * pairs);

interface BankFacts {
  power: number;
  hits: number;
  workTiles: number;
  ticksLeft: number;
  /** The ticks of the walk to the bank, without the walk back. */
  walk: number;
  spawns: number;
}

/** How many pairs to keep at a bank: none if it would decay first, is too far, or holds too little power. */
export function pairsFor({ power, hits, workTiles, ticksLeft, walk, spawns }: BankFacts): number {
  const pairs = Math.min(workTiles, MOST_PAIRS);
  const spawning = (pairs * (spawnTimeOf(BANK_ATTACKER) + spawnTimeOf(BANK_HEALER))) / spawns;
  const lives = Math.ceil(ticksToBreak(hits, 1) / (CREEP_LIFE_TIME - walk - spawnTimeOf(BANK_HEALER)));
  const cost =
    Math.max(pairs, lives) * (costOf(BANK_ATTACKER) + costOf(BANK_HEALER)) +
    Math.ceil(power / BANK_HAULER_LOAD) * costOf(BANK_HAULER);
  const isInTime = spawning + walk + ticksToBreak(hits, pairs) + SLACK_TICKS < ticksLeft;
  const canReturn = 2 * walk + SLACK_TICKS < CREEP_LIFE_TIME;
  if (!isInTime || !canReturn) return 0;
  const pays = cost <= power * MOST_ENERGY_PER_POWER;
  return pays ? pairs : 0;
}

/** What a deposit miner brings home in its life. The cooldown grows with every harvest. */
function depositYield(cooldown: number, walk: number): number {
  const perHarvest = (DEPOSIT_MINER.work ?? 0) * HARVEST_DEPOSIT_POWER;
  const capacity = (DEPOSIT_MINER.carry ?? 0) * CARRY_CAPACITY;
  // The game's formula for the cooldown, turned round.
  const harvestedBefore = (cooldown / DEPOSIT_EXHAUST_MULTIPLY) ** (1 / DEPOSIT_EXHAUST_POW);
  let harvested = 0;
  let load = 0;
  let time = walk;
  while (time + walk < CREEP_LIFE_TIME) {
    harvested += perHarvest;
    load += perHarvest;
    time += Math.ceil(DEPOSIT_EXHAUST_MULTIPLY * (harvestedBefore + harvested) ** DEPOSIT_EXHAUST_POW);
    if (load + perHarvest > capacity) {
      // The miner is full, so it walks home and back.
      load = 0;
      time += 2 * walk;
    }
  }
  return harvested;
}

/** With no prices, a unit is worth this much energy, and a deposit pays up to a cooldown of about 50. */
const ENERGY_PER_UNIT = 10;

function energyPerUnit(price: number | undefined, energyPrice: number | undefined): number {
  if (!price || !energyPrice) return ENERGY_PER_UNIT;
  return price / energyPrice;
}

export function depositPays(
  cooldown: number,
  walk: number,
  price: number | undefined,
  energyPrice: number | undefined,
): boolean {
  return depositYield(cooldown, walk) * energyPerUnit(price, energyPrice) > costOf(DEPOSIT_MINER);
}
