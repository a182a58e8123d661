// Fighters that a lookout has seen on their way to a colony.
import { log } from '../../runtime/log';
import { prune, section } from '../../runtime/memory';
import type { Band } from '../../world/intel';
import type { Colony } from '../colony';

interface Warning {
  band: Band;
  until: number;
}

/** Time for a slow squad to walk from the farthest post. */
const WARNING_LIFETIME = 300;

const warnings = section<Warning>('warnings');

export function bandComing({ name }: Colony): Band {
  const warning = warnings()[name];
  return warning && warning.until > Game.time && Array.isArray(warning.band) ? warning.band : [];
}

export function warn(colony: Colony, band: Band, room: string, owner: string): void {
  const known = bandComing(colony);
  if (known.length === 0) log(`${colony.name}: ${owner} has fighters in ${room}.`);
  warnings()[colony.name] = { band: known.length > band.length ? known : band, until: Game.time + WARNING_LIFETIME };
}

/** Once all have come, they are judged by sight. */
export function noteArrival(colony: Colony, enemies: number): void {
  if (enemies >= bandComing(colony).length) delete warnings()[colony.name];
}

export function forgetOldWarnings(): void {
  prune(warnings(), ({ until }) => until > Game.time);
}
