// What the raids on power banks and the trips to deposits have in common.
import { type Colony, colonyIn, isBrimming, workingColonies } from '../colony/colony';
import { AUXILIARY, commission } from '../colony/commissions';
import { attackOn } from '../colony/defence/alarm';
import { isWellOff } from '../colony/economy';
import { PRIORITY } from '../colony/priority';
import { ROOM_SIZE } from '../grid/tile';
import { type Parts, costOf } from '../rules/body';
import { perTickBy } from '../runtime/tick';
import { minBy } from '../util/lists';
import { roomsAround } from '../world/atlas';
import { isHarmful } from '../world/intel';

export interface Expedition {
  home: string;
  /** In ticks, one way. */
  walk: number;
}

/** In exits: as far as a colony looks around. */
const REACH = 4;

const surroundings = perTickBy((home: string) => roomsAround(home, REACH));

/** From the nearest colony that can afford such a body, and has nothing else on its mind. */
export function planExpedition(
  room: string,
  dearest: Parts,
  suits: (colony: Colony) => boolean,
): (Expedition & { colony: Colony }) | undefined {
  const exitsFrom = ({ name }: Colony): number => surroundings(name).get(room) ?? Infinity;
  const canGo = (colony: Colony): boolean =>
    colony.room.energyCapacityAvailable >= costOf(dearest) &&
    isWellOff(colony) &&
    !isBrimming(colony) &&
    !attackOn(colony) &&
    suits(colony);
  const colony = isHarmful(room)
    ? undefined
    : minBy(workingColonies(), each => (canGo(each) ? exitsFrom(each) : Infinity));
  // Half a room at each end, and the way winds.
  return colony && { colony, home: colony.name, walk: (exitsFrom(colony) + 1) * ROOM_SIZE };
}

/** Nobody more is sent while armed strangers are there. */
export function send({ home }: Expedition, room: string, memory: { post: string; task: string }, parts: Parts): void {
  const colony = colonyIn(home);
  if (colony && !isHarmful(room))
    commission(colony, { priority: PRIORITY.highway, parts, memory: { role: AUXILIARY, ...memory } });
}
