// Which roads pay back in time, at a colony's prices. A tile of swamp may pay alone. Plain pays only by the route,
// because it saves nothing until the route's haulers can do with fewer MOVE.
import type { Colony } from '../../colony/colony';
import { isSwamp } from '../../grid/costs';
import { descend } from '../../grid/distance';
import { isEdge } from '../../grid/tile';
import { obstaclesOf } from '../../planner/layout/plan';
import { accountFor, carryToHaul, type Means } from '../../rules/mine-account';
import { priceOfParts, profitOf } from '../../rules/prices';
import { SWAMP_TICKS } from '../../rules/ranges';
import { UPGRADE_SHARE } from '../../rules/remotes';
import { horizonOf } from '../../stock/worth';
import { sumBy } from '../../util/lists';
import { distancesTo } from '../../world/ground/analysis';
import { obstaclesIn } from '../../world/ground/obstacles';
import { terrainOf } from '../../world/ground/terrain';
import { lengthOf } from '../../world/ground/walking';
import type { Place } from '../../world/place';
import { meansOf } from '../mining/choice';
import type { Mine } from '../mining/mine';
import { gateOf } from '../mining/source-route';

export interface Road extends Place {
  cost: number;
  /** The energy that is hauled over the tile in a tick. */
  flow: number;
}

/** With the builders' bodies and their spawn time, a road costs this many times its energy. */
const BUILDERS_OVERHEAD = 1.25;

export const keyOf = ({ room, tile }: Place): string => `${room}:${tile}`;

const isOnSwamp = ({ room, tile }: Place): boolean => isSwamp(terrainOf(room), tile);

export const isBuilt = ({ room, tile }: Place): boolean => obstaclesIn(room).roads.includes(tile);

function costAt(place: Place): number {
  if (isOnSwamp(place)) return CONSTRUCTION_COST.road * CONSTRUCTION_COST_ROAD_SWAMP_RATIO;
  return CONSTRUCTION_COST.road;
}

/** The tiles that a mine's loads are hauled over. At home the path forks, to the spawn and to the controller. */
function roadsTo({ path, rate }: Mine, colony: Colony): Road[] {
  const { name, upgradeContainer, controller } = colony;
  const onward = controller.level < 8 ? UPGRADE_SHARE : 0;
  const gate = gateOf(colony, path);
  let fork: Place[] = [];
  if (onward > 0 && gate < path.length)
    fork = descend(distancesTo(upgradeContainer, 1, 'laden'), path[gate].tile).map(tile => ({ room: name, tile }));
  const carrying = (places: readonly Place[], flow: number): Road[] =>
    places.filter(({ tile }) => !isEdge(tile)).map(place => ({ ...place, cost: costAt(place), flow }));
  return [
    ...carrying(path.slice(1, gate + 1), rate),
    ...carrying(path.slice(gate + 1), rate * (1 - onward)),
    ...carrying(fork, rate * onward),
  ];
}

/** What the mine's route would be with roads on its swamps, and with this many steps on roads in all. */
function withRoads(mine: Mine, onRoad: number): Mine {
  const { distance, trip, path } = mine;
  const wading = lengthOf(path) - distance;
  return { ...mine, trip: trip - wading, onRoad, offRoad: distance - onRoad };
}

/** What the mine gains in a tick if all of its plain is paved. */
function gainOnPlain(mine: Mine, means: Means): number {
  const profitWith = (onRoad: number): number => profitOf(accountFor(withRoads(mine, onRoad), means), means.prices);
  return profitWith(mine.distance) - profitWith(0);
}

/** What a road on swamp gains in a tick, for each energy a tick that is hauled over it. */
function gainOnSwamp({ prices }: Means): number {
  const carry = carryToHaul(1, SWAMP_TICKS - 1);
  return priceOfParts({ carry, move: carry }, prices);
}

/** The roads that are wanted, built or not, in the order of the mines and along each path. */
export function chooseRoads(colony: Colony, mines: readonly Mine[]): Map<string, Road> {
  const means = meansOf(colony);
  const plots = new Set(obstaclesOf(colony.plan?.placements ?? []));
  const isFree = ({ room, tile }: Place): boolean => room !== colony.name || !plots.has(tile);
  const hauled = mines.filter(({ trip, isEnding }) => trip > 0 && !isEnding);
  const routes = hauled.map(mine => roadsTo(mine, colony).filter(isFree));
  const flows = new Map<string, number>();
  for (const road of routes.flat()) flows.set(keyOf(road), (flows.get(keyOf(road)) ?? 0) + road.flow);

  const flowAt = (road: Road): number => flows.get(keyOf(road)) ?? road.flow;
  const paysBack = (gain: number, cost: number): boolean =>
    gain * horizonOf(colony) > cost * BUILDERS_OVERHEAD * means.prices.energy;
  const wanted = routes.flatMap((roads, place) => {
    const unbuiltPlain = roads.filter(road => !isOnSwamp(road) && !isBuilt(road));
    // A tile's cost is split among the mines that use it.
    const cost = sumBy(unbuiltPlain, road => (road.cost * road.flow) / flowAt(road));
    if (paysBack(gainOnPlain(hauled[place], means), cost)) return roads;
    return roads.filter(road => isOnSwamp(road) && paysBack(gainOnSwamp(means) * flowAt(road), road.cost));
  });
  return new Map(wanted.map(road => [keyOf(road), road]));
}
