// The players' console lines and errors, as events. A line that comes again is left out.
import type { Player } from '../world/player';
import type { ReplayEvent } from './replay';

/** Of each kind, so that a bot that logs on every tick does not fill the page. */
const MOST_LINES = 300;

/** The first of `rooms` that the text names, or else an empty name. */
function roomNamedIn(text: string, rooms: readonly string[]): string {
  const names = text.match(/[WE]\d+[NS]\d+/g) ?? [];
  return names.find(name => rooms.includes(name)) ?? '';
}

export class ConsoleLines {
  private readonly seen = new Set<string>();
  private readonly counts = { error: 0, log: 0 };

  /** The lines of the tick whose game time is `time`. */
  read(tick: number, time: number, players: readonly Player[], rooms: readonly string[]): ReplayEvent[] {
    const events: ReplayEvent[] = [];
    const add = (kind: 'error' | 'log', player: string, lines: Player['record']['log']): void => {
      const firstNew = lines.findLastIndex(line => line.tick < time) + 1;
      for (const line of lines.slice(firstNew)) {
        const text = `${player}: ${line.text}`;
        if (this.seen.has(text) || this.counts[kind] >= MOST_LINES) continue;
        this.seen.add(text);
        this.counts[kind]++;
        events.push({ tick, kind, text, room: roomNamedIn(line.text, rooms) });
      }
    };
    for (const { id, record } of players) {
      add('error', id, record.errors);
      add('log', id, record.log);
    }
    return events;
  }
}
