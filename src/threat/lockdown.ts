// While hostiles roam a room that has a whole wall, all that is outside the wall counts as dangerous.
import { rangeToEdge, tileOf } from '../grid/tile';
import { healPower } from '../rules/damage';
import { volleyAt } from '../rules/tower';
import { HeapTable, WHILE_IN_SIGHT } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { sumBy } from '../util/lists';
import { wallsOf } from '../world/ground/walls';
import { bodyOfHostile, hostileCreepsIn, isInvader } from '../world/hostiles';
import { tilesUnder } from '../world/place';
import { energyOf } from '../world/stocks';
import { ownStructures } from '../world/structures';
import { eventsIn } from './events';
import { attackThreatsIn } from './tracker';

/** A lockdown ends when hostiles have attacked nothing for this long. Else they could stop all work by standing. */
const QUIET_TICKS = 100;

/** A hostile that has left the room may come straight back in. */
export const STEPPED_OUT_TICKS = 15;

/** A player's creep that keeps this near to the border threatens only its exit, which the danger field closes. */
const EXIT_DEPTH = 3;

/** Hostiles that the towers would kill in this time get no farther than a worker can dodge. */
const QUICK_KILL_TICKS = 6;

interface Alert {
  /** The last ticks on which a hostile roamed the room, and on which one was new or attacked something of ours. */
  seen: number;
  active: number;
}

const alerts = new HeapTable<string, Alert>(WHILE_IN_SIGHT);

/** The hostiles that have roamed a room, by room and id, until they die. */
const knownRoamers = new HeapTable<string, true>({});

function wouldTowersKill(room: Room, hostiles: readonly AnyCreep[]): boolean {
  const bodies = hostiles.map(bodyOfHostile);
  const isBoosted = bodies.some(body => body.some(({ boost }) => boost));
  if (isBoosted) return false;
  const towers = tilesUnder(
    ownStructures(room, STRUCTURE_TOWER).filter(tower => energyOf(tower) >= QUICK_KILL_TICKS * TOWER_ENERGY_COST),
  );
  const fire = Math.min(...hostiles.map(({ pos }) => volleyAt(towers, tileOf(pos))));
  const netDamage = fire - sumBy(bodies, healPower);
  return sumBy(hostiles, ({ hits }) => hits) <= QUICK_KILL_TICKS * netDamage;
}

const mayLeaveExit = (hostile: AnyCreep): boolean =>
  isInvader(hostile) || rangeToEdge(tileOf(hostile.pos)) > EXIT_DEPTH;

/** The armed hostiles that could get at workers anywhere outside the wall. NPC invaders always make for them. */
function roamersIn(room: Room): AnyCreep[] {
  const armed = attackThreatsIn(room.name)
    .filter(({ hurts }) => hurts.includes('creeps'))
    .map(({ source }) => source);
  const hostiles = hostileCreepsIn(room);
  const roamers = hostiles.filter(hostile => armed.includes(hostile.id) && mayLeaveExit(hostile));
  if (roamers.length === 0 || roamers.some(isInvader)) return roamers;
  if (wouldTowersKill(room, hostiles)) return [];
  return roamers;
}

function noteRoamers(room: Room): void {
  const roamers = roamersIn(room);
  if (roamers.length === 0) return;
  const alert = alerts.get(room.name) ?? { seen: Game.time, active: Game.time };
  const { strikers } = eventsIn(room);
  alert.seen = Game.time;
  const hasNewRoamer = roamers.some(({ id }) => !knownRoamers.has(room.name + id));
  const hasStruck = hostileCreepsIn(room).some(({ id }) => strikers.has(id));
  if (hasNewRoamer || hasStruck) alert.active = Game.time;
  for (const { id, ticksToLive = CREEP_LIFE_TIME } of roamers) knownRoamers.set(room.name + id, true, ticksToLive);
  alerts.set(room.name, alert);
}

export const isInLockdown = perTickBy((name: string): boolean => {
  const room = Game.rooms[name] as Room | undefined;
  if (!room?.controller?.my) return false;
  if (attackThreatsIn(name).length > 0) noteRoamers(room);
  const alert = alerts.get(name);
  if (!alert || Game.time - alert.seen > STEPPED_OUT_TICKS) return false;
  return Game.time - alert.active <= QUIET_TICKS && wallsOf(room).isSealed;
});
