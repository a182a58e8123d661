// Giving up a colony on the player's command.
import { colonyIn, workingColonies } from '../colony/colony';
import { GRACE_TICKS } from '../planner/manager';
import { log } from '../runtime/log';
import { prune, section } from '../runtime/memory';
import { unclaimColony } from './claims';

/** For each colony that is being abandoned, the tick on which it is unclaimed. */
const abandoning = section<number>('abandoning');

export const abandonedAt = (room: string): number | undefined => abandoning()[room];

export const isBeingAbandoned = (room: string): boolean => abandoning()[room] !== undefined;

export function setAbandoning(room: string, isOn: boolean): void {
  if (isOn) abandoning()[room] = Game.time + GRACE_TICKS;
  else delete abandoning()[room];
}

export function runAbandoning(): void {
  prune(abandoning(), (time, room) => {
    const colony = colonyIn(room);
    if (!colony || Game.time < time) return !!colony;
    const isLast = workingColonies().every(other => other === colony);
    if (!isLast) unclaimColony(colony);
    log(isLast ? `${room} is kept: no other room has a spawn.` : `${room} is abandoned.`);
    return false;
  });
}
