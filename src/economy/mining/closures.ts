// Which mines raiders close. NPC invaders close their room; a player's creeps close only the paths that they are near.
import type { Colony } from '../../colony/colony';
import { range } from '../../grid/tile';
import { shelter } from '../../mission/preparations';
import { combatPower } from '../../rules/damage';
import { fightersFrom } from '../../rules/fight';
import { stateFor } from '../../runtime/state/heap';
import { sumBy } from '../../util/lists';
import { intelOf, isRaided, markPassable, raidIn } from '../../world/intel/intel';
import type { Unit } from '../../world/units';
import { intrudersOf } from './intruders';
import { roomsOn, type SourceRoute } from './source-route';

interface Closable extends SourceRoute {
  isTaken: boolean;
  isClosed: boolean;
}

/** From farther off, a raider leaves a hauler time to turn round. */
const THREAT_RANGE = 6;

/**
 * Closing a mine turns all its haulers round, while those near a raider dodge it anyway. So a mine closes only once its
 * raiders could have killed a small hauler, or have stayed for the longest grace.
 */
const GRACE = { damage: 900, ticks: 30 };

/** A raider that hops over the border, or steps away and back, is gone for less than this. */
const REOPENING_TICKS = 10;

interface Exposure {
  /** The share of the grace that has been used up. */
  share: number;
  /** The last tick on which raiders were near the path. */
  time: number;
}

/** For each mine with raiders near its path, by its id. */
const exposuresOf = stateFor<Colony, Map<string, Exposure>>(() => new Map());

const isExposed = (colony: Colony, { id }: SourceRoute): boolean => (exposuresOf(colony).get(id)?.share ?? 0) >= 1;

export const isCutOff = (colony: Colony, route: SourceRoute): boolean =>
  isExposed(colony, route) || roomsOn(route.path).some(isRaided);

/** The damage in a tick of the room's raiders that are near the path. */
function fireNear({ path }: SourceRoute, room: string): number {
  const isNearPath = (tile: number): boolean =>
    path.some(step => step.room === room && range(step.tile, tile) <= THREAT_RANGE);
  const raiders = intrudersOf(room)
    .map(([, intruder]) => intruder)
    .filter(({ fights, isAway }) => fights && !isAway);
  const bodies = raiders.filter(({ tile }) => isNearPath(tile)).map(({ body }) => body);
  return sumBy(fightersFrom(bodies), ({ body }) => combatPower(body));
}

/** The share of the grace that one tick under this fire uses up. A mine that is closed has no grace. */
function graceUsed(mine: Closable, fire: number): number {
  if (mine.isClosed) return 1;
  return Math.max(fire / GRACE.damage, 1 / GRACE.ticks);
}

function expose(colony: Colony, mine: Closable, rooms: readonly string[]): void {
  const exposures = exposuresOf(colony);
  const last = exposures.get(mine.id);
  const fire = sumBy(rooms, room => fireNear(mine, room));
  if (fire > 0) {
    const share = (last?.share ?? 0) + graceUsed(mine, fire);
    exposures.set(mine.id, { share, time: Game.time });
  } else if (last && Game.time - last.time > REOPENING_TICKS) {
    exposures.delete(mine.id);
  }
}

/** Closes and opens the mines as raiders come and go, and tells whether any has changed. */
export function closeThreatened(colony: Colony, { mines, rooms }: { mines: Closable[]; rooms: string[] }): boolean {
  const raided = rooms.filter(raidIn);
  if (raided.length === 0 && mines.every(({ isClosed, isTaken }) => isClosed === isTaken)) {
    exposuresOf(colony).clear();
    return false;
  }
  // Where keepers are, nobody follows the raiders' steps.
  const followed = raided.filter(room => !raidIn(room)?.isNpc && !intelOf(room)?.keepers);
  for (const mine of mines) {
    const crossed = followed.filter(room => mine.path.some(step => step.room === room));
    expose(colony, mine, crossed);
    if (!isExposed(colony, mine)) crossed.forEach(markPassable);
  }
  let hasChanged = false;
  for (const mine of mines) {
    const isClosed = mine.isTaken || isCutOff(colony, mine);
    if (mine.isClosed !== isClosed) hasChanged = true;
    mine.isClosed = isClosed;
  }
  return hasChanged;
}

/**
 * Takes a miner or a reserver out of a room with NPC invaders, and tells whether it has to go. From a player's raiders
 * it only dodges: they are often gone before it could have walked out, and it shows us when.
 */
export function fleesInvaders(unit: Unit, colony: Colony): boolean {
  if (!raidIn(unit.room)?.isNpc) return false;
  return shelter(unit, colony);
}
