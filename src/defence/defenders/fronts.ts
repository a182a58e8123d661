// Hostiles that fight together are a front, and each front has its own defenders.
import _ from 'lodash';
import { type Colony, creepsOf } from '../../colony/colony';
import { type Hostile, hostilesIn } from '../../combat/fighters';
import { range } from '../../grid/tile';
import { winsOn } from '../../rules/battlefield';
import { combatPower, dismantlePower } from '../../rules/damage';
import { type Fighter, fighterFrom } from '../../rules/fight';
import { RANGED_REACH } from '../../rules/ranges';
import { stateFor } from '../../runtime/state/heap';
import { perTickBy } from '../../runtime/tick';
import { sumBy } from '../../util/lists';
import { wallsOf } from '../../world/ground/walls';
import type { Unit } from '../../world/units';
import { barriersUnderAttack } from '../barriers/breach';
import { battlefieldFor } from './battlefield';

export interface Front {
  hostiles: Hostile[];
  /** Ticks until these hostiles could be through the wall. */
  ticks: number;
}

/** Hostiles this near to one another can heal or cover each other before a kill is made. */
const GROUP_RANGE = 6;

/** Each front costs forecasts, so the least urgent beyond these are left to the towers. */
const MOST_FRONTS = 3;

/** A defender changes fronts only for a walk that is shorter by this many steps. */
const SWITCH_STEPS = 10;

function groupsOf(hostiles: readonly Hostile[]): Hostile[][] {
  const groups: Hostile[][] = [];
  const left = new Set(hostiles);
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const member of group) {
      const near = [...left].filter(other => range(other.tile, member.tile) <= GROUP_RANGE);
      for (const other of near) left.delete(other);
      group.push(...near);
    }
    groups.push(group);
  }
  return groups;
}

/**
 * A group that is attacking no barrier is taken to need a creep's life to break one, after its walk. An unarmed group
 * is given twice that, so that it ranks last.
 */
function ticksToBreakIn(colony: Colony, hostiles: readonly Hostile[]): number {
  const { outside, isSealed } = wallsOf(colony.room);
  const power = sumBy(hostiles, ({ body }) => combatPower(body) + dismantlePower(body));
  const walk = Math.min(...hostiles.map(({ tile }) => range(tile, colony.anchor.tile)));
  if (power === 0) return 2 * CREEP_LIFE_TIME + walk;
  if (!isSealed || hostiles.some(({ tile }) => !outside[tile])) return walk;
  const attacked = barriersUnderAttack(colony).filter(barrier =>
    hostiles.some(({ tile }) => range(tile, barrier.tile) <= GROUP_RANGE),
  );
  return walk + Math.min(CREEP_LIFE_TIME, ...attacked.map(({ ticks }) => ticks));
}

/** The colony's fronts, the most urgent first. */
export const frontsOf = perTickBy((colony: Colony): Front[] => {
  const groups = groupsOf(hostilesIn(colony.room));
  const fronts = groups.map(hostiles => ({ hostiles, ticks: ticksToBreakIn(colony, hostiles) }));
  return _.sortBy(fronts, 'ticks').slice(0, MOST_FRONTS);
});

/** For each defender, the ids of the hostiles that it has been given. */
const assignmentOf = stateFor<Unit, { hostiles: string[] }>(() => ({ hostiles: [] }));

const isAssigned = (unit: Unit, { hostiles }: Front): boolean =>
  hostiles.some(({ creep }) => assignmentOf(unit).hostiles.includes(creep.id));

/** A defender whose hostiles are gone joins the most urgent front. Call it only while there is one. */
export const frontOf = (unit: Unit, colony: Colony): Front =>
  frontsOf(colony).find(front => isAssigned(unit, front)) ?? frontsOf(colony)[0];

export const teamAt = (front: Front, colony: Colony): Unit[] =>
  creepsOf(colony, 'defender').filter(unit => frontOf(unit, colony) === front);

/** The defender as it will be once it has been boosted and healed. */
export const asBoosted = ({ creep, memory, tile }: Unit): Fighter =>
  fighterFrom(
    creep.body.map(({ type, boost }) => ({ type, boost: boost ?? memory.boosts?.[type] })),
    tile,
  );

function assign(unit: Unit, { hostiles }: Front): void {
  assignmentOf(unit).hostiles = hostiles.map(({ creep }) => creep.id);
}

function isAtWall({ hostiles, ticks }: Front, { room }: Colony): boolean {
  if (ticks < CREEP_LIFE_TIME) return true;
  const { perimeter } = wallsOf(room);
  return hostiles.some(({ tile }) => perimeter.some(barrier => range(barrier, tile) <= RANGED_REACH));
}

/** The armed defenders, the nearest to the front first. One that is there already counts as nearer. */
function candidatesFor(front: Front, free: readonly Unit[]): Unit[] {
  const walkOf = (unit: Unit): number =>
    range(unit.tile, front.hostiles[0].tile) - SWITCH_STEPS * Number(isAssigned(unit, front));
  const armed = free.filter(({ parts }) => parts.heal === 0);
  return _.sortBy(armed, walkOf);
}

/**
 * Each front at the wall gets the fewest defenders that win there, or an even share if none would. The rest stay
 * together at their front, or join the most urgent. Defenders that are `busy` in a sortie are left as they are.
 */
export function shareDefenders(colony: Colony, busy: readonly Unit[]): void {
  const fronts = frontsOf(colony);
  if (fronts.length < 2) return;
  const free = _.difference(creepsOf(colony, 'defender'), busy);
  const pressed = fronts.filter(front => isAtWall(front, colony));
  // The main front has most defenders, less one for each front that is more urgent.
  const main = _.max(fronts, front => teamAt(front, colony).length - fronts.indexOf(front));
  for (const [i, front] of pressed.entries()) {
    const field = battlefieldFor(colony, front.hostiles);
    if (!field || busy.some(unit => isAssigned(unit, front))) continue;
    const armed = candidatesFor(front, free);
    const enough = _.range(armed.length + 1).find(count => winsOn(field, armed.slice(0, count).map(asBoosted)));
    const evenShare = Math.ceil(armed.length / (pressed.length - i));
    const team = armed.slice(0, enough ?? evenShare);
    for (const unit of team) assign(unit, front);
    _.pull(free, ...team);
  }
  for (const unit of free) assign(unit, main);
}
