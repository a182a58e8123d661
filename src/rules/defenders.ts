// Which defender a team needs next: how large, with which weapon, and with which boosts.
import _ from 'lodash';
import { type Battlefield, winsOn } from './battlefield';
import { largestBody, type Parts, sizeOf } from './body';
import { type Boosts, boostSetsFor, type Use } from './boosts';
import { type Fighter, recruit } from './fight';
import { MELEE_TILES } from './guard';
import type { Resources } from './resources';
import { defender, heavyDefender, type MainPart, type Shape } from './shapes';
import { type LineUp, lineUpOf, sizeTeam } from './sizer';
import { fightersOf, priceOfTeam } from './team';

export interface Recruit {
  parts: Parts;
  boosts?: Boosts;
  /** How many defenders the team lacks, with this one. */
  lacking: number;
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

const USE_OF: Record<MainPart, Use> = { attack: 'attack', ranged_attack: 'shoot', heal: 'heal' };

/** A melee defender for each of the three tiles beside a hostile, and as many again to shoot or heal. */
export const LARGEST_TEAM = 6;

/** More healers than this cannot all keep beside the defender that is shot at. */
const MOST_HEALERS = 2;

/** A body a fifth larger than the smallest winner kills quickly, before the hostile can step away. */
const OVERKILL = 1.2;

/** A body of this size spawns in 60 ticks. Boosts are spent to avoid waiting for a larger one. */
const QUICK_PARTS = 20;

/** Behind the wall a defender walks on roads. In the open it has to keep up with kiters on plain. */
function shapeFor({ isWalled, isAtRange }: Battlefield, mainPart: MainPart, boosts: Boosts): Shape {
  const staysOnRoads = isWalled || !isAtRange;
  return size => defender(mainPart, size, boosts, staysOnRoads);
}

/** The boost sets to try, from none to the most expensive. Under a rampart, only the weapon is boosted. */
function boostSetsAt({ field, compounds }: Need, weapon: MainPart): Boosts[] {
  const uses: Use[] = [USE_OF[weapon]];
  if (!field.isWalled) uses.push('heal', 'armour', 'move');
  return boostSetsFor(uses, compounds, QUICK_PARTS / 2);
}

/** A body with those of the boosts that it has the parts for. */
function equipped(parts: Parts, boostSet: Boosts, lacking: number): Recruit {
  const boosts: Boosts = _.pick(boostSet, Object.keys(parts));
  if (_.isEmpty(boosts)) return { parts, lacking };
  return { parts, boosts, lacking };
}

/** The defenders that might be added, the fewest first. Each is a group of its own, so the first that wins is taken. */
function* additionsTo(need: Need, weapon: MainPart, largestTeam: number, boosts: Boosts): Iterable<LineUp[]> {
  const { field, team, spawns, energy } = need;
  const fighter = shapeFor(field, weapon, boosts);
  const healer = shapeFor(field, HEAL, boosts);
  const mostHealers = field.isWalled ? 0 : MOST_HEALERS;
  // Several spawns make small defenders sooner than one large, so the team has at least one member for each spawn.
  const fewest = Math.max(1, Math.min(spawns, largestTeam) - team.length);
  for (let count = fewest; team.length + count <= largestTeam; count++) {
    for (let healers = 0; healers <= Math.min(count, mostHealers); healers++) {
      const shapes = new Array<Shape>(count).fill(fighter).fill(healer, count - healers);
      yield [lineUpOf(shapes, boosts, energy)];
    }
  }
}

/** A winning defender with the cheapest boosts that make it quick to spawn, or else with the strongest. */
function winnerWith(need: Need, weapon: MainPart, largestTeam: number): Recruit | undefined {
  const { field, team, compounds } = need;
  const winner = sizeTeam({
    boostSets: boostSetsAt(need, weapon),
    compounds,
    lineUpGroups: boosts => additionsTo(need, weapon, largestTeam, boosts),
    wins: added => winsOn(field, [...team, ...fightersOf(added, field.tile)]),
    sizeWithMargin: smallest => Math.ceil(smallest * OVERKILL),
    isGoodEnough: ({ members }) => sizeOf(members[0]) <= QUICK_PARTS,
    price: priceOfTeam,
    fallback: winners => winners.pop(),
  });
  if (!winner) return undefined;
  return equipped(winner.members[0], winner.boosts, winner.members.length);
}

/** The weapon that reaches the hostiles from the wall, for the defender at this place in the team. */
function weaponAtWall({ isAtRange }: Battlefield, place: number): MainPart {
  if (isAtRange || place >= MELEE_TILES) return RANGED_ATTACK;
  return ATTACK;
}

/** Where no team that keeps pace wins at the wall, the heaviest bodies may: three beside the hostile, and gunners. */
function heavyWinner(need: Need): Recruit | undefined {
  const { field, team, energy } = need;
  const added: Recruit[] = [];
  for (let place = team.length; place < LARGEST_TEAM; place++) {
    const weapon = weaponAtWall(field, place);
    const parts = largestBody(size => heavyDefender(weapon, size), energy);
    added.push(equipped(parts, _.last(boostSetsAt(need, weapon)), 0));
    const recruits = added.map(each => recruit(each.parts, field.tile, each.boosts));
    if (winsOn(field, [...team, ...recruits])) return { ...added[0], lacking: added.length };
  }
  return undefined;
}

/** The next defender of a team that wins, if the colony can raise one. */
export function nextWinner(need: Need): Recruit | undefined {
  const { field, team } = need;
  if (field.isWalled) {
    const weapon = weaponAtWall(field, team.length);
    const largestTeam = weapon === ATTACK ? MELEE_TILES : LARGEST_TEAM;
    return winnerWith(need, weapon, largestTeam) ?? heavyWinner(need);
  }
  if (!field.isAtRange) return winnerWith(need, ATTACK, LARGEST_TEAM);
  // Shots are sure to reach a kiter. Melee has to catch it first, but does three times the damage.
  return (
    winnerWith(need, RANGED_ATTACK, MELEE_TILES) ??
    winnerWith(need, ATTACK, LARGEST_TEAM) ??
    winnerWith(need, RANGED_ATTACK, LARGEST_TEAM)
  );
}

/** The largest defender, with the best boosts, for a team that may never win. */
export function largestDefender(need: Need, place: number): Recruit {
  const weapon = weaponAtWall(need.field, place);
  const boosts = _.last(boostSetsAt(need, weapon));
  const parts = largestBody(shapeFor(need.field, weapon, boosts), need.energy);
  return equipped(parts, boosts, Infinity);
}
