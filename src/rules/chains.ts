// Which factory gets which level, and what each makes for a higher commodity.
import { maxBy, minBy } from '../util/lists';
import { componentsOf, isRaw, type PriceList, type Product, profitOn } from './commodities';
import { amountOf, listOf, type Resources } from './resources';

/** A factory, the level that it has or is to get, and the operator whose OPERATE_FACTORY has that level. */
export interface FactoryPost {
  room: string;
  level: number;
  operator?: string;
}

interface Candidate {
  name: string;
  /** The level of its OPERATE_FACTORY; 0 if it has none. */
  rank: number;
  home?: string;
}

const LEVELS = [1, 2, 3, 4, 5];

/**
 * A factory's level cannot be changed, so none is given twice. New levels are those that operators have, and then the
 * lowest.
 */
export function assignLevels(
  factories: readonly { room: string; level?: number }[],
  operators: readonly Candidate[],
  takenElsewhere: readonly number[] = [],
): FactoryPost[] {
  const free = new Set(operators);
  const vacant = new Set(factories);
  const posts: FactoryPost[] = [];
  function isUnused(level: number): boolean {
    if (!LEVELS.includes(level) || takenElsewhere.includes(level)) return false;
    return posts.every(post => post.level !== level);
  }
  function staff(suits: (factory: (typeof factories)[number], operator: Candidate) => boolean): void {
    for (const factory of vacant) {
      const suitable = [...free].filter(each => suits(factory, each));
      const operator = minBy(suitable, ({ rank }) => rank);
      if (!operator) continue;
      posts.push({ room: factory.room, level: operator.rank, operator: operator.name });
      free.delete(operator);
      vacant.delete(factory);
    }
  }

  // First the factories that have a level. An operator that lives in the room comes before the others.
  staff(({ room, level }, { home, rank }) => rank === level && home === room);
  staff(({ level }, { rank }) => rank === level);
  for (const { room, level } of vacant) if (level) posts.push({ room, level });

  // Then the factories that have no level yet.
  for (const factory of vacant) if (factory.level) vacant.delete(factory);
  staff(({ room }, { home, rank }) => isUnused(rank) && home === room);
  staff((_factory, { rank }) => isUnused(rank));
  for (const { room } of vacant) {
    const next = LEVELS.find(isUnused);
    if (next) posts.push({ room, level: next });
  }
  return posts;
}

export interface ChainStep {
  room: string;
  product: Product;
  runs: number;
}

/** The factory level that a resource needs; 0 if it needs none. */
export function levelOf(resource: ResourceConstant): number {
  if (!(resource in COMMODITIES)) return 0;
  return COMMODITIES[resource as Product].level ?? 0;
}

/** A batch is what a factory makes while one OPERATE_FACTORY lasts. */
const runsInBatch = (product: Product): number =>
  Math.ceil(POWER_INFO[PWR_OPERATE_FACTORY].duration / COMMODITIES[product].cooldown);

/** With this many batches unsold, no more is made for its own sake. */
const MOST_UNSOLD_BATCHES = 3;

/** The steps that make a product from the stock, each after those that it needs. A bar is made where it is used. */
function stepsTo(
  goal: Product,
  runs: number,
  posts: readonly FactoryPost[],
  stock: Resources,
): ChainStep[] | undefined {
  const left = { ...stock };
  const steps: ChainStep[] = [];
  function roomFor(product: Product, usedIn: string): string | undefined {
    const level = levelOf(product);
    if (level === 0) return usedIn;
    return posts.find(post => post.level === level)?.room;
  }
  function make(product: Product, times: number, usedIn: string): boolean {
    const room = roomFor(product, usedIn);
    if (!room) return false;
    for (const [component, amount] of listOf(componentsOf(product))) {
      if (!obtain(component, amount * times, room)) return false;
    }
    steps.push({ room, product, runs: times });
    return true;
  }
  function obtain(resource: ResourceConstant, amount: number, usedIn: string): boolean {
    const product = resource as Product;
    const short = amount - amountOf(left, resource);
    left[resource] = -short;
    if (short <= 0) return true;
    if (!(resource in COMMODITIES) || isRaw(product)) return false;
    const times = Math.ceil(short / COMMODITIES[product].amount);
    left[resource] += times * COMMODITIES[product].amount;
    return make(product, times, usedIn);
  }
  const isPossible = make(goal, runs, '');
  return isPossible ? steps : undefined;
}

function largestBatch(goal: Product, posts: readonly FactoryPost[], stock: Resources): ChainStep[] | undefined {
  for (let runs = runsInBatch(goal); runs >= 1; runs >>= 1) {
    const steps = stepsTo(goal, runs, posts, stock);
    if (steps) return steps;
  }
  return undefined;
}

const GOALS = (Object.keys(COMMODITIES) as Product[]).filter(levelOf);

function hasEnoughOf(goal: Product, spare: Resources): boolean {
  const batchAmount = runsInBatch(goal) * COMMODITIES[goal].amount;
  return amountOf(spare, goal) >= MOST_UNSOLD_BATCHES * batchAmount;
}

/** The credits that a factory gains in a tick: 0 if the product has no price, and -Infinity if it sells too low. */
function gainOn(goal: Product, priceOf: PriceList): number {
  if (priceOf(goal) === undefined) return 0;
  const profit = profitOn(goal, priceOf) ?? -Infinity;
  return profit / COMMODITIES[goal].cooldown;
}

/**
 * The steps to the highest commodity that the spare stock is enough for, and of those the one that gains most. One with
 * no price is made too, since the player has asked for it; one that sells below its components is not.
 */
export function planChain(posts: readonly FactoryPost[], spare: Resources, priceOf: PriceList): ChainStep[] {
  for (const level of [...LEVELS].reverse()) {
    const options: { steps: ChainStep[]; gain: number }[] = [];
    for (const goal of GOALS) {
      if (levelOf(goal) !== level || hasEnoughOf(goal, spare)) continue;
      const steps = largestBatch(goal, posts, spare);
      if (steps) options.push({ steps, gain: gainOn(goal, priceOf) });
    }
    const best = maxBy(options, ({ gain }) => gain);
    if (best) return best.steps;
  }
  return [];
}
