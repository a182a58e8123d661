// Helpers for deciding whether a mission needs another creep.
import type { Colony } from '../../colony/colony';
import { type Parts, sizeOf, spawnTimeOf } from '../../rules/body';
import { sumBy } from '../../util/lists';
import { ticksToLive, type Unit } from '../../world/units';

/** Whether the creep would live until a replacement has spawned and walked for `walk` ticks. */
export const outlasts = (unit: Unit, walk: number): boolean => ticksToLive(unit) > spawnTimeOf(unit.parts) + walk;

export const lasting = (units: readonly Unit[], walk: number): Unit[] => units.filter(unit => outlasts(unit, walk));

export const partsIn = (units: readonly Unit[], type: BodyPartConstant): number =>
  sumBy(units, ({ parts }) => parts[type]);

/** Few bodies are as large as the energy allows. */
const USUAL_BODY_SHARE = 0.7;

/** How long the spawn may still be busy with another creep when one falls due. */
export function queueTicks({ room }: Colony): number {
  const mostParts = Math.min(MAX_CREEP_SIZE, room.energyCapacityAvailable / BODYPART_COST.carry);
  return USUAL_BODY_SHARE * CREEP_SPAWN_TIME * mostParts;
}

/** Another worker is spawned only if half of its WORK is wanted. */
export const wouldOverstaff = (work: number, parts: Parts, wanted: number): boolean =>
  work + (parts.work ?? 0) / 2 > wanted;

/** The body parts that are alive, leaving out a creep that is being replaced. */
export const spawnLoadFor = (units: readonly Unit[]): number => sumBy(lasting(units, 0), ({ parts }) => sizeOf(parts));
