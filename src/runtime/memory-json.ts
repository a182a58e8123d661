// Writing Memory as JSON is a tenth of a tick's logic, and most of the text seldom changes in a way that matters.
import { stateFor } from './state/heap';
import { isTable, type Table } from './state/memory';

/** These sections are written every few ticks, and at once after `saveNow`. A global reset may lose the changes between. */
const LARGE_SECTIONS = ['cache', 'creeps', 'intel', 'plans', 'bases', 'journal'];

/** Longer would save little more, and each reset would search again for more paths. */
const WRITE_PERIOD = 10;

const writtenOf = stateFor<object, { json?: string }>(() => ({}));

/** A large section is written at the end of this tick, because it holds a decision that must not be lost. */
export function saveNow(table: object): void {
  writtenOf(table).json = undefined;
}

/** Each large section is written afresh on its own tick of the period, its `phase`. */
function largeAsJson(table: object, phase: number): string {
  const written = writtenOf(table);
  if (Game.time % WRITE_PERIOD === phase) written.json = undefined;
  return (written.json ??= JSON.stringify(table));
}

export function memoryAsJson(parsed: Table<unknown>): string {
  const { picket, ...others } = parsed;
  if (!isTable(picket)) return JSON.stringify(parsed);
  const small: Table<unknown> = {};
  let large = '';
  for (const name in picket) {
    const [value, phase] = [picket[name], LARGE_SECTIONS.indexOf(name)];
    if (phase >= 0 && isTable(value)) large += `"${name}":${largeAsJson(value, phase)},`;
    else small[name] = value;
  }
  const picketJson = `{${large}${JSON.stringify(small).slice(1)}`;
  const othersJson = JSON.stringify(others);
  return othersJson === '{}' ? `{"picket":${picketJson}}` : `{"picket":${picketJson},${othersJson.slice(1)}`;
}
