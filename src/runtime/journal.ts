// What a player would want to read next morning. Every console line and every mail is an entry of this journal.
import _ from 'lodash';
import * as v from 'valibot';
import { maxBy } from '../util/lists';
import { prune, saveNow } from './state/memory';
import { FLAG, MAYBE_NUMBER, NUMBER, TEXT } from './state/shapes';
import { table, valuesOf } from './state/tables';
import { asText } from './text';

export const KINDS = [
  'level',
  'claim',
  'loss',
  'attack',
  'safeMode',
  'nuke',
  'deal',
  'order',
  'diplomacy',
  'base',
  'cpu',
  'error',
  'waiting',
] as const;

export type Kind = (typeof KINDS)[number];

const ENTRY = v.object({
  tick: NUMBER,
  kind: v.picklist(KINDS),
  text: TEXT,
  /** How many earlier entries like this one it stands for. */
  earlier: MAYBE_NUMBER,
  /** The entry needs the player, and has not been mailed yet. */
  isUnmailed: FLAG,
  /** The entry is mailed even if its kind has used up its allowance. */
  isGrave: FLAG,
});
export type Entry = v.InferOutput<typeof ENTRY>;

/** With these, the journal takes about 10 KB of Memory, and 24 KB at the most. */
const MOST_ENTRIES = 80;
const LONGEST_TEXT = 240;

/** By a running number, so the oldest comes first. */
const stored = table('journal', { keyedBy: 'name', shape: ENTRY, outlastsRespawn: true, worth: 'history' });

/** The oldest first. */
export const allEntries = (): Entry[] => valuesOf(stored());

/** Entries are alike if only their figures differ. The digits in a room's name are no figure. */
const wordingOf = ({ text }: Entry): string => text.replace(/\b\d+\b/g, '');

/** Counts the oldest entry that has a later one like it into that one, and returns it. */
function foldOne(entries: readonly Entry[]): Entry | undefined {
  const wordings = entries.map(wordingOf);
  for (const [index, entry] of entries.entries()) {
    const laterIndex = wordings.indexOf(wordings[index], index + 1);
    if (laterIndex < 0) continue;
    const later = entries[laterIndex];
    later.earlier = (later.earlier ?? 0) + (entry.earlier ?? 0) + 1;
    later.isUnmailed ??= entry.isUnmailed;
    return entry;
  }
  return undefined;
}

/** The kind with the most entries gives one up, so that no flood of one kind pushes out another. */
function makeRoom(): void {
  const byKind = Object.values(_.groupBy(allEntries(), 'kind'));
  const crowded = maxBy(byKind, entries => entries.length) ?? [];
  const dropped = foldOne(crowded) ?? crowded[0];
  prune(stored(), entry => entry !== dropped);
}

function add(entry: Entry): void {
  console.log(asText(entry.text));
  const entries = stored();
  const last = Math.max(0, ...Object.keys(entries).map(key => Number(key) || 0));
  entries[last + 1] = { ...entry, text: _.trunc(entry.text, LONGEST_TEXT) };
  if (Object.keys(entries).length > MOST_ENTRIES) makeRoom();
  saveNow();
}

/** Prints a line, and keeps it in the journal. */
export function log(kind: Kind, text: string): void {
  add({ tick: Game.time, kind, text });
}

/** Like `log`, for what needs the player. The entry is mailed too. */
export function alert(kind: Kind, text: string): void {
  add({ tick: Game.time, kind, text, isUnmailed: true });
}

/** Like `alert`, for a loss so large that no rival can cause it often. Its mail never waits. */
export function alertAtOnce(text: string): void {
  add({ tick: Game.time, kind: 'loss', text, isUnmailed: true, isGrave: true });
}

export function markMailed(entries: readonly Entry[]): void {
  for (const entry of entries) delete entry.isUnmailed;
  saveNow();
}
