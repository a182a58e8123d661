// A nuke kills every creep in its room. Each creep leaves as late as its speed allows, and returns when the room opens.
import { exitsOf } from '../grid/area';
import { descend, type Distances, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { isEdge, type Tile } from '../grid/tile';
import { type Parts, weightOf } from '../rules/body';
import { stateFor } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { dangerIn } from '../threat/field';
import { isDoomed, ticksToLanding } from '../threat/nukes';
import { sumBy } from '../util/lists';
import { groundOf } from '../world/ground/walking';
import { across, isOffLimits } from '../world/ground/world-map';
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

const distancesOut = perTickBy((room: string): Distances => {
  const { costs, indoors } = groundOf(room, 'laden');
  const field = dangerIn(room);
  const exitsTo = (suits: (next: string) => boolean): Tile[] =>
    exitsOf(costs).filter(tile => {
      const next = across({ room, tile })?.room;
      return next !== undefined && !isOffLimits(next, room) && !isDoomed(next) && suits(next);
    });
  const safeExits = exitsTo(next => !isHarmful(next));
  return weightedDistanceMap(
    field ? costsUnderFire(room, 'laden', field) : indoors,
    safeExits.length > 0 ? safeExits : exitsTo(() => true),
  );
});

/** The ticks that a fully laden creep must allow for leaving the room from a place. */
function ticksToLeave({ room, tile }: Place, parts: Parts): number {
  const { costs } = groundOf(room, 'laden');
  // Ticks for each unit of cost: a MOVE part takes away two fatigue a tick.
  const pace = (weightOf(parts) + (parts.carry ?? 0)) / (2 * (parts.move ?? 0) || 1);
  const walk = sumBy(descend(distancesOut(room), tile), step => Math.max(1, Math.ceil(costs[step] * pace)));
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
  if (steps.length === 0 && !(isEdge(tile) && distances[tile] !== UNREACHED)) return false;
  stepTo(unit, steps, MOVE_PRIORITY.evacuate);
  standBy(unit);
  divert(unit, `leaving ${room}, because a nuke lands there in ${ticks} ticks`);
  return true;
}
