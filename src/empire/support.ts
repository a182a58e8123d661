// Settlers and an escort for a colony that cannot stand alone: a new one, or one that has lost its spawn.
import { type Colony, allColonies, nearestColony, teamOf } from '../colony/colony';
import { commission } from '../colony/commissions';
import { isControllerOpen } from '../colony/mining/territory';
import { PRIORITY } from '../colony/priority';
import { lasting, partsIn, wouldOverstaff } from '../colony/staffing';
import { ROOM_SIZE } from '../grid/tile';
import { largestBody, workerBody } from '../rules/body';
import { renew } from '../squad/orders';
import { roomsApart } from '../world/atlas';
import { baseIn } from '../world/bases';
import { intelOf } from '../world/intel';
import { ownStructures } from '../world/structures';
import { CLAIM_REACH, claimedRooms, parentFor } from './claims';

/** WORK for each source. A settler mines only half of its time; later the colony's own miners take that over. */
const WORK_PER_SOURCE = { withoutSpawn: 12, withSpawn: 3 };

/** Any that can pay for a settler will do to bring back a lost spawn. */
const RESCUER_LEVEL = 2;

/** It stands alone once it has a spawn and a tower. */
export const isYoung = ({ room, spawns, controller }: Colony): boolean =>
  spawns.length === 0 || (controller.level < 4 && ownStructures(room, STRUCTURE_TOWER).length === 0);

function sendSettlers(colony: Colony): void {
  const { name, spawns } = colony;
  const isLost = spawns.length === 0 && !claimedRooms().includes(name);
  const parent =
    parentFor(name) ??
    (isLost ? nearestColony(name, CLAIM_REACH, ({ controller }) => controller.level >= RESCUER_LEVEL) : undefined);
  // Fighters in the room would only kill them.
  if (!parent || baseIn(name).band.length > 0) return;
  const wanted =
    WORK_PER_SOURCE[spawns.length > 0 ? 'withSpawn' : 'withoutSpawn'] * (intelOf(name)?.sources.length ?? 1);
  const work = partsIn(lasting(teamOf(colony, 'settler'), ROOM_SIZE * roomsApart(parent.name, name)), WORK);
  // Laden, it goes at half pace on plain; it crosses the rooms between empty.
  const parts = largestBody(workerBody, parent.room.energyCapacityAvailable, Math.ceil(wanted / 2));
  if (!wouldOverstaff(work, parts, wanted))
    commission(parent, {
      priority: isLost ? PRIORITY.rebuilding : PRIORITY.settling,
      parts,
      memory: { role: 'settler', home: name },
    });
}

export function supportColonies(): void {
  if (allColonies().length > 1) allColonies().filter(isYoung).forEach(sendSettlers);
  // Where walls shut the controller in, the room's order is to break them.
  for (const room of claimedRooms()) if (isControllerOpen(room)) renew(room, 'hold');
}
