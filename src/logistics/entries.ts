// What wants moving in a colony. Missions post offers and requests, and carriers take their trips from them.
import { tileOf } from '../grid/tile';
import type { Place } from '../world/place';
import { type Stock, stockOf } from '../world/stocks';
import type { Unit } from '../world/units';

/** The parts of a colony that carriers divide between them. */
export type Zone =
  /** What stands around the storage. */
  | 'hub'
  /** Spawns, extensions and towers. */
  | 'spawns'
  /** Labs, and other buildings that are too far from the storage for the hub manager. */
  | 'labs'
  /** Sources, sites, the controller, and whatever lies about. */
  | 'field';

/** The lowest number is served first. */
export const HAULING_PRIORITY = {
  /** A creep ages while it waits for its boosts. */
  boosts: 0,
  refill: 1,
  hubLink: 2,
  reactions: 3,
  /** A little, so that the controller does not slip while builders take all the rest. */
  starvedUpgraders: 3.5,
  site: 4,
  passingLink: 5,
  upgrading: 6,
  /** What is in the wrong place decays, or takes up space that is needed. */
  misplaced: 7,
  terminalEnergy: 8,
  industry: 9,
  source: 10,
  store: 11,
  /** The terminal, and then any store at all, takes what a full storage cannot. */
  overflow: 12,
  lastResort: 13,
};

interface Posted extends Place {
  /** The same from tick to tick, and unique in the colony. */
  key: string;
  priority: number;
  /** What is there, for the console: "the source", "the lab". */
  label: string;
}

/** A resource that should be taken away. */
export interface Offer extends Posted {
  kind: 'offer';
  resource: ResourceConstant;
  /** Where the resource lies in this tick. */
  stocks(): Stock[];
  /** No more than this is to be taken. */
  most?: number;
  /** The resource may be dropped if nothing has space for it. */
  mayDrop?: boolean;
  /** For an offer that grows, at which a carrier waits for a load. */
  growth?: Growth;
}

export interface Growth {
  /** How much is added in a tick. */
  flow: () => number;
  /** Whether a carrier may go there. */
  isOpen: () => boolean;
  /** Ticks there, and there and back. */
  distance: number;
  roundTrip: number;
  /** The ticks that a hauler with a body for roads takes longer, and whether such a body suits the route. */
  offRoad: number;
  hasRoadBody: boolean;
  /** Small miners hold what they mine, and spill it if no carrier is there. */
  isHandedOver: boolean;
}

/** A resource that should be brought. */
export interface Request extends Posted {
  kind: 'request';
  /** With no resource named, the request takes anything. */
  resource?: ResourceConstant;
  amount: number;
  /** The target has no space for more than this, however much it would use. */
  most?: number;
  /** How much the request grows with each tick that a carrier needs to get there. */
  rate?: number;
  /** Where an empty carrier may fetch the resource. If unset, the request gets only what carriers bring home anyway. */
  fetch?: 'stores' | 'anywhere';
  /** No carrier fetches a load unless the request lacks more than this, or more than half of the carrier's capacity. */
  leastLoad?: number;
  /** The request cannot wait for a distant carrier, so only carriers that would arrive earlier count as serving it. */
  isUrgent?: boolean;
  accepts?(unit: Unit): boolean;
  /** The structure to unload into, or a function for one tick of unloading that tells whether there is more to do. */
  target: Id<AnyStoreStructure> | ((unit: Unit) => boolean);
}

export type Entry = Offer | Request;

export const offerKey = ({ id }: Stock['holder'], resource: ResourceConstant): string => `${id} ${resource}`;

/** An offer of what one holder has. */
export function offerAt(holder: Stock['holder'], resource: ResourceConstant, priority: number, most?: number): Offer {
  const { id } = holder;
  const label = 'structureType' in holder ? `the ${holder.structureType}` : 'the ground';
  const stocks = (): Stock[] => {
    const now = Game.getObjectById<Stock['holder']>(id as Id<Stock['holder']>);
    if (!now) return [];
    return [stockOf(now, resource)];
  };
  return {
    kind: 'offer',
    key: offerKey(holder, resource),
    label,
    room: holder.pos.roomName,
    tile: tileOf(holder.pos),
    priority,
    resource,
    stocks,
    most,
  };
}

export function requestAt(
  holder: AnyStoreStructure,
  resource: ResourceConstant | undefined,
  priority: number,
  amount: number,
): Request {
  const { id, pos, structureType } = holder;
  return {
    kind: 'request',
    key: `${id} wants ${resource ?? 'anything'}`,
    label: `the ${structureType}`,
    room: pos.roomName,
    tile: tileOf(pos),
    priority,
    resource,
    amount,
    target: id,
  };
}

export const hasRoadBody = ({ parts }: Unit): boolean => parts.carry > parts.move;

export const roundTripFor = (unit: Unit, { roundTrip, offRoad }: Growth): number =>
  hasRoadBody(unit) ? roundTrip + offRoad : roundTrip;
