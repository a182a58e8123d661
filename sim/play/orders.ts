// The console commands that `--console` gives.
import { printableLines } from '../util/printable';
import type { Player } from '../world/player';
import type { World } from '../world/world';

export interface Order {
  /** Counted from 1, as in the replay. */
  tick: number;
  expression: string;
}

/** No JavaScript begins with a number and a colon, so that can name the tick. */
export function addOrder(text: string, earlier: Order[] = []): Order[] {
  const [, tick = 1, expression = text] = /^\s*(\d+)\s*:\s*(.*)$/s.exec(text) ?? [];
  return [...earlier, { tick: Math.max(1, Number(tick)), expression }];
}

/** Types each order in its tick, and says what it answers. An order that throws is among the bot's errors. */
export function typeOrders(world: World, player: Player, orders: readonly Order[], say: (line: string) => void): void {
  const start = world.time - 1;
  let due: Order[] = [];
  world.watchers.push({
    before() {
      due = orders.filter(({ tick }) => start + tick === world.time);
      if (due.length > 0) player.record.results = [];
      for (const { expression } of due) player.type(expression);
    },
    after() {
      const { orders: typed, results, errors } = player.record;
      // A scenario may have typed a command of its own first.
      const first = typed.filter(({ tick }) => tick === world.time - 1).length - due.length;
      for (const [index, { tick, expression }] of due.entries()) {
        const answer = results.at(first + index) ?? `No answer. ${errors.at(-1)?.text ?? 'The script did not run.'}`;
        say(printableLines(`[${tick}] > ${expression}\n${answer}`));
      }
    },
  });
}
