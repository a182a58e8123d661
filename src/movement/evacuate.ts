// A nuke kills every creep in its room. Each creep leaves as late as its speed allows, and returns when the room opens.
import { exitsOf } from '../grid/area';
import type { Costs } from '../grid/costs';
import { descend, type Distances, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { isEdge, type Tile } from '../grid/tile';
import { type Parts, weightOf } from '../rules/body';
import { stateFor } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { dangerIn } from '../threat/field';
import { isDoomed, ticksToLanding } from '../threat/nukes';
import { sumBy } from '../util/lists';
import { groundOf } from '../world/ground/walking';
import { across, isOffLimits } from '../world/intel/world-map';
import { isHarmful } from '../world/intel/intel';
import type { Place } from '../world/place';
import type { Mover } from '../world/units';
import { divert, MOVE_PRIORITY, standBy, stepTo } from './moves';
import { stepsDown } from './travel';
import { costsUnderFire } from './wary';

/** All creeps head for the same exits at once, so the walk is allowed this factor longer, plus these ticks. */
const CROWDING = { factor: 1.25, ticks: 40 };

/** For a creep that has set out, the landing that it is leaving for. */
const evacuationOf = stateFor<Mover, { landTime?: number }>(() => ({}));

/** The exits to leave by. Those that lead to a harmful room count only if there are no others. */
function exitsToLeaveBy(room: string): Tile[] {
  const open: Tile[] = [];
  const safe: Tile[] = [];
  for (const tile of exitsOf(groundOf(room, 'laden').costs)) {
    const next = across({ room, tile })?.room;
    if (next === undefined) continue;
    if (isOffLimits(next, room) || isDoomed(next)) continue;
    open.push(tile);
    if (!isHarmful(next)) safe.push(tile);
  }
  return safe.length > 0 ? safe : open;
}

function costsOfLeaving(room: string): Costs {
  const field = dangerIn(room);
  if (field) return costsUnderFire(room, 'laden', field);
  return groundOf(room, 'laden').indoors;
}

const distancesOut = perTickBy((room: string): Distances =>
  weightedDistanceMap(costsOfLeaving(room), exitsToLeaveBy(room)),
);

/** The ticks that a fully laden creep must allow for leaving the room from a place. */
function ticksToLeave({ room, tile }: Place, parts: Parts): number {
  const { costs } = groundOf(room, 'laden');
  const weight = weightOf(parts) + (parts.carry ?? 0);
  // A MOVE part takes away two fatigue a tick.
  const recovery = Math.max(1, 2 * (parts.move ?? 0));
  const ticksPerCost = weight / recovery;
  const walk = sumBy(descend(distancesOut(room), tile), step => Math.max(1, Math.ceil(costs[step] * ticksPerCost)));
  return walk * CROWDING.factor + CROWDING.ticks;
}

/** Whether a creep that is free to go from a place after `delay` ticks would get out of its room in time. */
export function wouldEscape(place: Place, parts: Parts, delay: number): boolean {
  const ticks = ticksToLanding(place.room) - delay;
  return ticks > CREEP_LIFE_TIME || ticks > ticksToLeave(place, parts);
}

/** Takes the creep a step towards an exit, if it is time to leave. */
export function evacuate(unit: Mover): boolean {
  const { room, tile, parts } = unit;
  const ticks = ticksToLanding(room);
  if (ticks === Infinity) return false;
  const hasSetOut = evacuationOf(unit).landTime === Game.time + ticks;
  if (!hasSetOut && wouldEscape(unit, parts, 0)) return false;
  evacuationOf(unit).landTime = Game.time + ticks;
  const distances = distancesOut(room);
  const steps = stepsDown(tile, next => distances[next]);
  const isOnExit = isEdge(tile) && distances[tile] !== UNREACHED;
  if (steps.length === 0 && !isOnExit) return false;
  stepTo(unit, steps, MOVE_PRIORITY.evacuate);
  standBy(unit);
  divert(unit, `leaving ${room}, because a nuke lands there in ${ticks} ticks`);
  return true;
}
