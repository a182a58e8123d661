// Writing Memory as JSON is a tenth of a tick's logic, and most of the text seldom changes in a way that matters.
import { stateFor } from './heap';
import { isTable, type Table } from './memory';

/** These sections are written every few ticks, and at once after `saveNow`. A global reset may lose the changes between. */
const LARGE_SECTIONS = ['cache', 'creeps', 'intel', 'plans', 'bases'];

/** Longer would save little more, and each reset would search again for more paths. */
const WRITE_PERIOD = 10;

const writtenOf = stateFor<object, { json?: string }>(() => ({}));

/** A large section is written at the end of this tick, because it holds a decision that must not be lost. */
export function saveNow(table: object): void {
  writtenOf(table).json = undefined;
}

function largeAsJson(table: object, place: number): string {
  const written = writtenOf(table);
  if (Game.time % WRITE_PERIOD === place) written.json = undefined;
  return (written.json ??= JSON.stringify(table));
}

export function memoryAsJson(parsed: Table<unknown>): string {
  const { picket, ...others } = parsed;
  if (!isTable(picket)) return JSON.stringify(parsed);
  const small: Table<unknown> = {};
  let large = '';
  for (const name in picket) {
    const [value, place] = [picket[name], LARGE_SECTIONS.indexOf(name)];
    if (place >= 0 && isTable(value)) large += `"${name}":${largeAsJson(value, place)},`;
    else small[name] = value;
  }
  const rest = JSON.stringify(others);
  return `{"picket":{${large}${JSON.stringify(small).slice(1)}${rest === '{}' ? '}' : `,${rest.slice(1)}`}`;
}
