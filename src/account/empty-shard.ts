// On a shard where the account has no room and no creep, there is next to nothing to do.
import _ from 'lodash';
import { accountState } from '../runtime/state/heap';
import { every } from '../runtime/tick';

/** An empty shard runs a tick this often, to pass on its settings and to send the mail that is left. */
const RESTING_PERIOD = 100;

const last = accountState(() => ({ wasEmpty: false }));

/** Whether the tick can be left out. The first empty tick runs, because it tells of the loss. */
export function isShardAtRest(): boolean {
  const { wasEmpty } = last;
  last.wasEmpty = _.isEmpty(Game.rooms);
  return wasEmpty && last.wasEmpty && !every(RESTING_PERIOD);
}
