// What squads are to do, one order for each room.
import type { Tile } from '../grid/tile';
import type { Composition } from '../rules/composition';
import { prune, section } from '../runtime/state/memory';
import type { HostileBodies } from '../world/intel/intel';

export interface SquadOrder {
  /**
   * - `attack`: destroy what is in the room.
   * - `open`: break the walls that keep our workers from its sources or its controller.
   * - `hold`: keep it clear of hostiles. The console calls this `guard`.
   * - `raid`: hold a room that serves a base which we attack, or that lies on the way there.
   * - `dismantle`: break what stands on the `tiles`.
   */
  kind: 'attack' | 'open' | 'hold' | 'raid' | 'dismantle';
  tiles?: Tile[];
  /** An order that the bot gave itself expires on this tick, unless it is renewed. A console order never expires. */
  until?: number;
  /** Who held the room when it was first judged; empty if nobody did. */
  against?: string;
  /** The squad to send, in place of the cheapest that wins. */
  members?: Composition;
  /** How many squads work on the order at once. */
  strength?: number;
  /** Where each failed try was made. */
  failures: Tile[];
  /** The tick since which the order has waited for a look at the room. */
  askedAt?: number;
  /** No squad is raised before this. */
  notBefore?: number;
  /** Why no squad is raised just now, as the player is told. */
  lacks?: string;
  /** An armed room on the way, which has to be cleared first. */
  barredBy?: string;
  /** The strongest hostiles that a raid has to reckon with, though they may not be there now. */
  expected?: HostileBodies;
  /** How often the order has used up its tries. */
  setbacks?: number;
  /** When a barrier, a tower or a spawn last fell. */
  brokeAt?: number;
  /** The owner's energy at the last look, and whether it was then running out. */
  stores?: { energy: number; time: number; isDraining: boolean };
  /** When a squad last lost a member that did not die of age. */
  lostAt?: number;
  /** When the fighting was over. What is left is for looters and claimers. */
  won?: number;
  /** When the next claimer is due, and the claimers that have been sent since one last arrived. */
  claimers?: { due: number; sent: string[] };
}

/** An order of the bot's own lapses after this long, which is several times the period at which it is renewed. */
const STANDING_TICKS = 200;

const stored = section<SquadOrder>('orders');

export const orderFor = (room: string): SquadOrder | undefined => stored()[room] ?? undefined;

/** Whether the player gave the order, by the console or a flag. */
export const isCommand = (order: SquadOrder): boolean => order.until === undefined;

export const isHostileAct = ({ kind }: Pick<SquadOrder, 'kind'>): boolean => kind === 'attack' || kind === 'dismantle';

/** An order that holds a room has nothing to break, and no end but its expiry. */
export const isHolding = ({ kind }: SquadOrder): boolean => kind === 'hold' || kind === 'raid';

export function allOrders(): [room: string, order: SquadOrder][] {
  prune(stored(), ({ until = Infinity, failures }) => until > Game.time && Array.isArray(failures));
  return Object.entries(stored()) as [string, SquadOrder][];
}

/** Gives an order of the player's, in place of any other for the room. */
export function command(room: string, kind: SquadOrder['kind'] = 'attack', tiles?: Tile[]): SquadOrder {
  return (stored()[room] = { kind, tiles, failures: [] });
}

const TITLES: Partial<Record<SquadOrder['kind'], string>> = { hold: 'The guard on', dismantle: 'The dismantling in' };

/** The order as the subject of a sentence. */
export const titleOf = (room: string, { kind }: Pick<SquadOrder, 'kind'>): string =>
  `${TITLES[kind] ?? 'The attack on'} ${room}`;

/** Gives or renews an order of the bot's own. An order of another kind, or from the console, is not changed. */
export function renew(room: string, kind: SquadOrder['kind'], members?: Composition): void {
  const order = (stored()[room] ??= { kind, members, until: 0, failures: [] });
  if (order.kind === kind && !isCommand(order)) order.until = Game.time + STANDING_TICKS;
}

export function revoke(room: string): void {
  delete stored()[room];
}
