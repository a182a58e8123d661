// Defenders, for an attack that the towers would not win alone.
import { hasIntruders } from '../../colony/attack';
import { type Colony, PARKING_RANGE } from '../../colony/colony';
import { hostilesComing } from '../../colony/warnings';
import { battleOf } from '../../combat/battle';
import { fight } from '../../combat/fight';
import { hostilesIn } from '../../combat/fighters';
import { pursue } from '../../combat/pursuit';
import type { Tile } from '../../grid/tile';
import { fitByRole, type Mission, type MissionType } from '../../mission/mission';
import { PRIORITY } from '../../mission/spawning/priority';
import { order, standBy } from '../../movement/moves';
import { near, travel } from '../../movement/travel';
import { hostileCreepsIn, isKeeper } from '../../world/hostiles';
import type { Unit } from '../../world/units';
import { shareDefenders } from './fronts';
import { lureInvaders } from './lure';
import { manPost } from './posts';
import { type Reinforcement, situationOf, sizeDefenders } from './sizing';
import { reviewSortie, sortieOf } from './sortie';
import { stepOutOf, stepOutside } from './step-out';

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
  travel(unit, post === undefined ? near(colony.anchor, PARKING_RANGE) : near({ room: colony.name, tile: post }));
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
    pursue(sortie.members, sortie.place, sortie.focus);
    return sortie.members;
  }
  const stepOut = hostilesIn(colony.room).length > 0 ? stepOutOf(colony) : undefined;
  stepOut?.units.forEach(order);
  if (stepOut) stepOutside(stepOut, colony);
  return stepOut?.units ?? [];
}

export const defending: MissionType<State> = {
  name: 'defending',
  roles: ['defender'],
  period: PERIOD.peace,
  wakesOn: ['hostiles'],
  rank: 'vital',
  fights: true,
  defends: () => true,

  plan({ colony, creeps }, previous) {
    const isPresent = hostileCreepsIn(colony.room).length > 0;
    const hasSteppedOut = !isPresent && hasIntruders(colony);
    const isComing = hostilesComing(colony).length > 0;
    // Hostiles that have only just left the room are assumed to be unchanged.
    const kept = previous?.defenders === creeps.length ? previous.next : undefined;
    const situation = isPresent || isComing ? situationOf(colony) : '';
    const isSame = previous?.situation === situation && Game.time - previous.sizedAt < RESIZE_TICKS;
    const next = hasSteppedOut || isSame ? kept : situation ? sizeDefenders(colony) : undefined;
    // Where defenders cannot win, a wall repairer buys more time than another of them.
    const priority = next?.isOutmatched && creeps.length > 0 ? PRIORITY.mending + 1 : PRIORITY.defence;
    return {
      state: { next, defenders: creeps.length, situation, sizedAt: isSame ? previous.sizedAt : Game.time },
      spawns: [next && { role: 'defender', priority, parts: next.parts, boosts: next.boosts, reason: next.reason }],
      period: isPresent || hasSteppedOut || isComing ? PERIOD.underAttack : PERIOD.peace,
    };
  },

  run(_state, mission, units) {
    const { colony } = mission;
    const isAttacked = hostileCreepsIn(colony.room).length > 0;
    if (isAttacked) lureInvaders(colony);
    if (isAttacked && mission.plannedAt === Game.time) shareDefenders(colony, sortieOf(colony)?.members ?? []);
    reviewSortie(colony);
    if (units.length === 0) return;
    fightAsDefenders(units, colony);
    const outside = moveOutside(colony);
    for (const unit of units) {
      standBy(unit);
      if (outside.includes(unit)) continue;
      if (unit.room !== colony.name || !(isAttacked || hasIntruders(colony))) standWatch(unit, mission);
      else order(unit);
      if (unit.room === colony.name && isAttacked) manPost(unit, colony);
    }
  },

  fit: fitByRole,

  explain(unit, _state, { colony }) {
    const sortie = sortieOf(colony);
    if (sortie?.members.includes(unit))
      return `going out at the hostiles in ${sortie.place.room}, because it would win`;
    if (hostileCreepsIn(colony.room).length === 0) return 'standing watch at the wall';
    return battleOf(colony).target
      ? 'attacking the hostile that the towers fire at'
      : 'keeping to the rampart that is nearest to the hostiles';
  },
};
