// Hostiles that have just left by an exit. They are one step from the fight there, so its forecast counts them.
import type { Colony } from '../../colony/colony';
import { type Hostile, hostilesIn } from '../../combat/fighters';
import { isEdge, range } from '../../grid/tile';
import type { Fighter } from '../../rules/fight';
import { stateFor } from '../../runtime/state/heap';
import { STEPPED_OUT_TICKS } from '../../threat/lockdown';

/** Hostiles this near to a fight can join it before it is over. */
export const HELPING_RANGE = 8;

/** By id, the hostiles that were on an exit when they were last seen, and when that was. */
const leaversOf = stateFor<Colony, Map<string, { fighter: Fighter; time: number }>>(() => new Map());

/** Call it on each tick. */
export function noteLeavers(colony: Colony): void {
  const leavers = leaversOf(colony);
  for (const [id, { time }] of leavers) if (Game.time - time > STEPPED_OUT_TICKS) leavers.delete(id);
  for (const { creep, ...fighter } of hostilesIn(colony.room)) {
    if (isEdge(fighter.tile)) leavers.set(creep.id, { fighter, time: Game.time });
    else leavers.delete(creep.id);
  }
}

/** The group, and the hostiles that have stepped out near it. */
export function withLeavers(group: readonly Hostile[], colony: Colony): Fighter[] {
  const present = new Set<string>(hostilesIn(colony.room).map(({ creep }) => creep.id));
  const absent = [...leaversOf(colony)].filter(([id]) => !present.has(id)).map(([, { fighter }]) => fighter);
  const isNear = ({ tile }: Fighter): boolean => group.some(other => range(other.tile, tile) <= HELPING_RANGE);
  return [...group, ...absent.filter(isNear)];
}
