// The worst plan of each kind that has been played, from which the next plans are bred.
import _ from 'lodash';
import { pick, type Random } from '../util/random';
import { type Outcome, ratioOf } from './bout';
import type { Plan } from './plan';
import { anyPlan, varied } from './variation';

export interface Played {
  plan: Plan;
  outcome: Outcome;
}

/** No plan may cost the bot more than this many times what it costs the rival. */
export const MOST_RATIO = 2;

/** The share of plans that are made afresh, and not from an earlier one. */
const FRESH_SHARE = 0.3;

const isDisaster = ({ plan, outcome }: Played): boolean =>
  outcome.errors.length > 0 || (plan.rcl === 8 && outcome.isRazed);

export const isDefeat = (played: Played): boolean => isDisaster(played) || ratioOf(played.outcome) > MOST_RATIO;

const worstFirst = (a: Played, b: Played): number =>
  Number(isDisaster(b)) - Number(isDisaster(a)) || ratioOf(b.outcome) - ratioOf(a.outcome);

/** One trick in many variants would crowd out all others, so only the worst of each kind is kept. */
const kindOf = ({ rcl, nukes, waves: [{ place, goal }] }: Plan): string =>
  [rcl, nukes > 0, place === 'home', goal].join();

export class Archive {
  played = 0;
  private readonly kinds = new Map<string, Played>();
  private readonly tried = new Set<string>();

  get worst(): Played[] {
    return [...this.kinds.values()].sort(worstFirst);
  }

  /** Tells whether the plan is the worst of its kind so far. */
  add(played: Played): boolean {
    this.played++;
    const known = this.kinds.get(kindOf(played.plan));
    if (known && worstFirst(known, played) <= 0) return false;
    this.kinds.set(kindOf(played.plan), played);
    return true;
  }

  /** A plan that has not been asked for before. The RCLs get equal shares, and in each the worse plans are varied more. */
  next(levels: readonly Plan['rcl'][], random: Random): Plan {
    for (;;) {
      const rcl = pick(levels, random);
      const parents = this.worst.filter(({ plan }) => plan.rcl === rcl);
      const parent = parents.at(Math.floor(random() ** 2 * parents.length));
      const plan = parent && random() > FRESH_SHARE ? varied(parent.plan, random) : anyPlan(rcl, random);
      const key = JSON.stringify(plan);
      if (this.tried.has(key) || _.isEqual(plan, parent?.plan) || !levels.includes(plan.rcl)) continue;
      this.tried.add(key);
      return plan;
    }
  }
}
