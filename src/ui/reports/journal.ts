// bot.log: the journal, whole or as far as it concerns a room or is of one kind.
import { colonyIn } from '../../colony/colony';
import { allEntries, type Entry, KINDS } from '../../runtime/journal';
import { noSuch } from '../input/command';
import { readName, readRoomName } from '../input/names';

const roomsIn = ({ text }: Entry): string[] => text.match(/\b([WE]\d+[NS]\d+|sim)\b/g) ?? [];

function describeEntry({ tick, kind, text, earlier }: Entry): string {
  const oneLine = text.replace(/\s*\n\s*/g, ' ');
  const repeats = earlier ? ` (and ${earlier} like it before)` : '';
  return `${tick} ${kind.padEnd(9)} ${oneLine}${repeats}`;
}

export function journalReport(given?: unknown): string {
  const room = readRoomName(given);
  const kind = readName(given, KINDS);
  let entries = allEntries();
  if (room) entries = entries.filter(entry => roomsIn(entry).includes(room));
  else if (kind) entries = entries.filter(entry => entry.kind === kind);
  else if (given !== undefined) return `${noSuch('kind', given, KINDS)} A room's name will do too.`;
  if (entries.length === 0) return 'The journal has nothing of that.';
  return [`The journal on tick ${Game.time}, the oldest first`, ...entries.map(describeEntry)].join('\n');
}

/** The last that the journal says of each room that was a colony when it suffered a loss, and is none now. */
export function lostColonyLines(): string[] {
  const losses = allEntries().filter(({ kind }) => kind === 'loss');
  const lastByRoom = new Map(losses.map(entry => [roomsIn(entry)[0], entry]));
  const lost = [...lastByRoom].filter(([room]) => !colonyIn(room));
  return lost.map(([, { tick, text }]) => `On tick ${tick}: ${text}`);
}
