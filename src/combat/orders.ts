// The player's orders and the features' calls for a team, one for each room. `squad/` raises the squads for them.
import * as v from 'valibot';
import { type Colony, colonyIn, workingColonies } from '../colony/colony';
import type { Tile } from '../grid/tile';
import { isPausedByPlayer } from '../mission/pausing';
import type { Parts } from '../rules/body';
import { Records } from '../runtime/records';
import { MAYBE_NUMBER, MAYBE_TEXT, NUMBER, NUMBERS, PARTS, TEXTS } from '../runtime/state/shapes';
import { roomsAway } from '../world/intel/portals';
import { returnPortals } from '../world/intel/world-map';

const EXCHANGE = v.object({
  /** When the attack began, and the price of its squads. */
  since: NUMBER,
  spent: NUMBER,
  /** What the owner had then, and at the last look, in energy. */
  had: NUMBER,
  has: NUMBER,
  /** The fewest towers, spawns and strong barriers that he has had, and when that last fell. */
  standing: NUMBER,
  gainedAt: NUMBER,
});

const SQUAD_ORDER = v.object({
  /**
   * - `attack`: destroy what is in the room.
   * - `open`: break the walls that keep our workers from its sources or its controller.
   * - `hold`: keep it clear of hostiles. The console calls this `guard`.
   * - `raid`: hold a room that serves a base which we attack, or that lies on the route there.
   * - `dismantle`: break what stands on the `tiles`.
   */
  kind: v.picklist(['attack', 'open', 'hold', 'raid', 'dismantle']),
  tiles: v.optional(NUMBERS),
  /** A feature's call for a team lapses on this tick, unless it is made again. The player's order never lapses. */
  until: MAYBE_NUMBER,
  /** Why a feature has called for the team. It completes "…, because". */
  reason: MAYBE_TEXT,
  /** Who held the room when it was first judged; empty if nobody did. */
  against: MAYBE_TEXT,
  /** The squad to send, in place of the cheapest that wins. */
  members: v.optional(v.array(PARTS)),
  /** How many squads work on the order at once. */
  strength: MAYBE_NUMBER,
  /** Where each failed try was made. */
  failures: NUMBERS,
  /** Set while the order waits for a look at the room. */
  due: MAYBE_NUMBER,
  /** No squad is raised before this. */
  notBefore: MAYBE_NUMBER,
  /** Why no squad is raised just now, as the player is told. */
  lacks: MAYBE_TEXT,
  /** An armed room on the route, which has to be cleared first. */
  barredBy: MAYBE_TEXT,
  /** The strongest hostiles that a raid has to reckon with, though they may not be there now. */
  expected: v.optional(TEXTS),
  /** When a barrier, a tower or a spawn last fell. */
  brokeAt: MAYBE_NUMBER,
  exchange: v.optional(EXCHANGE),
  /** The hits a tick that the owner has lately repaired while a squad was at work, and the most that this has been. */
  repair: v.optional(v.object({ lately: NUMBER, most: NUMBER })),
  /** When the fighting was over. What is left is for looters and claimers. */
  won: MAYBE_NUMBER,
  /** When the next claimer is due, and the claimers that have been sent since one last arrived. */
  claimers: v.optional(v.object({ due: NUMBER, sent: TEXTS })),
});
export type SquadOrder = v.InferOutput<typeof SQUAD_ORDER>;

/** A feature makes its calls again this often, and a call lapses after several such periods. */
export const CALL_PERIOD = 30;
const STANDING_TICKS = 200;

/** Farther than this, a squad spends most of its life on the road. */
export const REACH = 8;

export const squadOrders = new Records('orders', {
  keyedBy: 'room',
  shape: SQUAD_ORDER,
  journal: 'order',
  isOrder: true,
});

export const orderFor = (room: string): SquadOrder | undefined => squadOrders.get(room);

/** Whether the player gave the order, by the console or a flag. */
export const isCommand = (order: SquadOrder): boolean => order.until === undefined;

export const hasLapsed = ({ until = Infinity }: SquadOrder): boolean => until <= Game.time;

export const isHostileAct = ({ kind }: Pick<SquadOrder, 'kind'>): boolean => kind === 'attack' || kind === 'dismantle';

/** An order that holds a room has nothing to break, and no end but its expiry. */
export const isHolding = ({ kind }: Pick<SquadOrder, 'kind'>): boolean => kind === 'hold' || kind === 'raid';

export const allOrders = (): [room: string, order: SquadOrder][] => squadOrders.all();

/** Gives an order of the player's, in place of any other for the room. */
export function command(room: string, kind: SquadOrder['kind'] = 'attack', tiles?: Tile[]): SquadOrder {
  return squadOrders.start(room, { kind, tiles, failures: [] });
}

const TITLES: Partial<Record<SquadOrder['kind'], string>> = { hold: 'The guard on', dismantle: 'The dismantling in' };

/** The order as the subject of a sentence. */
export const titleOf = (room: string, { kind }: Pick<SquadOrder, 'kind'>): string =>
  `${TITLES[kind] ?? 'The attack on'} ${room}`;

/** A feature asks for a team in a room, or asks again. An order of another kind, or the player's, is not changed. */
export function callForTeam(room: string, kind: SquadOrder['kind'], reason: string, members?: Parts[]): void {
  const order = orderFor(room) ?? squadOrders.start(room, { kind, members, until: 0, failures: [] });
  if (order.kind !== kind || isCommand(order)) return;
  order.until = Game.time + STANDING_TICKS;
  order.reason = reason;
}

export function revoke(room: string): void {
  squadOrders.discard(room);
}

/** A paused colony sends squads only to another colony. */
export function coloniesInReach(room: string): Colony[] {
  const isForColony = colonyIn(room) !== undefined;
  return workingColonies()
    .filter(({ name }) => name !== room && roomsAway(name, room, returnPortals()) <= REACH)
    .filter(colony => isForColony || !isPausedByPlayer(colony));
}
