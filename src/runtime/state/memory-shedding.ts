// What is left out when Memory is full. It stays on the heap, so play changes only after a global reset.
import _ from 'lodash';
import { fewestExits } from '../../rules/rooms';
import { isTable, type Table } from './memory';
import { type DeclaredTable, declaredTables } from './tables';

/** The game refuses all of Memory if a console command takes it over the limit, so this much is kept free for one. */
export const HEADROOM = 8000;

/** A table's keys, the farthest room first. Where the keys are no rooms, the oldest comes first. */
function leastMissedIn(table: Table<unknown>): string[] {
  const homes = Object.keys(Game.rooms).filter(name => Game.rooms[name].controller?.my);
  const distance = (room: string): number => Math.min(...homes.map(home => fewestExits(home, room)));
  return _.sortBy(Object.keys(table), key => -distance(key));
}

/** Takes entries out of the named tables of a shallow copy, to free `excess` characters. Returns how many it freed. */
function shed(copy: Table<unknown>, names: readonly string[], excess: number): number {
  let freed = 0;
  for (const name of names) {
    const table = copy[name];
    if (freed >= excess || !isTable(table)) continue;
    const kept = { ...table };
    copy[name] = kept;
    for (const key of leastMissedIn(table)) {
      if (freed >= excess) break;
      freed += JSON.stringify({ [key]: kept[key] }).length - '{}'.length;
      delete kept[key];
    }
  }
  return freed;
}

function tablesWorth(...worths: DeclaredTable['worth'][]): string[] {
  const tables = worths.flatMap(worth => declaredTables().filter(declared => declared.worth === worth));
  return tables.map(({ name }) => name);
}

/** A copy of Picket's Memory that fits in so many characters, if any does. */
export function shrunkTo(stored: Table<unknown>, length: number): Table<unknown> {
  const copy = { ...stored };
  const excess = JSON.stringify(stored).length - length;
  const freed = shed(copy, tablesWorth('cache', 'sighting', 'history'), excess + HEADROOM);
  shed(copy, tablesWorth('recoverable'), excess - freed);
  return copy;
}
