// Creeps that a colony spawns for someone else: a squad, a claim, another colony.
import { perTick, perTickBy } from '../runtime/tick';
import { type Unit, allUnits } from '../world/units';
import type { Colony } from './colony';
import type { SpawnRequest } from './spawn-queue';

export const AUXILIARY = 'auxiliary';

export const commissionsOf = perTickBy<Colony, SpawnRequest[]>(() => []);

/** Asks for a creep in this tick. Whoever still needs it asks again in the next. */
export function commission(colony: Colony, request: SpawnRequest): void {
  commissionsOf(colony).push(request);
}

const engaged = perTick(() => new Set<string>());

const auxiliaries = perTick((): Unit[] => allUnits().filter(({ memory }) => memory.role === AUXILIARY));

/** The auxiliaries with this post. They are the caller's to run in this tick; those whom nobody calls for are recycled. */
export function detail(post: string): Unit[] {
  engaged().add(post);
  return auxiliaries().filter(({ memory }) => memory.post === post);
}

export const isEngaged = ({ memory }: Unit): boolean => engaged().has(memory.post ?? '');

/** Sends a creep home to unload and be recycled. */
export function retire({ memory }: Unit): void {
  memory.role = AUXILIARY;
  delete memory.post;
}
