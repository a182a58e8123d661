// What becomes of an order that cannot go on: it waits, or it ends. Each function returns the news for the player.
import { isCommand, revoke, type SquadOrder, titleOf } from '../combat/orders';
import type { Lack } from './assessment';
import { recallSquads, squadsFor } from './record';

/** An order of the bot's own that was refused, or is done, is looked at again after this long. */
export const RETRY_AFTER = { hold: 100, raid: 1000, open: 5000, attack: 5000, dismantle: 5000 };

/** A command that cannot be won now is judged again this often. Each time costs a look and many forecasts. */
export const REVIEW_TICKS = 250;

/** Calls the squads home, and forgets how their tries have gone. */
function startAfresh(room: string, order: SquadOrder): void {
  recallSquads(room);
  order.failures = [];
  order.exchange = undefined;
  order.won = undefined;
  order.claimers = undefined;
}

/**
 * A command ends for good. An order of the bot's own stays, so that it is not given again at once. `news` follows the
 * order's title.
 */
export function endOrder(room: string, order: SquadOrder, news: string): string {
  if (isCommand(order)) {
    recallSquads(room);
    revoke(room);
  } else {
    startAfresh(room, order);
    order.notBefore = Game.time + RETRY_AFTER[order.kind];
    order.lacks = undefined;
    order.barredBy = undefined;
  }
  return `${titleOf(room, order)} ${news}.`;
}

const withoutFigures = (text: string | undefined): string | undefined => text?.replace(/\d+/g, '');

/** Leaves the order open, to be judged again. There is no news if only the figures have changed. */
export function postpone(room: string, order: SquadOrder, lack: Lack, ticks: number): string | undefined {
  const isNews = withoutFigures(order.lacks) !== withoutFigures(lack.lacks);
  order.lacks = lack.lacks;
  order.barredBy = lack.barredBy;
  order.notBefore = Game.time + ticks;
  if (!isNews) return undefined;
  const what = squadsFor(room).length > 0 ? 'gets no more squads for now' : 'waits';
  return `${titleOf(room, order)} ${what}: ${lack.lacks}. It is judged again in ${ticks} ticks.`;
}

/** A command waits for what it lacks. So does an order whose squads are fighting on, or whose path is being cleared. */
export function fallShort(room: string, order: SquadOrder, lack: Lack): string | undefined {
  if (isCommand(order)) return postpone(room, order, lack, REVIEW_TICKS);
  const isPathBeingCleared = lack.barredBy !== undefined && order.kind === 'attack';
  if (squadsFor(room).length > 0 || isPathBeingCleared) return postpone(room, order, lack, RETRY_AFTER.hold);
  return endOrder(room, order, `is refused: ${lack.lacks}`);
}

/** Calls the squads home. A command is judged again after so many ticks, and an order of the bot's own ends. */
export function withdraw(room: string, order: SquadOrder, lacks: string, ticks: number): string | undefined {
  if (!isCommand(order)) return endOrder(room, order, `is called off: ${lacks}`);
  startAfresh(room, order);
  return postpone(room, order, { lacks }, ticks);
}
