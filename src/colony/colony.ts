// A room that we own, as every feature sees it.
import { type Area, exitsOf } from '../grid/area';
import { distanceFrom, distanceMap, UNREACHED } from '../grid/distance';
import { type Tile, tileOf, tilesInRange } from '../grid/tile';
import { near } from '../movement/travel';
import { plannedPath } from '../movement/trips';
import type { Plan } from '../planner/layout/plan';
import { chooseUpgradeContainer, workTilesAround } from '../planner/layout/upgrade-container';
import { planOf } from '../planner/store';
import { type Account, PLENTY_OF_ALL, type Prices } from '../rules/prices';
import { UPGRADE_RANGE } from '../rules/ranges';
import { HeapTable, stateFor } from '../runtime/state/heap';
import { perTick } from '../runtime/tick';
import { distancesTo } from '../world/ground/analysis';
import { groundOf, lengthOf, STEP_COSTS } from '../world/ground/walking';
import { hostileCreepsIn } from '../world/hostiles';
import { areaRound, touches } from '../world/intel/reach';
import { type Place, placeOf, tilesUnder } from '../world/place';
import { ownSites, ownStructures, structureAt, type StructureIndex, structureIndexOf } from '../world/structures';
import type { Unit } from '../world/units';

/** What has happened to a colony since its missions last planned. */
export type ColonyEvent =
  /** One of the colony's creeps was born, died, was boosted or changed its mission. */
  | 'creeps'
  /** A structure or a site came or went, or the RCL or the plan changed. */
  | 'structures'
  /** The number of hostiles in the colony's room changed. */
  | 'hostiles'
  /** The sources that the colony works changed, or one was raided or cleared. */
  | 'mines';

/** Where the colony's resources are kept. */
export type MainStore = StructureStorage | StructureTerminal;

/** What follows from a colony's structures. */
interface Layout {
  plan: Plan | undefined;
  /** Where walks to and from home are measured: the main store, or else the first spawn. */
  anchor: Place;
  /** Where the upgraders' energy is put. */
  upgradeContainer: Place;
  /** The ground that the colony's creeps can walk on without leaving the room. */
  area: Area;
  storeId: Id<MainStore> | undefined;
}

interface Territory {
  /** The rooms that are near enough to be remotes, with the number of exits to each. */
  around: ReadonlyMap<string, number>;
  /** The sources that are worked, each with its account if it is a remote's. */
  sources: readonly { room: string; account?: Account }[];
}

/** A room that we own. It is the same object for as long as we own it, and is read from the game once a tick. */
export interface Colony extends Layout {
  readonly name: string;
  room: Room;
  controller: StructureController;
  spawns: StructureSpawn[];
  /** The storage, or where there is none, the terminal. */
  store: MainStore | undefined;
  /** The colony's creeps that have work, by role. */
  readonly creepsByRole: Map<string, Unit[]>;
  readonly events: Set<ColonyEvent>;
  /** What the economy has chosen to work, for the features that have to keep clear of it. */
  territory: Territory;
  /** What the colony's energy, spawn time and CPU are worth. */
  prices: Prices;
}

/** A colony starts work before its plan is ready, and goes on if none fits. */
function makeshiftUpgradeContainer(anchor: Place, controller: StructureController): number {
  const { costs, indoors } = groundOf(anchor.room, 'light');
  const from = (starts: Tile[]): Tile | undefined =>
    chooseUpgradeContainer(indoors, tileOf(controller.pos), distanceMap(indoors, starts));
  return from([anchor.tile]) ?? from(exitsOf(costs)) ?? anchor.tile;
}

/** Laden haulers that wade in among the upgraders jam, so until the tile is paved or built on, they stop short of it. */
function onDryGround(tile: Tile, anchor: Place, controller: StructureController): Tile {
  const { indoors } = groundOf(anchor.room, 'laden');
  const isDry = (other: Tile): boolean => indoors[other] < STEP_COSTS.laden.swamp;
  if (isDry(tile) || structureAt(controller.room, STRUCTURE_CONTAINER, tile)) return tile;
  const centre = tileOf(controller.pos);
  const steps = distancesTo(anchor, 1, 'laden');
  const isNearerHome = (other: Tile): boolean => steps[other] < steps[tile];
  const hasWorkTiles = (other: Tile): boolean => workTilesAround(indoors, other, centre).length > 1;
  const dry = tilesInRange(centre, UPGRADE_RANGE + 1)
    .filter(isDry)
    .filter(isNearerHome)
    .filter(hasWorkTiles);
  return chooseUpgradeContainer(indoors, centre, steps, dry) ?? tile;
}

function layoutOf(room: Room, controller: StructureController): Layout {
  const { name } = room;
  const spawns = ownStructures(room, STRUCTURE_SPAWN);
  const stores = [...ownStructures(room, STRUCTURE_STORAGE), ...ownStructures(room, STRUCTURE_TERMINAL)];
  const withoutSpawn = [stores[0] ?? controller];
  const landmarks = spawns.length > 0 ? spawns : withoutSpawn;
  const area = areaRound(name, tilesUnder(landmarks));
  const isReached = ({ pos }: Structure): boolean => touches(area, tileOf(pos));
  const store = stores.find(isReached);
  const plan = planOf(name);
  const anchor = placeOf(store ?? spawns.find(isReached) ?? spawns[0] ?? controller);
  const planned = plan?.upgradeContainer ?? makeshiftUpgradeContainer(anchor, controller);
  const upgradeContainer = { room: name, tile: onDryGround(planned, anchor, controller) };
  return { plan, anchor, upgradeContainer, area, storeId: store?.id };
}

const colonies = new HeapTable<string, Colony>({ isLive: name => Game.rooms[name]?.controller?.my === true });

/** How a colony was in the last tick, to notice its events by. */
interface LastSeen {
  structureIndex?: StructureIndex;
  sites?: number;
  hostiles?: number;
}

const lastSeen = stateFor<Colony, LastSeen>(() => ({}));

function newColony(room: Room, controller: StructureController): Colony {
  return {
    name: room.name,
    room,
    controller,
    spawns: [],
    store: undefined,
    creepsByRole: new Map(),
    events: new Set(),
    territory: { around: new Map(), sources: [] },
    prices: PLENTY_OF_ALL,
    ...layoutOf(room, controller),
  };
}

function isLayoutOutOfDate(colony: Colony, last: LastSeen): boolean {
  if (last.structureIndex !== structureIndexOf(colony.room)) return true;
  if (last.sites !== ownSites(colony.room).length) return true;
  return colony.plan !== planOf(colony.name);
}

function updateLayout(colony: Colony, last: LastSeen): void {
  const { room, controller } = colony;
  last.structureIndex = structureIndexOf(room);
  last.sites = ownSites(room).length;
  Object.assign(colony, layoutOf(room, controller));
  colony.events.add('structures');
}

function mainStoreOf(colony: Colony): MainStore | undefined {
  if (!colony.storeId) return undefined;
  return Game.getObjectById(colony.storeId) ?? undefined;
}

function refresh(room: Room, controller: StructureController): Colony {
  const colony = colonies.get(room.name) ?? colonies.set(room.name, newColony(room, controller));
  colony.room = room;
  colony.controller = controller;
  const last = lastSeen(colony);
  const hostiles = hostileCreepsIn(room).length;
  if (isLayoutOutOfDate(colony, last)) updateLayout(colony, last);
  if (last.hostiles !== hostiles) colony.events.add('hostiles');
  last.hostiles = hostiles;
  colony.spawns = ownStructures(room, STRUCTURE_SPAWN);
  colony.store = mainStoreOf(colony);
  return colony;
}

export const allColonies = perTick((): Colony[] => {
  const all: Colony[] = [];
  for (const room of Object.values(Game.rooms)) if (room.controller?.my) all.push(refresh(room, room.controller));
  return all;
});

export const colonyIn = (room: string): Colony | undefined => allColonies().find(({ name }) => name === room);

/** An idle creep parks within this range of the anchor, out of the way of the creeps that work there. */
export const PARKING_RANGE = 5;

export const creepsOf = (colony: Colony, role: string): Unit[] => colony.creepsByRole.get(role) ?? [];

/** With less than this share of the main store free, nothing more is fetched only to be stored. */
const LEAST_FREE_SHARE = 0.1;

export const isStorageFull = ({ store }: Colony): boolean =>
  !!store && store.store.getFreeCapacity() < store.store.getCapacity() * LEAST_FREE_SHARE;

export const terminalOf = ({ room }: Colony): StructureTerminal | undefined =>
  ownStructures(room, STRUCTURE_TERMINAL)[0];

/** Whether a creep can get beside a tile at home without leaving the room. */
export const canReach = ({ area }: Colony, tile: Tile): boolean => touches(area, tile);

/** Colonies with a spawn. The others cannot work a remote, and use little CPU. */
export const workingColonies = (): Colony[] => allColonies().filter(({ spawns }) => spawns.length > 0);

/** Ticks from the anchor to the upgrade container, for a laden creep at full speed. */
export function controllerWalk({ anchor, upgradeContainer }: Colony): number {
  const cost = distanceFrom(distancesTo(upgradeContainer, 1, 'laden'), anchor.tile);
  if (cost !== UNREACHED) return cost / STEP_COSTS.laden.plain;
  // Terrain separates the two, so the path leads through another room.
  return lengthOf(plannedPath(anchor, near(upgradeContainer), 'laden') ?? []);
}

/** The body parts that the colony's spawns can keep alive. */
export const spawnCapacityOf = ({ spawns }: Colony): number => (spawns.length * CREEP_LIFE_TIME) / CREEP_SPAWN_TIME;
