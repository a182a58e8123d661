// bot.log: the journal, whole or as far as it concerns a room or is of one kind.
import { colonyIn } from '../../colony/colony';
import { allEntries, type Entry, KINDS } from '../../runtime/journal';
import { noSuch } from '../commands/command';
import { readName, readRoomName } from '../commands/names';

const roomsIn = ({ text }: Entry): string[] => text.match(/\b([WE]\d+[NS]\d+|sim)\b/g) ?? [];

function describeEntry({ tick, kind, text, earlier }: Entry): string {
  return `${tick} ${kind.padEnd(9)} ${text.replace(/\s*\n\s*/g, ' ')}${earlier ? ` (and ${earlier} like it before)` : ''}`;
}

export function journalReport(given?: unknown): string {
  const [room, kind] = [readRoomName(given), readName(given, KINDS)];
  if (given !== undefined && !room && !kind) return `${noSuch('kind', given, KINDS)} A room's name will do too.`;
  const entries = allEntries().filter(entry =>
    room ? roomsIn(entry).includes(room) : entry.kind === (kind ?? entry.kind),
  );
  if (entries.length === 0) return 'The journal has nothing of that.';
  return [`The journal on tick ${Game.time}, the oldest first`, ...entries.map(describeEntry)].join('\n');
}

/** The last that the journal says of each room that was a colony when it suffered a loss, and is none now. */
export function lostColonyLines(): string[] {
  const losses = allEntries().filter(({ kind }) => kind === 'loss');
  const lastByRoom = new Map(losses.map(entry => [roomsIn(entry)[0], entry]));
  return [...lastByRoom].flatMap(([room, { tick, text }]) => (colonyIn(room) ? [] : `On tick ${tick}: ${text}`));
}
