// What another bot, or the player, has left in Memory.
import _ from 'lodash';
import { setting } from '../runtime/settings/settings';
import { isTable, type Table } from '../runtime/state/memory';
import { entriesOf } from '../runtime/state/tables';

/** The game makes such entries by itself, for the creeps that are spawned. */
const holdsNothing = (value: unknown): boolean =>
  isTable(value) && Object.values(value).every(entry => isTable(entry) && _.isEmpty(entry));

function isOwnKey(key: string): boolean {
  if (key === 'stats') return setting('stats') === true;
  return key === 'picket' || key === 'picketUnread';
}

/** The keys of Memory that are not Picket's, with their lengths as JSON, the longest first. */
export function foreignKeys(): [key: string, length: number][] {
  return entriesOf(Memory as unknown as Table<unknown>)
    .filter(([key, value]) => !isOwnKey(key) && !holdsNothing(value))
    .map(([key, value]): [string, number] => [key, JSON.stringify(value).length])
    .sort((a, b) => b[1] - a[1]);
}
