// How much fire a squad can stand in, if all of it goes to the member that bears it worst.
import { sumBy } from '../util/lists';
import { PART_HITS } from './body';
import { damageTaken, healPower } from './damage';
import type { Fighter } from './fight';

export interface Exposure {
  /** How long the fire lasts. */
  ticks: number;
  /** The fire that goes on after that, such as the towers' once the squad has stepped away from a defender. */
  afterwards?: number;
  /** The first blow may fall on a member that nobody is healing, as a tower's may. */
  isSudden?: boolean;
}

/** A member with less than this share of its hits can hardly walk or heal, and counts as lost. */
export const LEAST_HITS = 0.25;

/** Fire that a squad lives through for this long, it can always step back from in time. */
export const FOR_GOOD = 30;

/** A member that the remaining fire has not finished in this time is out of it, or healed. */
const RECOVERY_TICKS = 4;

/** The most fire that is tried: more than six empowered towers and a ring of boosted defenders do. */
const MOST_FIRE = 2 ** 15;

/** The search stops within this much damage a tick. */
const PRECISION = 8;

/** The member's body by the hits that it has left, to the nearest part below. */
function bodiesOf({ body }: Fighter): (hits: number) => Fighter['body'] {
  const known = new Map<number, Fighter['body']>();
  return hits => {
    const living = Math.floor(hits / PART_HITS);
    const cached = known.get(living);
    if (cached) return cached;
    const lost = body.length - living;
    const parts = body.map(({ type, boost }, i) => ({ type, boost, hits: i < lost ? 0 : PART_HITS }));
    known.set(living, parts);
    return parts;
  };
}

/** In the first tick the healers do not know the target, so a member gets one heal at best. */
function firstHealOf(heals: readonly number[], memberCount: number, isSudden = false): number {
  const allHeal = heals.length === memberCount;
  const mostHeal = 2 * heals.length > memberCount;
  const isCovered = isSudden ? allHeal : mostHeal;
  if (!isCovered) return 0;
  return Math.min(...heals);
}

/** Once a blow has broken the TOUGH parts, the next lands in full. So the first tick, before all heal, decides much. */
function bearableBy(
  member: Fighter,
  members: readonly Fighter[],
  { ticks, afterwards = 0, isSudden }: Exposure,
): number {
  const heals = members.map(({ body }) => healPower(body)).filter(heal => heal > 0);
  const firstHeal = firstHealOf(heals, members.length, isSudden);
  const byOthers = sumBy(heals, heal => heal) - healPower(member.body);
  const bodyAt = bodiesOf(member);
  const survives = (fire: number): boolean => {
    const laterFire = Math.min(fire, afterwards);
    let { hits } = member;
    for (let tick = 0; tick < ticks + RECOVERY_TICKS; tick++) {
      const body = bodyAt(hits);
      const fullHeal = byOthers + healPower(body);
      const heal = tick === 0 ? firstHeal : fullHeal;
      const damage = tick < ticks ? fire : laterFire;
      const change = heal - damageTaken(body, damage);
      if (change >= 0) return true;
      hits += change;
      if (hits < member.hitsMax * LEAST_HITS) return false;
    }
    return true;
  };
  let fire = 0;
  for (let step = MOST_FIRE / 2; step >= PRECISION; step /= 2) if (survives(fire + step)) fire += step;
  return fire;
}

/** The most damage a tick, before TOUGH, that loses the squad no member. All are taken to stand side by side. */
export const bearable = (members: readonly Fighter[], exposure: Exposure): number =>
  Math.min(...members.map(member => bearableBy(member, members, exposure)));
