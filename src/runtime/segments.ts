// The game voids the whole tick, tower fire included, for a segment too many or too long.
import { alert } from './journal';
import { perTick } from './tick';

const MOST_SEGMENTS = 10;
const LONGEST_SEGMENT = 100 * 1024;

const written = perTick(() => new Set<number>());

/**
 * The segments that another bot left active outlast its code. One that is taken out of `RawMemory.segments` keeps its
 * text on the server, and is only not written back.
 */
export function writeSegment(id: number, text: string): void {
  if (text.length > LONGEST_SEGMENT) return alert('error', `Segment ${id} is not written: it would be over 100 KB.`);
  const { segments } = RawMemory;
  segments[id] = text;
  written().add(id);
  const others = Object.keys(segments)
    .map(Number)
    .filter(other => !written().has(other));
  for (const other of others.slice(MOST_SEGMENTS - written().size)) delete segments[other];
}
