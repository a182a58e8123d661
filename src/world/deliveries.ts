// Resources that are promised to another room's terminal, by the player or on an ally's request.
import * as v from 'valibot';
import { type Resources, totalResources } from '../rules/resources';
import { Records } from '../runtime/records';
import { MAYBE_NUMBER, MAYBE_TEXT, NUMBER, RESOURCE, tableOf, TEXT } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';

const DELIVERY = v.object({
  resource: RESOURCE,
  to: TEXT,
  /** What each colony has yet to send, and what has arrived. */
  owed: tableOf(NUMBER),
  sent: NUMBER,
  /** The last tick on which a load was sent. */
  movedAt: NUMBER,
  /** The ally who asked for it, and the tick of the gift. */
  askedBy: MAYBE_TEXT,
  askedAt: MAYBE_NUMBER,
  /** The colony that has just sent a load, whose arrival shows later. */
  pending: v.optional(v.object({ from: TEXT, time: NUMBER, amount: NUMBER })),
  /** Loads in a row of which nothing arrived. */
  misses: MAYBE_NUMBER,
  due: MAYBE_NUMBER,
});
export type Delivery = v.InferOutput<typeof DELIVERY>;

/** The deliveries, by resource and room. A dead hub manager is replaced well within their patience. */
export const deliveries = new Records('deliveries', {
  keyedBy: 'name',
  shape: DELIVERY,
  journal: 'order',
  patience: CREEP_LIFE_TIME,
  isOrder: true,
});

/** The stretch of time that `spendingCap` and `allyResources` are for. */
export const CAP_TICKS = 10_000;

export const isWithinCap = (_entry: unknown, tick: string): boolean => Game.time - Number(tick) < CAP_TICKS;

/** What has been promised to allies, by tick. */
export const gifts = table('allyGifts', {
  keyedBy: 'name',
  shape: v.object({ ally: TEXT, resource: RESOURCE, amount: NUMBER }),
  isLive: isWithinCap,
  outlastsRespawn: true,
});

export const allDeliveries = (): Delivery[] => deliveries.all().map(([, delivery]) => delivery);

export const owedBy = (room: string): Resources =>
  totalResources(allDeliveries().map(({ resource, owed }) => ({ [resource]: owed[room] ?? 0 })));
