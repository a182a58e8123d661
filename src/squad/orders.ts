// What squads are to do, one order for each room.
import type { Tile } from '../grid/tile';
import type { Composition } from '../rules/composition';
import { prune, section } from '../runtime/memory';

export interface Order {
  /** To destroy what is there; to break the walls that are in our way; or to keep it clear of enemies. */
  kind: 'attack' | 'open' | 'hold';
  /** One that the bot gave itself lapses then, unless it is renewed. One from the console has none. */
  until?: number;
  /** The squad to send, in place of the cheapest that wins. */
  members?: Composition;
  /** How many squads are kept at it. */
  strength?: number;
  /** Where each failed try was made. */
  failures: Tile[];
  /** Since when it has waited for a look at the room. */
  askedAt?: number;
  /** No squad is raised before this. */
  notBefore?: number;
  /** When the fighting was over. What is left is for looters and claimers. */
  won?: number;
  /** When the next claimer is due, and those who have been sent since one last got there. */
  claimers?: { due: number; sent: string[] };
}

/** Several times the period at which orders are renewed. */
const STANDING_TICKS = 200;

const stored = section<Order>('orders');

export const orderFor = (room: string): Order | undefined => stored()[room] ?? undefined;

export const isCommand = (order: Order): boolean => order.until === undefined;

export function allOrders(): [room: string, order: Order][] {
  prune(stored(), ({ until = Infinity, failures }) => until > Game.time && Array.isArray(failures));
  return Object.entries(stored()) as [string, Order][];
}

export function command(room: string): Order {
  return (stored()[room] = { kind: 'attack', failures: [] });
}

/** Gives or renews an order of the bot's own. One of another kind, or from the console, is left to run its course. */
export function renew(room: string, kind: Order['kind'], members?: Composition): void {
  const order = (stored()[room] ??= { kind, members, until: 0, failures: [] });
  if (order.kind === kind && !isCommand(order)) order.until = Game.time + STANDING_TICKS;
}

export function revoke(room: string): void {
  delete stored()[room];
}
