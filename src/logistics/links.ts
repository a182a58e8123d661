// Links carry energy from the sources to the upgraders, and what the upgraders cannot use to the hub.
import { canReach, type Colony } from '../colony/colony';
import type { Area } from '../grid/area';
import { range, ROOM_SIZE, type Tile, tileOf } from '../grid/tile';
import { workTilesAround } from '../planner/layout/upgrade-container';
import { stateFor } from '../runtime/state/heap';
import { act } from '../runtime/intents';
import { every, perTickBy } from '../runtime/tick';
import { minBy } from '../util/lists';
import { obstaclesIn } from '../world/ground/obstacles';
import { energyOf, totalOf } from '../world/stocks';
import { ownStructures, type StructureIndex, structureIndexOf } from '../world/structures';
import type { Unit } from '../world/units';
import { groundOf } from '../world/ground/walking';
import { HAULING_PRIORITY, type Request, requestAt } from './entries';
import { reservesOf } from './stores';

interface Network {
  hub?: StructureLink;
  controllerLink?: StructureLink;
  senders: StructureLink[];
}

/** Each transfer costs an intent and a cooldown, so a link waits for half a load. */
const LEAST_LOAD = LINK_CAPACITY / 2;

/** A link loses 3% of what it sends, which is what a hauler costs over this many steps there and back. */
const LINK_LOSS_STEPS = 6;

/** The hub's link is in reach of a tile beside the storage, or at the worst a few steps' walk away. */
const HUB_RANGE = { adjacent: 2, walking: 6 };

/** A miner's work tile lies between its source and its link. */
const SOURCE_RANGE = 2;

/** Each link's use follows from where it stands, whoever built it. */
function assignLinks(colony: Colony, links: readonly StructureLink[]): Pick<Network, 'hub' | 'controllerLink'> {
  const { name, store, anchor, upgradeContainer, controller } = colony;
  const { indoors } = groundOf(name, 'laden');
  const isAtSource = (tile: Tile): boolean =>
    obstaclesIn(name).sources.some(source => range(source, tile) <= SOURCE_RANGE);

  /** A link at a source is chosen only if no other suits. */
  function nearest(to: Tile, suits: (tile: Tile) => boolean, taken?: StructureLink): StructureLink | undefined {
    const suitable = links.filter(link => link !== taken && suits(tileOf(link.pos)));
    return minBy(suitable, ({ pos }) => {
      const steps = range(tileOf(pos), to);
      if (isAtSource(tileOf(pos))) return steps + ROOM_SIZE;
      return steps;
    });
  }

  function hubWithin(distance: number, taken?: StructureLink): StructureLink | undefined {
    if (!store) return undefined;
    function suitsHub(tile: Tile): boolean {
      const farthest = isAtSource(tile) ? HUB_RANGE.adjacent : distance;
      return range(tile, anchor.tile) <= farthest && canReach(colony, tile);
    }
    return nearest(anchor.tile, suitsHub, taken);
  }

  function hasWorkTile(tile: Tile): boolean {
    if (range(tile, upgradeContainer.tile) <= 1) return true;
    if (isAtSource(tile)) return false;
    return workTilesAround(indoors, tile, tileOf(controller.pos)).some(workTile => colony.area[workTile]);
  }

  const adjacent = hubWithin(HUB_RANGE.adjacent);
  const atController = nearest(upgradeContainer.tile, hasWorkTile, adjacent);
  return { hub: adjacent ?? hubWithin(HUB_RANGE.walking, atController), controllerLink: atController };
}

/** The ids of the two links that receive, and what their choice depended on. */
interface Assignment {
  area?: Area;
  upgradeTile?: Tile;
  structureIndex?: StructureIndex;
  hub?: string;
  controllerLink?: string;
}

const assignedIn = stateFor<Colony, Assignment>(() => ({}));

function isCurrent(assignment: Assignment, colony: Colony): boolean {
  if (assignment.structureIndex !== structureIndexOf(colony.room)) return false;
  return assignment.area === colony.area && assignment.upgradeTile === colony.upgradeContainer.tile;
}

export const networkOf = perTickBy((colony: Colony): Network => {
  const links = ownStructures(colony.room, STRUCTURE_LINK);
  const ids = assignedIn(colony);
  if (!isCurrent(ids, colony)) {
    const { hub, controllerLink } = assignLinks(colony, links);
    Object.assign(ids, {
      structureIndex: structureIndexOf(colony.room),
      area: colony.area,
      upgradeTile: colony.upgradeContainer.tile,
      hub: hub?.id,
      controllerLink: controllerLink?.id,
    });
  }
  const hub = links.find(({ id }) => id === ids.hub);
  const controllerLink = links.find(({ id }) => id === ids.controllerLink);
  return { hub, controllerLink, senders: links.filter(link => link !== hub && link !== controllerLink) };
});

/** The link that a miner on this work tile can fill, if it has somewhere to send to. */
export function linkBeside(colony: Colony, workTile: Tile): StructureLink | undefined {
  const { hub, senders } = networkOf(colony);
  if (!hub) return undefined;
  return senders.find(link => range(tileOf(link.pos), workTile) === 1);
}

/** A sending link takes a hauler's load if the hauler is much nearer to it than to the storage. */
export function passingLinkRequests(colony: Colony): Request[] {
  const { hub, controllerLink, senders } = networkOf(colony);
  if (!hub) return [];
  // Upgraders with no link of their own are served first, or the energy would be hauled back from the storage.
  const priority = controllerLink ? HAULING_PRIORITY.passingLink : HAULING_PRIORITY.upgrading + 0.5;
  return senders.filter(isHungry).map(link => {
    const request = requestAt(link, RESOURCE_ENERGY, priority, LINK_CAPACITY - energyOf(link));
    const accepts = ({ tile }: Unit): boolean => {
      const saving = range(tile, colony.anchor.tile) - range(tile, request.tile);
      return saving >= LINK_LOSS_STEPS && range(tile, request.tile) <= saving;
    };
    return { ...request, accepts };
  });
}

export const isHungry = (link: StructureLink | undefined): link is StructureLink =>
  link !== undefined && energyOf(link) <= LINK_CAPACITY - LEAST_LOAD;

/** A link cools down for longer than this, so looking more often gains little. */
const LINK_PERIOD = 2;

const isReady = (link: StructureLink | undefined): link is StructureLink =>
  link?.cooldown === 0 && energyOf(link) >= LEAST_LOAD;

/** While the stores hold less than one refill of the spawns, the hub's link comes before the upgraders' link. */
export function runLinks(colony: Colony): void {
  if (!every(LINK_PERIOD) || CONTROLLER_STRUCTURES.link[colony.controller.level] === 0) return;
  const { hub, controllerLink, senders } = networkOf(colony);
  const ready = [...senders, hub].filter(isReady);
  if (ready.length === 0) return;
  const isSaving =
    hub !== undefined && totalOf(reservesOf(colony, RESOURCE_ENERGY)) < colony.room.energyCapacityAvailable;
  const receivers = [controllerLink, hub].filter(isHungry);
  if (isSaving) receivers.reverse();
  for (const link of ready) {
    if (receivers.length === 0 || receivers[0] === link) return;
    if (isSaving && link === hub) return;
    if (act(link, 'transferEnergy', receivers[0])) receivers.shift();
  }
}
