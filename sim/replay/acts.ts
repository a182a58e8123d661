// The engine's events as the acts of the replay's objects.
import type { RoomEvent } from '../engine/room-events';
import type { Act, ReplayObject, Snapshot } from './replay';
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

/** The engine's log names no target for an act on a controller. */
function targetIdOf({ verb, target }: RoomEvent, actor: ReplayObject, cast: Cast): string | null {
  if (CONTROLLER_VERBS.includes(verb)) return cast.controllerIn(actor.room) ?? null;
  if (!target) return null;
  return cast.idOf(target) ?? null;
}

/** The engine logs a withdrawal as the store's transfer to the creep. */
function isWithdrawal(verb: string, actor: ReplayObject, target: ReplayObject | undefined): boolean {
  if (verb !== 'transfer' || !target) return false;
  return isCreep(target) && !isCreep(actor);
}

function toAct(event: RoomEvent, cast: Cast): Act | undefined {
  const { verb, amount = 0, resource } = event;
  const actorId = cast.idOf(event.actor);
  if (actorId === undefined) return undefined;
  const actor = objectIn(cast, actorId);
  if (!actor) return undefined;
  const targetId = targetIdOf(event, actor, cast);
  const target = objectIn(cast, targetId);
  if (targetId && isWithdrawal(verb, actor, target)) return ['withdraw', targetId, actorId, amount, resource];
  if (verb === 'harvest') return [verb, actorId, targetId, amount, target?.subtype ?? 'energy'];
  if (resource) return [verb, actorId, targetId, amount, resource];
  return [verb, actorId, targetId, amount];
}

/** Events in rooms that are not recorded are left out. */
export function toActs(events: readonly RoomEvent[], cast: Cast): Act[] {
  return events.map(event => toAct(event, cast)).filter(act => act !== undefined);
}
