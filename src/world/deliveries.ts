// Resources that are promised to another room's terminal, by the player or on an ally's request.
import { type Resources, totalResources } from '../rules/resources';
import { section, type Table } from '../runtime/state/memory';

export interface Delivery {
  resource: ResourceConstant;
  to: string;
  /** What each colony has yet to send, and what has arrived. */
  due: Table<number>;
  sent: number;
  /** The last tick on which a load was sent. */
  movedAt: number;
  /** The ally who asked for it, and the tick of the gift. */
  askedBy?: string;
  askedAt?: number;
  /** The colony that has just sent a load, whose arrival shows later. */
  pending?: { from: string; time: number; amount: number };
  /** Loads in a row of which nothing arrived. */
  misses?: number;
}

/** The deliveries, by resource and room. */
export const deliveries = section<Delivery>('deliveries');

/** What has been promised to allies, by tick. */
export const gifts = section<{ ally: string; resource: ResourceConstant; amount: number }>('allyGifts');

export const allDeliveries = (): Delivery[] =>
  Object.values(deliveries()).filter((each): each is Delivery => !!each?.due);

export const owedBy = (room: string): Resources =>
  totalResources(allDeliveries().map(({ resource, due }) => ({ [resource]: due[room] ?? 0 })));
