// Follows the list of allies in another player's public segment.
import _ from 'lodash';
import { log } from '../runtime/journal';
import type { ForeignSegment } from '../runtime/settings/kinds';
import { setting } from '../runtime/settings/settings';
import { accountState } from '../runtime/state/heap';
import { listedAllies } from '../world/intel/diplomacy';
import { isPlayer } from '../world/intel/players';
import { readNames } from './protocol';

/** The last source that the player was told is unreadable. */
const told = accountState(() => ({ source: '' }));

export function isListUntried(): boolean {
  const list = setting('allyList');
  if (!list) return false;
  const source = JSON.stringify(list);
  return source !== told.source && source !== listedAllies().last?.source;
}

const titleOf = ({ player, segment }: ForeignSegment): string => `${player}'s segment ${segment}`;

function tellOfUnreadable(list: ForeignSegment, trouble: string): void {
  const source = JSON.stringify(list);
  if (told.source !== source) log('diplomacy', `${titleOf(list)} ${trouble}. The allies stay as they are.`);
  told.source = source;
}

/** A list that cannot be read leaves the last one in force, so that a slip of its owner's gets no ally shot. */
export function followAllyList(list: ForeignSegment, text: string | undefined): void {
  if (text === undefined) return tellOfUnreadable(list, 'is not public, or the name is wrong');
  const names = readNames(text, list.key)?.filter(isPlayer);
  if (!names) return tellOfUnreadable(list, 'holds no list of names');
  told.source = '';
  const read = { source: JSON.stringify(list), names };
  if (_.isEqual(listedAllies().last, read)) return;
  listedAllies().last = read;
  log('diplomacy', `${titleOf(list)} lists as allies: ${names.join(', ') || 'nobody'}.`);
}
