// What trips to power banks and to deposits have in common.
import { isUnderAttack } from '../colony/attack';
import { type Colony, isStorageFull, workingColonies } from '../colony/colony';
import { ROOM_SIZE } from '../grid/tile';
import { mayFinishWork } from '../mission/cpu-price';
import type { SpawnRequest } from '../mission/mission';
import { PRIORITY } from '../mission/spawning/priority';
import { inside } from '../movement/cached-paths';
import { costOf, type Parts } from '../rules/body';
import { MAYBE_NUMBER, NUMBER, TEXT } from '../runtime/state/shapes';
import { perTickBy } from '../runtime/tick';
import { isWellOff } from '../stock/budget';
import { minBy } from '../util/lists';
import { isHarmful } from '../world/intel/intel';
import { returnPortals, roomsAround } from '../world/intel/world-map';

export const EXPEDITION_FIELDS = {
  home: TEXT,
  /** The ticks from home to the bank or the deposit. */
  walk: NUMBER,
  due: MAYBE_NUMBER,
};

export interface Expedition {
  home: string;
  walk: number;
}

/** Banks and deposits last for thousands of ticks, so trips to them are begun only this often. */
export const PROSPECTING_PERIOD = 120;

/** The most exits between a colony and a bank or a deposit, which is as far as it scouts. */
const REACH = 4;

const surroundings = perTickBy((home: string) => roomsAround(home, REACH, isHarmful, returnPortals()));

function canSpareTrip(colony: Colony, dearest: Parts): boolean {
  if (colony.room.energyCapacityAvailable < costOf(dearest) || isUnderAttack(colony)) return false;
  return isWellOff(colony) && !isStorageFull(colony);
}

/**
 * Plans a trip from the nearest colony that can afford the body, has energy to spare and is not under attack. None
 * begins while the bucket is running low.
 */
export function planExpedition(
  room: string,
  dearest: Parts,
  suits: (colony: Colony) => boolean,
): (Expedition & { colony: Colony }) | undefined {
  if (isHarmful(room) || !mayFinishWork()) return undefined;
  const exitsFrom = ({ name }: Colony): number => surroundings(name).get(room) ?? Infinity;
  const able = workingColonies().filter(each => canSpareTrip(each, dearest) && suits(each));
  const colony = minBy(able, exitsFrom);
  // The walk is taken as one room more than the exits, for the rooms at its ends and for its windings.
  return colony && { colony, home: colony.name, walk: (exitsFrom(colony) + 1) * ROOM_SIZE };
}

/** No more creeps are sent while armed hostiles are in the room. */
export function highwayRequests(room: string, role: string, parts: Parts, prize: string): SpawnRequest[] {
  if (isHarmful(room)) return [];
  const reason = `there is ${prize} in ${room}`;
  return [{ role, priority: PRIORITY.highway, parts, reason, destination: inside(room) }];
}
