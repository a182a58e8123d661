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
  return !!list && ![told.source, listedAllies().last?.source].includes(JSON.stringify(list));
}

/** A list that cannot be read leaves the last one in force, so that a slip of its owner's gets no ally shot. */
export function followAllyList(list: ForeignSegment, text: string | undefined): void {
  const source = JSON.stringify(list);
  const names = text === undefined ? undefined : readNames(text, list.key)?.filter(isPlayer);
  const title = `${list.player}'s segment ${list.segment}`;
  if (!names && told.source !== source)
    log(
      'diplomacy',
      `${title} ${text === undefined ? 'is not public, or the name is wrong' : 'holds no list of names'}. The allies stay as they are.`,
    );
  told.source = names ? '' : source;
  if (!names || _.isEqual(listedAllies().last, { source, names })) return;
  listedAllies().last = { source, names };
  log('diplomacy', `${title} lists as allies: ${names.join(', ') || 'nobody'}.`);
}
