// The game parses and writes all of Memory on every tick in which any of it is read. Picket keeps the parsed copy
// between ticks, and keeps a large part that another bot left as text. A key of that part is parsed if it is read after
// all, so the console and a fork's own code see Memory as it is.

import { sumBy } from '../util/lists';
import { log } from './log';
import { isTable, type Table } from './memory';
import { memoryAsJson } from './memory-json';
import { setting } from './settings';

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
  isOverLimit: false,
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

function save(parsed: Table<unknown>): void {
  state.head ||= headOf(state.skipped);
  const textOf = (): string => state.head + memoryAsJson(parsed).slice(1);
  let text = textOf();
  if (text.length > MEMORY_LIMIT && isTable(parsed.picket)) {
    // The cache can be rebuilt, and the decisions beside it cannot.
    delete parsed.picket.cache;
    text = textOf();
  }
  const isOverLimit = text.length > MEMORY_LIMIT;
  if (!isOverLimit) RawMemory.set(text);
  else if (!state.isOverLimit) log('Memory is full, so nothing is saved. bot.clearMemory() makes room.');
  state.isOverLimit = isOverLimit;
  state.saved = { text, parsed };
}

/** Runs the tick on last tick's parsed Memory, and without the cost of foreign Memory. */
export function withParsedMemory(tick: () => void): void {
  const gamesOwn = Object.getOwnPropertyDescriptor(global, 'Memory');
  // A fork's own code has had the game parse Memory already, and the game will write that copy.
  if (!gamesOwn?.get && isTable(Memory)) return tick();
  const parsed = (state.parsed = open(RawMemory.get()));
  const value = state.skipped.size > 0 ? parsingOnDemand(parsed) : parsed;
  Object.defineProperty(global, 'Memory', { value, configurable: true });
  tick();
  save(parsed);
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
