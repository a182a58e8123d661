// Which defender a team needs next: how large, with which weapon, and with which boosts.
import _ from 'lodash';
import { type Battlefield, winsOn } from './battlefield';
import { largestBody, largestSize, type Parts, sizeOf, smallestSize } from './body';
import { boostAmountsFor, type Boosts, boostSetsFor, strideOf, type Use } from './boosts';
import { type Fighter, recruit } from './fight';
import { MELEE_TILES } from './guard';
import { covers, type Resources } from './resources';

export interface Recruit {
  parts: Parts;
  boosts?: Boosts;
}

/** What the next defender is chosen for, and what the colony can put into it. */
export interface Need {
  field: Battlefield;
  team: readonly Fighter[];
  /** The most that one body may cost. */
  energy: number;
  compounds: Resources;
  spawns: number;
}

/** The part that a defender is built round. */
type MainPart = ATTACK | RANGED_ATTACK | HEAL;

const USE_OF: Record<MainPart, Use> = { attack: 'attack', ranged_attack: 'shoot', heal: 'heal' };

/** A melee defender for each of the three tiles beside a hostile, and as many again to shoot or heal. */
export const LARGEST_TEAM = 6;

/** More healers than this cannot all keep beside the defender that is shot at. */
const MOST_HEALERS = 2;

/** A body a fifth larger than the smallest winner kills quickly, before the hostile can step away. */
const OVERKILL = 1.2;

/** A body of this size spawns in 60 ticks. Boosts are spent to avoid waiting for a larger one. */
const QUICK_PARTS = 20;

/** TOUGH parts for each other part, where they are boosted: they have to soften a whole tick of the hostiles' fire. */
const ARMOUR_SHARE = 0.45;

/** A healer's HEAL for each weapon of a fighter. HEAL costs three times ATTACK, and goes far with boosted TOUGH. */
const HEALER_SHARE = 0.8;

const PARTS_PER_MOVE_ON_ROAD = 2;

/** Behind the wall a defender walks on roads. In the open it has to keep up with the hostiles on plain. */
function bodyFor({ isWalled, isAtRange }: Battlefield, mainPart: MainPart, size: number, boosts: Boosts): Parts {
  const working = mainPart === HEAL ? Math.ceil(size * HEALER_SHARE) : size;
  const tough = boosts.tough ? Math.ceil(size * ARMOUR_SHARE) : 0;
  const partsPerMove = (isAtRange && !isWalled) || boosts.move ? strideOf(boosts) : PARTS_PER_MOVE_ON_ROAD;
  const move = Math.ceil((working + tough) / partsPerMove);
  return { ...(tough > 0 && { tough }), [mainPart]: working, move };
}

/** The boost sets to try, from none to the most expensive. Under a rampart, only the weapon is boosted. */
function boostSetsAt({ field, compounds }: Need, weapon: MainPart): Boosts[] {
  const uses: Use[] = field.isWalled ? [USE_OF[weapon]] : [USE_OF[weapon], 'heal', 'armour', 'move'];
  return boostSetsFor(uses, compounds, QUICK_PARTS / 2);
}

/** A body with those of the boosts that it has the parts for. */
function equipped(parts: Parts, boostSet: Boosts): Recruit {
  const boosts: Boosts = _.pick(boostSet, Object.keys(parts));
  return _.isEmpty(boosts) ? { parts } : { parts, boosts };
}

/** The defenders that might be added, the fewest first. Several spawns make small defenders sooner than one large. */
function additionsTo({ field, team, spawns }: Need, weapon: MainPart, most: number): MainPart[][] {
  return _.range(Math.max(1, Math.min(spawns, most) - team.length), most - team.length + 1).flatMap(count =>
    _.range(field.isWalled ? 1 : Math.min(count, MOST_HEALERS) + 1).map(healers =>
      _.times(count, (i): MainPart => (i < count - healers ? weapon : HEAL)),
    ),
  );
}

/** The first body of the smallest addition with which the team wins. */
function winningBody(need: Need, weapon: MainPart, most: number, boosts: Boosts): Parts | undefined {
  const { field, team, energy, compounds } = need;
  for (const mainParts of additionsTo(need, weapon, most)) {
    const bodiesAt = (size: number): Parts[] => mainParts.map(mainPart => bodyFor(field, mainPart, size, boosts));
    const largest = Math.min(
      ...mainParts.map(mainPart => largestSize(size => bodyFor(field, mainPart, size, boosts), energy)),
    );
    const size = smallestSize(largest, each =>
      winsOn(field, [...team, ...bodiesAt(each).map(parts => recruit(parts, field.tile, boosts))]),
    );
    if (size === undefined) continue;
    const choices = [Math.min(largest, Math.ceil(size * OVERKILL)), size].map(bodiesAt);
    const stocked = choices.find(bodies => covers(compounds, boostAmountsFor(bodies, boosts)));
    return stocked?.[0];
  }
  return undefined;
}

/** A winning defender with the cheapest boosts that make it quick to spawn, or else with the strongest. */
function winnerWith(need: Need, weapon: MainPart, most: number): Recruit | undefined {
  let best: Recruit | undefined;
  for (const boosts of boostSetsAt(need, weapon)) {
    const parts = winningBody(need, weapon, most, boosts);
    if (parts) best = equipped(parts, boosts);
    if (parts && sizeOf(parts) <= QUICK_PARTS) break;
  }
  return best;
}

/** The weapon that reaches the hostiles from the wall, for the defender at this place in the team. */
const weaponAtWall = ({ isAtRange }: Battlefield, place: number): MainPart =>
  isAtRange || place >= MELEE_TILES ? RANGED_ATTACK : ATTACK;

/** The next defender of a team that wins, if the colony can raise one. */
export function nextWinner(need: Need): Recruit | undefined {
  const { field, team } = need;
  if (field.isWalled) {
    const weapon = weaponAtWall(field, team.length);
    return winnerWith(need, weapon, weapon === ATTACK ? MELEE_TILES : LARGEST_TEAM);
  }
  // Shots are sure to reach a kiter. Melee has to catch it first, but does three times the damage.
  const shooter = (most: number): Recruit | undefined =>
    field.isAtRange ? winnerWith(need, RANGED_ATTACK, most) : undefined;
  return shooter(MELEE_TILES) ?? winnerWith(need, ATTACK, LARGEST_TEAM) ?? shooter(LARGEST_TEAM);
}

/** The largest defender, with the best boosts. */
export function largestDefender(need: Need, place: number): Recruit {
  const weapon = weaponAtWall(need.field, place);
  const boosts = _.last(boostSetsAt(need, weapon));
  const parts = largestBody(size => bodyFor(need.field, weapon, size, boosts), need.energy);
  return equipped(parts, boosts);
}
