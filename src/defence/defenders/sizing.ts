// Whether a colony needs another defender, and for which fight.
import _ from 'lodash';
import { ticksUnderAttack } from '../../colony/attack';
import { type Colony, creepsOf } from '../../colony/colony';
import { battleOf } from '../../combat/battle';
import { type Hostile, hostilesIn } from '../../combat/fighters';
import { bodyBudget } from '../../mission/spawning/energy';
import { lasting } from '../../mission/spawning/staffing';
import { type Battlefield, inTheOpen, winsOn } from '../../rules/battlefield';
import { costOf, countParts } from '../../rules/body';
import { USES } from '../../rules/boosts';
import { rangedPower } from '../../rules/damage';
import { LARGEST_TEAM, largestDefender, type Need, nextWinner, type Recruit } from '../../rules/defenders';
import { amountOf } from '../../rules/resources';
import { boostsForDefence } from '../../stock/boosts';
import { isSafeAt } from '../../threat/field';
import { isInLockdown } from '../../threat/lockdown';
import { sumBy } from '../../util/lists';
import { isInvader, isProtected } from '../../world/hostiles';
import { ticksToLive, type Unit } from '../../world/units';
import { breachOf } from '../barriers/breach';
import { battlefieldAhead, battlefieldFor, hostilesAhead, LOITER_TICKS } from './battlefield';
import { asBoosted, type Front, frontsOf, teamAt } from './fronts';
import { withLeavers } from './leavers';

export interface Reinforcement extends Recruit {
  /** Completes "…, because". */
  reason: string;
}

/** Three spawns keep this many alive, and still have time for the workers. */
const MOST_DEFENDERS = 9;

/** A defender's walk from the spawn to the labs, and on to the wall. */
const WALK_TICKS = 50;

/** Defenders that are added on a guess, after the forecast has been wrong, may cost this many times the hostiles. */
const MOST_PRICE = 1.5;

const because = (reason: string, next: Recruit | undefined): Reinforcement | undefined => next && { ...next, reason };

const hasHadTimeToKill = (unit: Unit): boolean => ticksToLive(unit) < CREEP_LIFE_TIME - LOITER_TICKS;

/** The fight should be over by now, so the hostiles keep clear of the defenders, or escape. */
function isStalled(colony: Colony, team: readonly Unit[]): boolean {
  if (ticksUnderAttack(colony) <= LOITER_TICKS || battleOf(colony).target) return false;
  return team.length === 0 || team.some(hasHadTimeToKill);
}

/** A player's creeps flee from the towers and through the exits, so a sortie is sized to win alone if it can be. */
function sortieFields({ tile, hostiles, towers }: Battlefield, present: readonly Hostile[]): Battlefield[] {
  const withTowers = inTheOpen(present[0]?.tile ?? tile, hostiles, towers);
  const areInvaders = present.length > 0 && present.every(({ creep }) => isInvader(creep));
  if (areInvaders) return [withTowers];
  return [{ ...withTowers, towers: [] }, withTowers];
}

/** The next defender for a sortie; 'ready' if the team wins as it is, and undefined if none would. */
function nextForSortie(need: Need, present: readonly Hostile[]): Recruit | 'ready' | undefined {
  for (const field of sortieFields(need.field, present)) {
    if (winsOn(field, need.team)) return 'ready';
    const next = nextWinner({ ...need, field });
    if (next) return next;
  }
  return undefined;
}

/** Hostiles that shoot never need to come beside a rampart, so with boosted TOUGH the defenders go out to them. */
function callsForSortie({ field, compounds }: Need): boolean {
  const hasShooters = field.hostiles.some(({ body }) => rangedPower(body) > 0);
  const hasArmour = USES.armour.tiers.some(compound => amountOf(compounds, compound) > 0);
  if (!hasShooters || !hasArmour) return false;
  return !winsOn(field, []);
}

/** One more defender for a team that wins by the forecast and has killed nothing. Only shots reach such hostiles. */
function nextOnAGuess(need: Need, units: readonly Unit[]): Recruit | undefined {
  const { field, energy } = need;
  const budget = MOST_PRICE * sumBy(field.hostiles, ({ body }) => costOf(countParts(body)));
  const left = budget - sumBy(units, ({ parts }) => costOf(parts));
  if (units.length >= LARGEST_TEAM || left < energy / 2) return undefined;
  if (!units.every(hasHadTimeToKill)) return undefined;
  return largestDefender({ ...need, field: { ...field, isAtRange: true } }, units.length);
}

function energyForDefender(colony: Colony): number {
  if (isSafeAt(colony.name, colony.anchor.tile)) return bodyBudget(colony);
  // With hostiles at the spawn, no creep will bring more energy.
  return colony.room.energyAvailable;
}

function needOf(colony: Colony, field: Battlefield, units: readonly Unit[]): Need {
  return {
    field,
    team: units.map(asBoosted),
    energy: energyForDefender(colony),
    compounds: boostsForDefence(colony),
    spawns: colony.spawns.length,
  };
}

/** Hostiles that stand off and do no harm are not worth a guess. */
function isHarming(colony: Colony, { isWalled }: Battlefield): boolean {
  if (!isWalled) return true;
  return breachOf(colony) !== null || isInLockdown(colony.name);
}

/** Behind a wall even losing defenders are safe, and a speculative shot may still get a kill. */
function nextToHoldWall(colony: Colony, need: Need): Reinforcement | undefined {
  const { field, team } = need;
  if (!field.isWalled || team.length >= LARGEST_TEAM) return undefined;
  const isPressed = breachOf(colony) !== null || ticksUnderAttack(colony) <= LOITER_TICKS;
  if (!isPressed) return undefined;
  return { ...largestDefender(need, team.length), reason: 'the wall has to be held' };
}

function reinforce(
  colony: Colony,
  field: Battlefield,
  defenders: readonly Unit[],
  present: readonly Hostile[],
): Reinforcement | undefined {
  const units = lasting(defenders, WALK_TICKS);
  const need = needOf(colony, field, units);
  const hasStalled = present.length > 0 && isStalled(colony, units);

  /** The team wins on this field by the forecast, so it gets another member only if that has proved wrong. */
  function guessFor(wonField: Battlefield): Reinforcement | undefined {
    if (!hasStalled || !isHarming(colony, field)) return undefined;
    return because('the hostiles are still alive', nextOnAGuess({ ...need, field: wonField }, units));
  }

  if (hasStalled || callsForSortie(need)) {
    const forSortie = nextForSortie(need, present);
    if (forSortie === 'ready') return guessFor(inTheOpen(field.tile, field.hostiles, []));
    if (forSortie) return because('the hostiles have to be fought in the open', forSortie);
  }
  if (winsOn(field, need.team)) return guessFor(field);
  return because('the towers would not win alone', nextWinner(need)) ?? nextToHoldWall(colony, need);
}

/** The next defender, if the colony needs one. A front that has no defender yet comes first. */
export function sizeDefenders(colony: Colony): Reinforcement | undefined {
  const defenders = creepsOf(colony, 'defender');
  if (isProtected(colony.room) || lasting(defenders, WALK_TICKS).length >= MOST_DEFENDERS) return undefined;
  if (frontsOf(colony).length === 0) return reinforce(colony, battlefieldAhead(colony), defenders, []);

  const [first, ...others] = frontsOf(colony);
  // A group that is breaking nothing waits for the defenders of the first, who then go on to it.
  const fronts = [first, ...others.filter(({ ticks }) => ticks < CREEP_LIFE_TIME)];
  for (const front of _.sortBy(fronts, each => Math.min(1, teamAt(each, colony).length))) {
    const field = battlefieldFor(colony, front.hostiles);
    if (!field) continue;
    const team = fronts.length > 1 ? teamAt(front, colony) : defenders;
    const hostiles = withLeavers(front.hostiles, colony);
    const next = reinforce(colony, { ...field, hostiles }, team, front.hostiles);
    if (next) return next;
  }
  return undefined;
}

/** Whether no team that the colony can raise would kill the hostiles of its most urgent front. */
export function cannotRaiseWinners(colony: Colony): boolean {
  const [front] = frontsOf(colony) as (Front | undefined)[];
  const field = front && battlefieldFor(colony, front.hostiles);
  if (!field) return false;
  const need = needOf(colony, field, creepsOf(colony, 'defender'));
  if (winsOn(field, need.team)) return false;
  return colony.spawns.length === 0 || !nextWinner(need);
}

/** The inputs of `sizeDefenders` that change suddenly, as text to compare with that of the last sizing. */
export function situationOf(colony: Colony): string {
  const fields = frontsOf(colony).map(({ hostiles }) => {
    const { isWalled, isAtRange } = battlefieldFor(colony, hostiles) ?? {};
    return [isWalled, isAtRange];
  });
  const defenders = lasting(creepsOf(colony, 'defender'), WALK_TICKS).map(({ id }) => id);
  // Where the spawn is under fire, a body can have only the energy that is there.
  const energy = isSafeAt(colony.name, colony.anchor.tile) ? 0 : colony.room.energyAvailable;
  const phase = [breachOf(colony) !== null, ticksUnderAttack(colony) > LOITER_TICKS, isProtected(colony.room)];
  const hostiles = hostilesIn(colony.room).map(({ creep }) => creep.id);
  return [hostiles, hostilesAhead(colony).length, fields, defenders, energy, phase].join();
}
