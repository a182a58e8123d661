// Owns the creeps that no other mission wants. They wait for work for a while, and are then recycled.
import { type Colony, PARKING_RANGE } from '../colony/colony';
import { putAway } from '../logistics/carrier';
import { standBy, waitAtMost } from '../movement/moves';
import { isOutOfReach, near, travel } from '../movement/travel';
import { isOverdue } from '../runtime/deadline';
import { act } from '../runtime/intents';
import { placeOf } from '../world/place';
import type { Unit } from '../world/units';
import { mayFinishWork } from './cpu-price';
import { USUAL_PATIENCE } from './deadlines';
import type { MissionType } from './mission';
import { IDLE, missionsOf, retire } from './registry';
import { employIdle } from './roster';

function recycle(unit: Unit, colony: Colony): void {
  const { creep, parts } = unit;
  const [spawn] = colony.spawns as (StructureSpawn | undefined)[];

  if (putAway(unit, colony, true)) return;
  // A full store may have space for the load again before the creep dies of age.
  if (unit.otherCargo > 0 && colony.store) return standBy(unit);
  const isWorthNothing = parts.move === creep.body.length;
  if (!spawn || isWorthNothing) {
    act(creep, 'suicide');
    return;
  }
  const goal = near(placeOf(spawn));
  if (travel(unit, goal)) act(spawn, 'recycleCreep', creep);
  else if (isOutOfReach(unit, goal)) act(creep, 'suicide');
}

function waitForWork(unit: Unit, colony: Colony): void {
  if (isOverdue(unit.memory)) return retire(unit);
  waitAtMost(unit, USUAL_PATIENCE);
  // At home the creep is safe, and near whatever work comes next.
  if (unit.room !== colony.name) travel(unit, near(colony.anchor, PARKING_RANGE));
}

/** While the bucket is running low, the walk home costs more than recycling would give back. */
function isTooDearToBringHome(unit: Unit, colony: Colony): boolean {
  if (unit.room === colony.name || unit.otherCargo > 0) return false;
  return !mayFinishWork();
}

export const idle: MissionType<undefined> = {
  name: IDLE,
  roles: [],
  period: 10,
  rank: 'routine',
  fights: true,
  defends: () => true,

  review({ creeps, colony }) {
    const canBeReused = ({ memory }: Unit): boolean =>
      missionsOf(colony).some(({ type }) => type.fit && type.roles.includes(memory.role));
    for (const unit of creeps) {
      if (!canBeReused(unit)) unit.memory.retired = true;
    }
    if (creeps.length > 0) employIdle(colony);
  },
  runCreep(unit, _state, { colony, id }) {
    if (unit.memory.mission !== id) return;
    if (isTooDearToBringHome(unit, colony)) act(unit.creep, 'suicide');
    else if (unit.memory.retired) recycle(unit, colony);
    else waitForWork(unit, colony);
  },

  /** A creep that cannot get home to be recycled only costs CPU, unless it carries more than energy. */
  onStall(unit) {
    if (unit.otherCargo === 0) act(unit.creep, 'suicide');
    return true;
  },

  explain(unit) {
    if (unit.memory.retired) return 'going to be recycled, because no mission needs it';
    return 'waiting, because no mission needs it just now';
  },
};
