import { near, travel } from '../movement/travel';
import { isRaided } from '../world/intel';
import type { Unit } from '../world/units';
import type { Colony } from './colony';

/** Takes a worker out of a raided room, and tells whether it has to go. */
export function shelter(unit: Unit, { heart }: Colony): boolean {
  if (!isRaided(unit.room)) return false;
  travel(unit, near(heart));
  return true;
}
