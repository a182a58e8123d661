// The players' console lines and errors, as events. A line that comes again is left out.
import type { Player } from '../world/player';
import type { ReplayEvent } from './replay';

/** Of each kind, so that a bot that logs on every tick does not fill the page. */
const MOST_LINES = 300;

export class ConsoleLines {
  private readonly seen = new Set<string>();
  private readonly counts = { error: 0, log: 0 };

  /** The lines of the tick whose game time is `time`. A line belongs to the first of `rooms` that it names. */
  read(tick: number, time: number, players: readonly Player[], rooms: readonly string[]): ReplayEvent[] {
    const events: ReplayEvent[] = [];
    for (const { id, record } of players)
      for (const [kind, lines] of [
        ['error', record.errors],
        ['log', record.log],
      ] as const)
        for (const line of lines.slice(lines.findLastIndex(each => each.tick < time) + 1)) {
          const text = `${id}: ${line.text}`;
          if (this.seen.has(text) || this.counts[kind] >= MOST_LINES) continue;
          this.seen.add(text);
          this.counts[kind]++;
          events.push({
            tick,
            kind,
            text,
            room: line.text.match(/[WE]\d+[NS]\d+/g)?.find(name => rooms.includes(name)) ?? '',
          });
        }
    return events;
  }
}
