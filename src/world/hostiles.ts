import { setting } from '../runtime/settings';
import { perTickBy } from '../runtime/tick';

export function isAlly(username: string): boolean {
  return setting('allies').some(ally => ally.toLowerCase() === username.toLowerCase());
}

/** Every creep that is not ours, allies' too. */
export const strangersIn = perTickBy((room: Room): Creep[] => room.find(FIND_HOSTILE_CREEPS));

export const enemiesIn = (room: Room): Creep[] => strangersIn(room).filter(creep => !isAlly(creep.owner.username));
