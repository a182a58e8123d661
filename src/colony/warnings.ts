// Fighters that a lookout has seen on their way to a colony.
import * as v from 'valibot';
import { log } from '../runtime/journal';
import { NUMBER, TEXTS } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import type { HostileBodies } from '../world/intel/intel';
import type { Colony } from './colony';

/** Time for a slow squad to walk from the farthest watched room. */
const WARNING_LIFETIME = 300;

const warnings = table('warnings', {
  keyedBy: 'colony',
  shape: v.object({ hostileBodies: TEXTS, until: NUMBER }),
  isLive: ({ until }) => until > Game.time,
});

export function hostilesComing({ name }: Colony): HostileBodies {
  const warning = warnings()[name];
  if (!warning || warning.until <= Game.time) return [];
  return warning.hostileBodies;
}

export function warn(colony: Colony, hostileBodies: HostileBodies, room: string, owner: string): void {
  const known = hostilesComing(colony);
  if (known.length === 0) log('attack', `${colony.name}: ${owner} has fighters in ${room}.`);
  colony.events.add('hostiles');
  warnings()[colony.name] = {
    hostileBodies: known.length > hostileBodies.length ? known : hostileBodies,
    until: Game.time + WARNING_LIFETIME,
  };
}

/** Drops the warning once all its hostiles have arrived, because they can now be seen. */
export function noteArrival(colony: Colony, hostileCreeps: number): void {
  if (hostileCreeps >= hostilesComing(colony).length) delete warnings()[colony.name];
}
