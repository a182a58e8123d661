// The engine's events as the acts of the replay's objects.
import type { RoomEvent } from '../engine/room-events';
import type { Act, Snapshot } from './replay';
import { objectIn } from './tick';
import { isCreep } from './words';

const CONTROLLER_VERBS = ['upgradeController', 'reserveController', 'attackController'];

export interface Cast {
  now: Snapshot;
  before: Snapshot;
  /** The replay's id for one of the engine's. */
  idOf(engineId: string): string | undefined;
  controllerIn(room: string): string | undefined;
}

/** Events in rooms that are not recorded are left out. */
export function toActs(events: readonly RoomEvent[], cast: Cast): Act[] {
  return events.flatMap(({ verb, actor: actorId, target: targetId, amount = 0, resource }): Act[] => {
    const id = cast.idOf(actorId) ?? null;
    const actor = objectIn(cast, id);
    if (id === null || !actor) return [];
    const otherId =
      (CONTROLLER_VERBS.includes(verb) ? cast.controllerIn(actor.room) : targetId && cast.idOf(targetId)) ?? null;
    const other = objectIn(cast, otherId);
    // The engine logs a withdrawal as the store's transfer to the creep.
    if (verb === 'transfer' && otherId && other && isCreep(other) && !isCreep(actor))
      return [['withdraw', otherId, id, amount, resource]];
    const moved = verb === 'harvest' ? (other?.subtype ?? 'energy') : resource;
    return [moved ? [verb, id, otherId, amount, moved] : [verb, id, otherId, amount]];
  });
}
