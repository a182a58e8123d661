// The game parses and writes all of Memory on every tick in which any of it is read. Picket keeps the parsed copy
// between ticks, and keeps a large part that another bot left as text. A key of that part is parsed if it is read after
// all, so the console and a fork's own code see Memory as it is.

import { sumBy } from '../../util/lists';
import { alert } from '../journal';
import { isTable, type Table } from './memory';
import { memoryAsJson } from '../memory-json';
import { HEADROOM, shrunkTo } from './memory-shedding';
import { setting } from '../settings/settings';

/** Parsing fewer characters than this costs under a tenth of a CPU. */
const WORTH_SKIPPING = 5000;

export const MEMORY_LIMIT = 2 * 1024 * 1024;

/** Where Memory that is not JSON at all is kept, as a string. */
const NOT_JSON = 'notJson';

/** The game makes such entries by itself, for the creeps that are spawned. */
const EMPTY_ENTRIES = /^\{("[^"]*":\{\},?)*\}$/;

const state = {
  /** The JSON of each key that is not parsed, and the beginning of Memory's text, which holds them all. */
  skipped: new Map<string, string>(),
  head: '{',
  /** What the last tick wrote. While Memory's text is still that, nothing has to be parsed. */
  saved: undefined as { text: string; parsed: Table<unknown> } | undefined,
  /** The parsed keys, while the loop runs on them. */
  parsed: undefined as Table<unknown> | undefined,
  /** While this is set, the skipped keys read as absent; see `withoutForeignMemory`. */
  isForeignHidden: false,
  /** What the player was last told of a full Memory. */
  toldOfLimit: '',
  /** What it took to parse the skipped keys and to write them again. */
  parsingCpu: 0,
};

const headOf = (skipped: ReadonlyMap<string, string>): string =>
  `{${[...skipped].map(([key, text]) => `${JSON.stringify(key)}:${text},`).join('')}`;

/** Sorts Memory into what is skipped and the rest, which it returns. */
function split(raw: string): Table<unknown> {
  const before = Game.cpu.getUsed();
  const isJson = isTable(Memory);
  const all: Table<unknown> = isJson ? { ...Memory } : { [NOT_JSON]: raw };
  const { picket, ...foreign } = all;
  const texts = new Map(Object.entries(foreign).map(([key, value]) => [key, JSON.stringify(value)]));
  const isWorthIt = !isJson || sumBy(texts.values(), text => text.length) > WORTH_SKIPPING;
  state.skipped = isWorthIt ? texts : new Map<string, string>();
  state.head = headOf(state.skipped);
  state.parsingCpu = Game.cpu.getUsed() - before;
  return isWorthIt ? { picket } : all;
}

/** The part of Memory that the loop runs on. */
function open(raw: string): Table<unknown> {
  const { head, skipped, saved } = state;
  // A script that the game ends half way must not go on from a half-changed copy.
  state.saved = undefined;
  if (raw === saved?.text) return saved.parsed;
  // Memory has been edited, or the heap is new. If the skipped keys are unchanged, only the rest is parsed.
  if (skipped.size === 0 || !raw.startsWith(head) || raw.length > (saved?.text.length ?? 0) + WORTH_SKIPPING)
    return split(raw);
  try {
    return JSON.parse(`{${raw.slice(head.length)}`) as Table<unknown>;
  } catch {
    return split(raw);
  }
}

/** Memory as a proxy that parses a skipped key when that is first touched. */
function parsingOnDemand(parsed: Table<unknown>): Table<unknown> {
  function parse(...keys: (string | symbol)[]): Table<unknown> {
    for (const key of keys as string[]) {
      const text = state.skipped.get(key);
      if (text === undefined) continue;
      if (state.isForeignHidden) return {};
      parsed[key] = JSON.parse(text);
      state.skipped.delete(key);
      state.head = '';
    }
    return parsed;
  }
  return new Proxy(parsed, {
    get: (_parsed, key) => Reflect.get(parse(key), key) as unknown,
    set: (_parsed, key, value) => Reflect.set(parse(key), key, value),
    has: (_parsed, key) => key in parse(key),
    deleteProperty: (_parsed, key) => Reflect.deleteProperty(parse(key), key),
    ownKeys: () => Reflect.ownKeys(parse(...state.skipped.keys())),
  });
}

/** Memory's text, with as much of Picket's part as there is room for. */
function shrunkText(parsed: Table<unknown>, picket: Table<unknown>): string {
  const textWith = (part: Table<unknown>): string => state.head + JSON.stringify({ ...parsed, picket: part }).slice(1);
  const text = textWith(shrunkTo(picket, MEMORY_LIMIT - textWith({}).length));
  const fits = text.length <= MEMORY_LIMIT;
  const news = fits
    ? 'Memory is full. Decisions are saved, but caches and far intel are not. bot.clearMemory() makes room.'
    : 'Memory is so full that not even decisions are saved, and a global reset loses them. bot.clearMemory() makes room.';
  if (state.toldOfLimit !== news) alert('waiting', news);
  state.toldOfLimit = news;
  return fits ? text : RawMemory.get();
}

function save(parsed: Table<unknown>): string {
  state.head ||= headOf(state.skipped);
  let text = state.head + memoryAsJson(parsed).slice(1);
  if (text.length > MEMORY_LIMIT - HEADROOM && isTable(parsed.picket)) text = shrunkText(parsed, parsed.picket);
  RawMemory.set(text);
  return text;
}

/**
 * Saves Memory in the middle of a tick. A tick that the game ends for CPU keeps its intents and loses the rest, so note
 * what cannot be undone, call this, and only then give the intent. The next tick reads from the world whether it was.
 */
export function saveBeforeActing(): void {
  if (state.parsed) save(state.parsed);
}

/** Runs the tick on last tick's parsed Memory, and without the cost of foreign Memory. */
export function withParsedMemory(tick: () => void): void {
  const gamesOwn = Object.getOwnPropertyDescriptor(global, 'Memory');
  state.parsed = undefined;
  // A fork's own code has had the game parse Memory already, and the game will write that copy.
  if (!gamesOwn?.get && isTable(Memory)) return tick();
  const parsed = (state.parsed = open(RawMemory.get()));
  const value = state.skipped.size > 0 ? parsingOnDemand(parsed) : parsed;
  Object.defineProperty(global, 'Memory', { value, configurable: true });
  tick();
  state.saved = { text: save(parsed), parsed };
  state.parsed = undefined;
  // The console runs after the loop, on the whole of Memory.
  if (gamesOwn) Object.defineProperty(global, 'Memory', gamesOwn);
}

/** For the game's own use of `Memory.creeps`, which is not worth parsing another bot's entries for. */
export function withoutForeignMemory<T>(work: () => T): T {
  state.isForeignHidden = true;
  try {
    return work();
  } finally {
    state.isForeignHidden = false;
  }
}

/** The keys of Memory that are not Picket's, with their lengths as JSON, the longest first. */
export function foreignKeys(): [key: string, length: number][] {
  const own = ['picket', 'picketUnread', ...(setting('stats') === true ? ['stats'] : [])];
  const texts = Object.entries(state.parsed ?? Memory).flatMap(([key, value]): [string, string][] =>
    own.includes(key) || value === undefined ? [] : [[key, JSON.stringify(value)]],
  );
  return [...texts, ...(state.parsed ? state.skipped : [])]
    .filter(([key, text]) => !own.includes(key) && (text.length > WORTH_SKIPPING || !EMPTY_ENTRIES.test(text)))
    .map(([key, text]): [string, number] => [key, text.length])
    .sort((a, b) => b[1] - a[1]);
}

/** The CPU that parsing the foreign keys would cost on every tick; undefined if they are too small to skip. */
export const parsingCost = (): number | undefined => (state.skipped.size > 0 ? state.parsingCpu : undefined);
