import { UNREACHED, distanceFrom, distanceMap } from '../grid/distance';
import { type Tile, tileOf } from '../grid/tile';
import { chooseDepot } from '../planner/depot';
import type { Plan } from '../planner/plan';
import { planOf } from '../planner/store';
import { perTick } from '../runtime/tick';
import { minBy } from '../util/lists';
import { distancesTo } from '../world/analysis';
import { roomsApart } from '../world/atlas';
import { type Place, placeOf } from '../world/place';
import { ownStructures } from '../world/structures';
import type { Unit } from '../world/units';
import { STEP_COSTS, groundOf } from '../world/walking';

/** A room that we own, as it is in this tick. */
export interface Colony {
  name: string;
  room: Room;
  controller: StructureController;
  spawns: StructureSpawn[];
  storage: StructureStorage | undefined;
  plan: Plan | undefined;
  /** Where walks to and from home are measured: the storage, or else the first spawn. */
  heart: Place;
  /** Where the upgraders' energy is put. */
  depot: Place;
  /** Its creeps, by role. */
  teams: Map<string, Unit[]>;
}

/** A colony starts work before its plan is ready, and goes on if none fits. */
function makeshiftDepot(heart: Place, controller: StructureController): number {
  const { indoors } = groundOf(heart.room, 'light');
  return chooseDepot(indoors, tileOf(controller.pos), distanceMap(indoors, [heart.tile])) ?? heart.tile;
}

function toColony(room: Room, controller: StructureController): Colony {
  const { name } = room;
  const spawns = ownStructures(room, STRUCTURE_SPAWN);
  const storage = ownStructures(room, STRUCTURE_STORAGE)[0] as StructureStorage | undefined;
  const plan = planOf(name);
  const heart = placeOf(storage ?? spawns[0] ?? controller);
  const depot = { room: name, tile: plan?.depot ?? makeshiftDepot(heart, controller) };
  return { name, room, controller, spawns, storage, plan, heart, depot, teams: new Map() };
}

export const allColonies = perTick((): Colony[] =>
  Object.values(Game.rooms).flatMap(room => (room.controller?.my ? [toColony(room, room.controller)] : [])),
);

export const colonyIn = (room: string): Colony | undefined => allColonies().find(({ name }) => name === room);

/** A creep with nothing to do waits this near to the heart, and so out of the way of those who work there. */
export const PARKING_RANGE = 5;

export const teamOf = (colony: Colony, role: string): Unit[] => colony.teams.get(role) ?? [];

/** With less space than this in the storage, what the remotes' creeps would bring in their lives has nowhere to go. */
const LEAST_SPACE = 100_000;

export const isBrimming = ({ storage }: Colony): boolean => !!storage && storage.store.getFreeCapacity() < LEAST_SPACE;

/** Whether a creep can get beside a tile at home. A base that was built by hand may have sealed pockets. */
export function canReach({ heart }: Colony, tile: Tile): boolean {
  return distanceFrom(distancesTo(heart, 1, 'laden'), tile) !== UNREACHED;
}

/** Those with no spawn cannot work a remote, and use little CPU. */
export const workingColonies = (): Colony[] => allColonies().filter(({ spawns }) => spawns.length > 0);

/** The nearest that could spawn for another room, within so many rooms. */
export function nearestColony(room: string, reach: number, suits: (colony: Colony) => boolean): Colony | undefined {
  return minBy(workingColonies(), colony => {
    const distance = roomsApart(colony.name, room);
    // Of two that are as near, the larger.
    return distance <= reach && suits(colony) ? distance - colony.controller.level / 10 : Infinity;
  });
}

/** Ticks from the heart to the depot, for a laden creep at full pace. */
export function depotWalk({ heart, depot }: Colony): number {
  const cost = distanceFrom(distancesTo(depot, 1, 'laden'), heart.tile);
  return cost === UNREACHED ? 0 : cost / STEP_COSTS.laden.plain;
}
