// A nuke kills every creep in its room. Each leaves as late as its own pace allows, and returns when the room opens.
import { exitsOf } from '../grid/area';
import { UNREACHED, type Distances, descend, weightedDistanceMap } from '../grid/distance';
import { type Tile, isEdge } from '../grid/tile';
import { type Parts, weightOf } from '../rules/body';
import { dropExpired, perTickBy } from '../runtime/tick';
import { dangerIn } from '../threat/field';
import { isDoomed, ticksToLanding } from '../threat/nukes';
import { sumBy } from '../util/lists';
import { across, isOffLimits } from '../world/atlas';
import { isHarmful } from '../world/intel';
import type { Place } from '../world/place';
import type { Unit } from '../world/units';
import { groundOf } from '../world/walking';
import { stepTo } from './traffic';
import { stepsDown } from './travel';
import { costsUnderFire } from './wary';

/** Everyone makes for the same exits at once, so the walk is allowed this much longer, and these ticks more. */
const CROWDING = { factor: 1.25, ticks: 40 };

/** For those who have set out, the landing that they are leaving for. */
const leaving = new Map<string, number>();

const waysOut = perTickBy((room: string): Distances => {
  const { costs, indoors } = groundOf(room, 'laden');
  const field = dangerIn(room);
  const exitsTo = (suits: (next: string) => boolean): Tile[] =>
    exitsOf(costs).filter(tile => {
      const next = across({ room, tile })?.room;
      return next !== undefined && !isOffLimits(next, room) && !isDoomed(next) && suits(next);
    });
  const quiet = exitsTo(next => !isHarmful(next));
  return weightedDistanceMap(
    field ? costsUnderFire(room, 'laden', field) : indoors,
    quiet.length > 0 ? quiet : exitsTo(() => true),
  );
});

/** The ticks that a fully laden creep must allow for leaving the room from a place. */
function ticksToLeave({ room, tile }: Place, parts: Parts): number {
  const { costs } = groundOf(room, 'laden');
  const pace = (weightOf(parts) + (parts.carry ?? 0)) / (2 * (parts.move ?? 0) || 1);
  const walk = sumBy(descend(waysOut(room), tile), step => Math.max(1, Math.ceil(costs[step] * pace)));
  return walk * CROWDING.factor + CROWDING.ticks;
}

/** Whether a creep that is free to go from a place after `delay` ticks would get out of its room in time. */
export function wouldEscape(place: Place, parts: Parts, delay: number): boolean {
  const ticks = ticksToLanding(place.room) - delay;
  return ticks > CREEP_LIFE_TIME || ticks > ticksToLeave(place, parts);
}

/** Takes the creep a step towards the way out, if it is time. */
export function evacuate(unit: Unit): boolean {
  const { name, room, tile, parts } = unit;
  const ticks = ticksToLanding(room);
  if (ticks === Infinity || (leaving.get(name) !== Game.time + ticks && wouldEscape(unit, parts, 0))) return false;
  dropExpired(leaving);
  leaving.set(name, Game.time + ticks);
  const distances = waysOut(room);
  const steps = stepsDown(tile, next => distances[next]);
  if (steps.length === 0 && !(isEdge(tile) && distances[tile] !== UNREACHED)) return false;
  stepTo(unit, steps);
  return true;
}
