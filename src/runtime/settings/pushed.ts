import _ from 'lodash';
import { isTable, type Table } from '../state/memory';

/** What the push uploaded from the player's picket.json. There is no such module if there was no such file. */
export const pushedSettings = _.once((): Table<unknown> => {
  try {
    const settings = require('picket.json');
    return isTable(settings) ? settings : {};
  } catch {
    return {};
  }
});
