// The market orders that are Picket's own: one at most for each colony, resource and side.
import * as v from 'valibot';
import { type Resources, totalResources } from '../rules/resources';
import { MAYBE_NUMBER, MAYBE_TEXT, NUMBER, RESOURCE, TEXT } from '../runtime/state/shapes';
import { table, valuesOf } from '../runtime/state/tables';

export type Side = ORDER_BUY | ORDER_SELL;

const PLACED_ORDER = v.object({
  type: v.picklist(['buy', 'sell']),
  resource: RESOURCE,
  room: TEXT,
  /** The game gives no id for a new order, so it is known by the tick on which it was placed. */
  created: NUMBER,
  id: MAYBE_TEXT,
  /** The fee for placing the order, until that shows on the market. */
  fee: MAYBE_NUMBER,
  price: NUMBER,
  /** What was left of the order at the last look, and when that last fell. */
  remaining: NUMBER,
  filledAt: NUMBER,
  /** When its price was last moved in our favour. */
  improvedAt: MAYBE_NUMBER,
});
export type PlacedOrder = v.InferOutput<typeof PLACED_ORDER>;

export const orderTable = table('marketOrders', { keyedBy: 'name', shape: PLACED_ORDER, outlastsRespawn: true });

export const placedOrders = (): PlacedOrder[] => valuesOf(orderTable());

export function remainingIn(room: string, side: Side): Resources {
  const orders = placedOrders().filter(own => own.room === room && own.type === side);
  return totalResources(orders.map(({ resource, remaining }) => ({ [resource]: remaining })));
}
