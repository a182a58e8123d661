// Turns an order into a squad that the forecast says will win, or into the reason why there is none.
import _ from 'lodash';
import { type Colony, workingColonies } from '../colony/colony';
import { incomeOf, storedIn } from '../colony/economy';
import { boostsOnHand } from '../colony/industry/boosting';
import type { Tile } from '../grid/tile';
import { costOf, largestBody } from '../rules/body';
import {
  composeForField,
  composeForSiege,
  type Means,
  type Outfit,
  priceOf,
  type Siege,
  winsField,
} from '../rules/composition';
import { type Fighter, fightersFrom, recruit } from '../rules/fight';
import { MELEE_SEATS, meleeDefender } from '../rules/guard';
import { maxBy, sumBy } from '../util/lists';
import { roomsApart } from '../world/atlas';
import { type Base, baseIn } from '../world/bases';
import { bandIn, intelOf } from '../world/intel';
import { lengthOf } from '../world/walking';
import type { Order } from './orders';
import { type Route, chooseRoute, fireAt } from './route';

export interface Muster extends Outfit {
  home: string;
  route: Route;
}

/** Farther than this, a squad spends most of its life on the road. */
export const REACH = 8;

/** Each try costs path searches and forecasts. */
const COLONIES_TRIED = 3;

/** What the first member has aged when the last is out. */
const MUSTER_TICKS = 300;

/** A squad may cost what is stored, and the income of this many ticks. */
const SAVING_TICKS = 300;

const KEEPER = '17 tough,13 move,10 attack,10 ranged_attack';

/** What a room with nobody armed in it is taken to get: about a remote's guard. */
const USUAL_VISITOR = '4 ranged_attack,4 move';

/** Hits that a unit of energy puts back, and that a tower does in a tick at a wall's usual distance. */
const REPAIR = { byCreep: 100, byTower: 80, towerRate: 600 };

const capacityAt = (level: number): number =>
  CONTROLLER_STRUCTURES.spawn[level] * SPAWN_ENERGY_CAPACITY +
  CONTROLLER_STRUCTURES.extension[level] * EXTENSION_ENERGY_CAPACITY[level];

export const towersOfBase = ({ towers, ammunition, energy, blocks }: Base): Fighter[] =>
  towers.map(tile => ({
    tile,
    body: [],
    hits: TOWER_HITS,
    hitsMax: TOWER_HITS,
    cover: (blocks.get(tile) ?? TOWER_HITS) - TOWER_HITS,
    ammunition: (ammunition + energy) / towers.length,
  }));

/** The owner is taken to spend what it holds on defenders, and the rest on repair. */
function siegeOf(room: string, { way, path }: Route): Siege {
  const base = baseIn(room);
  const { blocks, towers, spawners, loot, level } = base;
  const { core, sources = [] } = intelOf(room) ?? {};
  const hasSpawn = spawners.length > 0 && !core;
  const defender = largestBody(meleeDefender, capacityAt(level));
  const standing = fightersFrom(base.band);
  const bought = hasSpawn
    ? Math.max(0, Math.min(MELEE_SEATS - standing.length, Math.floor(base.energy / costOf(defender))))
    : 0;
  const toBreak = new Set<Tile>([...path, ...towers, ...spawners, ...loot]);
  const wall = path.findIndex(tile => blocks.has(tile));
  const spare = base.energy - bought * costOf(defender);
  return {
    towers: towersOfBase(base),
    garrison: [...standing, ..._.times(bought, () => recruit(defender, 0))].map(foe => ({
      ...foe,
      cover: RAMPART_HITS_MAX[8],
    })),
    breach: path[Math.max(0, wall - 1)],
    hottest: maxBy(path, tile => fireAt(base, tile)) ?? path[0],
    hits: sumBy(toBreak, tile => blocks.get(tile) ?? 0),
    repair: {
      rate: towers.length * REPAIR.towerRate + (defender.attack ?? 0) * REPAIR_POWER,
      stored: hasSpawn ? spare * REPAIR.byCreep + base.ammunition * REPAIR.byTower : 0,
      income: hasSpawn ? (sources.length * SOURCE_ENERGY_CAPACITY * REPAIR.byTower) / ENERGY_REGEN_TIME : 0,
    },
    hasFighters: hasSpawn || standing.length > 0,
    hasCore: !!core,
    life: CREEP_LIFE_TIME - MUSTER_TICKS,
    steps: lengthOf([...way, ...path.map(tile => ({ room, tile }))]),
  };
}

function forSiege(room: string, route: Route, means: Means): Outfit | string {
  const siege = siegeOf(room, route);
  const outfit = composeForSiege(siege, means);
  if (typeof outfit !== 'string') return outfit;
  if (outfit === 'outlasted')
    return `its ${siege.hits} hits, and what it can repair, are more than two squads break in their lives`;
  const fire = fireAt(baseIn(room), siege.hottest);
  return `no squad can outheal its ${siege.towers.length} towers (${fire} a tick) and ${siege.garrison.length} defenders`;
}

function forField(room: string, order: Order, means: Means): Outfit | string {
  const seen = [baseIn(room).band, bandIn(room) ?? []].find(band => band.length > 0);
  const areKeepers = !seen && !!intelOf(room)?.keepers;
  const band = fightersFrom(seen ?? [areKeepers ? KEEPER : USUAL_VISITOR]);
  const { members } = order;
  const suits = members?.every(parts => costOf(parts) <= means.energy) && winsField(members, band, areKeepers);
  const chosen = members && suits ? { force: [members], boosts: {} } : composeForField(band, areKeepers, means);
  return chosen ?? `no squad beats its ${areKeepers ? 'keepers' : `${band.length} fighters`}`;
}

function musterAt(colony: Colony, room: string, order: Order): Muster | string {
  const route = chooseRoute(colony.heart, room, order);
  if (!route) return 'no safe way leads there';
  const means = { energy: colony.room.energyCapacityAvailable, compounds: boostsOnHand(colony) };
  const outfit = route.path.length > 0 ? forSiege(room, route, means) : forField(room, order, means);
  if (typeof outfit === 'string') return outfit;
  const price = sumBy(outfit.force, priceOf);
  const purse = storedIn(colony) + colony.room.energyAvailable + incomeOf(colony) * SAVING_TICKS;
  return price > purse ? `${colony.name} cannot pay ${price} energy for it` : { ...outfit, home: colony.name, route };
}

/** From the nearest colony that can do it. A refusal is the strongest one's. */
export function assess(room: string, order: Order): Muster | string {
  const immunity = baseIn(room).immuneUntil - Game.time;
  if (immunity > 0) return `nothing there can be hurt for another ${immunity} ticks`;
  const inReach = workingColonies().filter(({ name }) => name !== room && roomsApart(name, room) <= REACH);
  const nearest = _.sortBy(inReach, ({ name }) => roomsApart(name, room)).slice(0, COLONIES_TRIED - 1);
  const strongest = maxBy(inReach, colony => colony.room.energyCapacityAvailable);
  let verdict: Muster | string = `no colony is within ${REACH} rooms`;
  for (const colony of new Set(strongest ? [...nearest, strongest] : [])) {
    const own = musterAt(colony, room, order);
    if (typeof own !== 'string') return own;
    if (colony === strongest) verdict = own;
  }
  return verdict;
}
