// Sends what is promised to another room, a load at a time, as the hub managers bring it to the terminals.
import { colonyIn, terminalOf } from '../colony/colony';
import type { MissionType } from '../mission/mission';
import { isPausedByPlayer } from '../mission/pausing';
import { without } from '../rules/resources';
import { sendable } from '../rules/trade';
import { setting } from '../runtime/settings/settings';
import { saveBeforeActing } from '../runtime/state/parsed-memory';
import { entriesOf } from '../runtime/state/tables';
import { describeDelivery, leftOf, objectionToSending, settleGift } from '../stock/ordering';
import { isTerminalReady, sendFrom } from '../stock/terminals';
import { deliveries, type Delivery } from '../world/deliveries';
import { hasMarket, onSaleIn, transferCostBetween } from '../world/market';
import { SHIPPING_PERIOD } from './evacuating';

/** A terminal waits for this much, or for all that it owes, so that its cooldown is not spent on little. */
const LEAST_LOAD = 5000;

/** After this long, less is sent too; and a load that did not arrive is tried again. */
const WAIT_TICKS = 100;

/** A delivery is given up after this many loads in a row of which nothing arrived. */
const MOST_MISSES = 3;

type Load = NonNullable<Delivery['pending']>;

/** The game takes a transfer to a terminal that is full or missing, and then sends part or none of it. */
function arrivedOf({ resource, to }: Delivery, { from, time, amount }: Load): number {
  if (!hasMarket()) return amount;
  function isThisLoad(each: Transaction): boolean {
    if (each.order || each.time !== time) return false;
    const hasSameEnds = each.from === from && each.to === to;
    return hasSameEnds && each.resourceType === resource;
  }
  return Game.market.outgoingTransactions.find(isThisLoad)?.amount ?? 0;
}

/** Books the load that was sent last. */
function confirm(delivery: Delivery, load: Load): void {
  const arrived = arrivedOf(delivery, load);
  delivery.owed[load.from] = (delivery.owed[load.from] ?? 0) - arrived;
  delivery.sent += arrived;
  delivery.pending = undefined;
  delivery.movedAt = load.time;
  if (arrived > 0) delivery.misses = 0;
  else delivery.misses = (delivery.misses ?? 0) + 1;
}

/** What a colony's terminal could send of the delivery now. */
function loadAt(terminal: StructureTerminal, { resource, to, owed }: Delivery): number {
  const from = terminal.room.name;
  const stock = without(terminal.store, onSaleIn(from));
  return Math.min(owed[from] ?? 0, sendable(stock, resource, transferCostBetween(from, to)));
}

function readyTerminalIn(room: string): StructureTerminal | undefined {
  const colony = colonyIn(room);
  if (!colony || isPausedByPlayer(colony)) return undefined;
  const terminal = terminalOf(colony);
  if (!terminal || !isTerminalReady(terminal)) return undefined;
  return terminal;
}

function sendLoad(delivery: Delivery): void {
  const { resource, to, owed, movedAt, misses } = delivery;
  const hasWaited = Game.time - movedAt >= WAIT_TICKS;
  if (misses && !hasWaited) return;
  for (const [from, share] of entriesOf(owed)) {
    const terminal = readyTerminalIn(from);
    if (!terminal) continue;
    const amount = loadAt(terminal, delivery);
    if (amount < 1) continue;
    if (!hasWaited && amount < Math.min(share, LEAST_LOAD)) continue;
    delivery.pending = { from, time: Game.time, amount };
    saveBeforeActing();
    if (!sendFrom(terminal, resource, amount, to)) delivery.pending = undefined;
    return;
  }
}

const waitsForPause = ({ owed }: Delivery): boolean =>
  entriesOf(owed).some(([from, share]) => share > 0 && setting('paused', from));

function giveUp(target: string, reason: string): void {
  const delivery = deliveries.get(target);
  if (!delivery) return;
  settleGift(delivery);
  deliveries.fail(target, `${describeDelivery(delivery)}. No more is sent: ${reason}.`);
}

function reviewDelivery(target: string, delivery: Delivery): void {
  if (delivery.pending) confirm(delivery, delivery.pending);
  if (waitsForPause(delivery)) deliveries.noteProgress(target);
  if (leftOf(delivery) <= 0) return deliveries.end(target, `${describeDelivery(delivery)}.`);
  if ((delivery.misses ?? 0) >= MOST_MISSES) return giveUp(target, 'it has no terminal, or a full one');
  const objection = objectionToSending(delivery.to);
  if (objection) return giveUp(target, objection);
  sendLoad(delivery);
  if (delivery.pending) deliveries.noteProgress(target);
}

export const delivering: MissionType<undefined> = {
  name: 'delivering',
  roles: [],
  lasting: {
    records: deliveries,
    homeOf: target => colonyIn(Object.keys(deliveries.get(target)?.owed ?? {})[0]),
    onOverdue: target => giveUp(target, 'the rest never reached our terminal'),
  },
  period: SHIPPING_PERIOD,
  rank: 'routine',
  defends: () => true,
  review({ target }) {
    const delivery = deliveries.get(target);
    if (delivery) reviewDelivery(target, delivery);
  },
};
