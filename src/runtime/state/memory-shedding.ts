// What is left out when Memory is full. It stays on the heap, so play changes only after a global reset.
import _ from 'lodash';
import { fewestExits } from '../../rules/rooms';
import { isTable, type Table } from './memory';

/** The sections that can be seen or worked out again, the least missed first. All others hold decisions. */
const SHED_FIRST = ['cache', 'bases', 'intel', 'visitors', 'counters', 'ledger', 'contests', 'journal'];

/** Decisions that Picket can make again from what stands and lives, and so the only ones that may be left out. */
const SHED_LAST = ['creeps', 'plans'];

/** The game refuses all of Memory if a console command takes it over the limit, so this much is kept free for one. */
export const HEADROOM = 8000;

/** A section's keys, the farthest room first. Where the keys are no rooms, the oldest comes first. */
function leastMissedIn(table: Table<unknown>): string[] {
  const homes = Object.keys(Game.rooms).filter(name => Game.rooms[name].controller?.my);
  const distance = (room: string): number => Math.min(...homes.map(home => fewestExits(home, room)));
  return _.sortBy(Object.keys(table), key => -distance(key));
}

/** Takes entries out of these sections of a shallow copy until it is so much shorter, and tells by how much it is. */
function shed(copy: Table<unknown>, names: readonly string[], excess: number): number {
  let freed = 0;
  for (const name of names) {
    const table = copy[name];
    if (freed >= excess || !isTable(table)) continue;
    const kept = (copy[name] = { ...table });
    for (const key of leastMissedIn(table)) {
      if (freed >= excess) break;
      freed += JSON.stringify({ [key]: kept[key] }).length - '{}'.length;
      delete kept[key];
    }
  }
  return freed;
}

/** A copy of Picket's Memory that fits in so many characters, if any does. */
export function shrunkTo(stored: Table<unknown>, length: number): Table<unknown> {
  const copy = { ...stored };
  const excess = JSON.stringify(stored).length - length;
  const freed = shed(copy, SHED_FIRST, excess + HEADROOM);
  shed(copy, SHED_LAST, excess - freed);
  return copy;
}
