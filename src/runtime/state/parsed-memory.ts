// The game parses and writes all of Memory on every tick in which any of it is read. Picket keeps the parsed copy from
// tick to tick, and writes it at once after a decision, and otherwise every few ticks. A global reset may lose the
// ticks between, but what it finds is always one whole tick's Memory.
import { alert } from '../journal';
import { isTable, saveNow, saving, type Table } from './memory';
import { HEADROOM, shrunkTo } from './memory-shedding';

export const MEMORY_LIMIT = 2 * 1024 * 1024;

/** Memory is written one tick later for each so many characters, which keeps the mean cost near 0.05 CPU. */
const CHARACTERS_A_TICK = 5000;

/** A global reset loses no more ticks than this, however large Memory is. */
const LONGEST_UNSAVED = 50;

/** Memory that is not JSON at all is kept under this key, as a string. */
const NOT_JSON = 'notJson';

/** This state is not `accountState`, because a respawn keeps Memory. */
const kept = {
  /** The parsed copy, and the text that it was last written as. */
  parsed: undefined as Table<unknown> | undefined,
  text: '',
  /** Set while the loop runs. It is still set in the next tick if the game has ended the script half way. */
  isInUse: false,
  /** What the player was last told of a full Memory. */
  toldOfLimit: '',
};

function tellOfLimit(news: string): void {
  if (kept.toldOfLimit !== news) alert('waiting', `${news} bot.clearMemory() makes room.`);
  kept.toldOfLimit = news;
}

/** Memory's text, with as much of Picket's part as there is room for. */
function shrunkText(parsed: Table<unknown>, picket: Table<unknown>): string {
  const textWith = (part: Table<unknown>): string => JSON.stringify({ ...parsed, picket: part });
  const text = textWith(shrunkTo(picket, MEMORY_LIMIT - textWith({}).length));
  if (text.length > MEMORY_LIMIT) {
    tellOfLimit('Memory is so full that not even decisions are saved, and a global reset loses them.');
    return RawMemory.get();
  }
  tellOfLimit('Memory is full. Decisions are saved, but caches and far intel are not.');
  return text;
}

function save(): void {
  const { parsed } = kept;
  if (!parsed) return;
  kept.text = JSON.stringify(parsed);
  const isFull = kept.text.length > MEMORY_LIMIT - HEADROOM;
  if (isFull && isTable(parsed.picket)) kept.text = shrunkText(parsed, parsed.picket);
  RawMemory.set(kept.text);
  saving.due = Game.time + Math.min(LONGEST_UNSAVED, kept.text.length / CHARACTERS_A_TICK);
}

/**
 * Saves Memory in the middle of a tick. A tick that the game ends for CPU keeps its intents and loses the rest, so note
 * what cannot be undone, call this, and only then give the intent. The next tick reads from the world whether it was.
 */
export function saveBeforeActing(): void {
  // A console command changes the game's own copy of Memory. Saving the loop's copy would throw those changes away.
  if (!kept.isInUse) return;
  save();
  saveNow();
}

/** The copy that the last tick left, unless something else has changed Memory since. */
function open(): Table<unknown> {
  const raw = RawMemory.get();
  const isIntact = !kept.isInUse && raw === kept.text;
  if (kept.parsed && isIntact) return kept.parsed;
  saveNow();
  if (isTable(Memory)) return Memory;
  return { [NOT_JSON]: raw };
}

/** The console and a fork's own code run after the loop, on the game's copy. That is brought up to date if they ask. */
function handBack(gamesOwn: PropertyDescriptor): void {
  function get(): Memory {
    save();
    Object.defineProperty(global, 'Memory', gamesOwn);
    return Memory;
  }
  Object.defineProperty(global, 'Memory', { get, configurable: true });
}

/** Runs the tick on the last tick's parsed Memory. */
export function withParsedMemory(tick: () => void): void {
  const gamesOwn = Object.getOwnPropertyDescriptor(global, 'Memory');
  // A fork's own code has had the game parse Memory already, and the game will write that copy.
  if (!gamesOwn?.get && isTable(Memory)) {
    kept.parsed = undefined;
    return tick();
  }
  kept.parsed = open();
  kept.isInUse = true;
  Object.defineProperty(global, 'Memory', { value: kept.parsed, configurable: true });
  tick();
  if (Game.time >= saving.due) save();
  kept.isInUse = false;
  if (gamesOwn) handBack(gamesOwn);
}
