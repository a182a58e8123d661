// The players' orders, journals, other console lines and errors, as events.
import _ from 'lodash';
import type { ReplayEvent } from './replay';
import type { PlayersLine } from './sight';

/** A line that comes again within this many ticks is left out. */
const REPEAT_TICKS = 100;

/** Of the log and of the errors, so that a bot that logs on every tick does not fill the page. */
const MOST = { lines: 100, ticks: 1000 };

/** The answer to a command may be a whole report. */
const LONGEST_LINE = 2000;

/** The first of `rooms` that the text names, or else an empty name. */
function roomNamedIn(text: string, rooms: readonly string[]): string {
  const names = text.match(/[WE]\d+[NS]\d+/g) ?? [];
  return names.find(name => rooms.includes(name)) ?? '';
}

export class ConsoleLines {
  private readonly lastSeen = new Map<string, number>();
  private counts = { period: 0, error: 0, log: 0 };

  read(tick: number, lines: readonly PlayersLine[], rooms: readonly string[]): ReplayEvent[] {
    this.beginPeriod(tick);
    return lines.flatMap(line => {
      const event = this.eventOf(line, tick);
      if (!event) return [];
      return { tick, kind: event.kind, text: _.trunc(event.text, LONGEST_LINE), room: roomNamedIn(line.text, rooms) };
    });
  }

  private beginPeriod(tick: number): void {
    const period = Math.floor(tick / MOST.ticks);
    if (period === this.counts.period) return;
    this.counts = { period, error: 0, log: 0 };
    for (const [text, seen] of this.lastSeen) if (tick - seen > REPEAT_TICKS) this.lastSeen.delete(text);
  }

  private eventOf({ player, kind, text }: PlayersLine, tick: number): Pick<ReplayEvent, 'kind' | 'text'> | undefined {
    if (kind === 'order') return { kind, text: `${player} types: ${text}` };
    if (kind === 'answer') return { kind: 'order', text: `${player} gets the answer: ${text}` };
    if (kind === 'news') return { kind: 'log', text };
    const line = `${player}: ${text}`;
    const isRepeat = tick - (this.lastSeen.get(line) ?? -Infinity) <= REPEAT_TICKS;
    this.lastSeen.set(line, tick);
    if (isRepeat) return undefined;
    const count = ++this.counts[kind];
    if (count <= MOST.lines) return { kind, text: line };
    if (count > MOST.lines + 1) return undefined;
    return { kind, text: `Too many lines: the next are left out until tick ${(this.counts.period + 1) * MOST.ticks}` };
  }
}
