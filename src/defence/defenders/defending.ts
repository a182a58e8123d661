// Defenders, for an attack that the towers would not win alone.
import { hasIntruders } from '../../colony/attack';
import { type Colony, PARKING_RANGE } from '../../colony/colony';
import { battleOf } from '../../combat/battle';
import { fight } from '../../combat/fight';
import { hostilesIn } from '../../combat/fighters';
import { pursue } from '../../combat/pursuit';
import type { Tile } from '../../grid/tile';
import { fitByRole, type Mission, type MissionPlan, type MissionType, type SpawnRequest } from '../../mission/mission';
import { PRIORITY } from '../../mission/spawning/priority';
import { order, standBy } from '../../movement/moves';
import { near, travel } from '../../movement/travel';
import { spawnTimeOf } from '../../rules/body';
import { hostileCreepsIn, isKeeper } from '../../world/hostiles';
import type { Unit } from '../../world/units';
import { ticksToFall } from '../barriers/mending';
import { hostilesAhead } from './battlefield';
import { shareDefenders } from './fronts';
import { manPost } from './posts';
import { type Reinforcement, situationOf, sizeDefenders } from './sizing';
import { reviewSortie, sortieOf } from './sortie';
import { stepOutOf, stepOutside } from './step-out';
import { noteLeavers } from './leavers';

const PERIOD = { underAttack: 10, peace: 100 };

/**
 * Dozens of fights are forecast to size one defender, so that is done only when the situation has changed, and this
 * often for the hostiles' wounds and the energy, which change all the time.
 */
const RESIZE_TICKS = 50;

interface State {
  /** The defender to spawn next, and how many there were when that was decided. */
  next: Reinforcement | undefined;
  defenders: number;
  /** The situation that `next` was sized for, and when. */
  situation: string;
  sizedAt: number;
}

/** Between attacks a defender waits where the approaches meet the wall. */
function standWatch(unit: Unit, { colony, creeps }: Mission): void {
  const posts = colony.plan?.posts ?? [];
  const post = posts[creeps.indexOf(unit) % posts.length] as Tile | undefined;
  if (post === undefined) travel(unit, near(colony.anchor, PARKING_RANGE));
  else travel(unit, near({ room: colony.name, tile: post }));
}

function fightAsDefenders(units: readonly Unit[], colony: Colony): void {
  const { decoy } = battleOf(colony);
  const sortie = sortieOf(colony);
  // During a decoy shot, an attack from the wall would keep the healers on the real target.
  const mayAttackNow = (unit: Unit): boolean => !decoy || sortie?.members.includes(unit) === true;
  fight(units, { isTarget: ({ creep }, unit) => !isKeeper(creep) && mayAttackNow(unit), focus: sortie?.focus });
}

/** Moves the defenders that fight in the open, and tells which those are. */
function moveOutside(colony: Colony): readonly Unit[] {
  const sortie = sortieOf(colony);
  if (sortie) {
    // A sortie does not wait for stragglers, because its prey is soon out of sight.
    pursue(sortie.members, sortie.place, sortie.focus, true);
    return sortie.members;
  }
  if (hostilesIn(colony.room).length === 0) return [];
  const stepOut = stepOutOf(colony);
  if (!stepOut) return [];
  stepOut.units.forEach(order);
  stepOutside(stepOut, colony);
  return stepOut.units;
}

/** Moves a defender that does not fight in the open. While the hostiles have only stepped out, it stays where it is. */
function keepToWall(unit: Unit, mission: Mission, isAttacked: boolean): void {
  const { colony } = mission;
  const isOnAlert = isAttacked || hasIntruders(colony);
  if (unit.room !== colony.name || !isOnAlert) return standWatch(unit, mission);
  order(unit);
  if (isAttacked) manPost(unit, colony);
}

/** The defender that the last plan asked for, unless one has been spawned or lost since. */
function stillWanted({ creeps }: Mission, previous: State | undefined): Reinforcement | undefined {
  if (previous?.defenders !== creeps.length) return undefined;
  return previous.next;
}

function requestFor({ parts, boosts, reason, lacking }: Reinforcement, { colony, creeps }: Mission): SpawnRequest {
  const spawns = colony.spawns.length;
  const isTeamLate = ticksToFall(colony) < Math.ceil(lacking / spawns) * spawnTimeOf(parts);
  // The first defenders often kill a hostile that its healers neglect. After them, repair buys time for the rest.
  const yieldsToRepair = isTeamLate && creeps.length >= spawns;
  const priority = yieldsToRepair ? PRIORITY.mending + 1 : PRIORITY.defence;
  return { role: 'defender', priority, parts, boosts, reason };
}

function planDefence(mission: Mission, previous: State | undefined): MissionPlan<State> {
  const { colony, creeps } = mission;
  const isPresent = hostileCreepsIn(colony.room).length > 0;
  const hasSteppedOut = !isPresent && hasIntruders(colony);
  const isThreatened = isPresent || hostilesAhead(colony).length > 0;
  const situation = isThreatened ? situationOf(colony) : '';
  const isSame = previous?.situation === situation && Game.time - previous.sizedAt < RESIZE_TICKS;

  let next: Reinforcement | undefined;
  // Hostiles that have only just left the room are assumed to be unchanged.
  if (hasSteppedOut || isSame) next = stillWanted(mission, previous);
  else if (isThreatened) next = sizeDefenders(colony);

  const isOnAlert = isThreatened || hasSteppedOut;
  return {
    state: { next, defenders: creeps.length, situation, sizedAt: isSame ? previous.sizedAt : Game.time },
    spawns: [next && requestFor(next, mission)],
    period: isOnAlert ? PERIOD.underAttack : PERIOD.peace,
  };
}

export const defending: MissionType<State> = {
  name: 'defending',
  roles: ['defender'],
  period: PERIOD.peace,
  wakesOn: ['hostiles'],
  rank: 'vital',
  fights: true,
  defends: () => true,

  plan: planDefence,

  run(_state, mission, units) {
    const { colony } = mission;
    const isAttacked = hostileCreepsIn(colony.room).length > 0;
    if (isAttacked && mission.plannedAt === Game.time) shareDefenders(colony, sortieOf(colony)?.members ?? []);
    noteLeavers(colony);
    reviewSortie(colony);
    if (units.length === 0) return;
    fightAsDefenders(units, colony);
    const outside = moveOutside(colony);
    for (const unit of units) {
      standBy(unit);
      if (!outside.includes(unit)) keepToWall(unit, mission, isAttacked);
    }
  },

  fit: fitByRole,

  explain(unit, _state, { colony }) {
    const sortie = sortieOf(colony);
    if (sortie?.members.includes(unit))
      return `going out at the hostiles in ${sortie.place.room}, because it would win`;
    if (hostileCreepsIn(colony.room).length === 0) return 'standing watch at the wall';
    if (battleOf(colony).target) return 'attacking the hostile that the towers fire at';
    return 'keeping to the rampart that is nearest to the hostiles';
  },
};
