// A respawn keeps Memory, and with it orders, claims and grudges that no longer apply.

import _ from 'lodash';
import { forgetColonies } from '../colony/colony';
import { relist } from '../mission/registry';
import { log } from '../runtime/journal';
import { section } from '../runtime/state/memory';
import { every } from '../runtime/tick';
import { allUnits } from '../world/units';

/** The ids of our spawns as last seen. Memory migrated from format 1 has the colonies' rooms instead. */
const life = section<string[]>('life');

/**
 * The sections that survive a respawn: those about the player or the world, and `creeps`, which is tidied as usual. All
 * others are deleted, so a new section is safe without an entry here.
 */
const KEPT = [
  'version',
  'creeps',
  'settings',
  'roomSettings',
  'unlisted',
  'sharedSettings',
  'journal',
  'mail',
  'bucket',
  'accountLevels',
  'booked',
  'deals',
  'allyList',
  'allyGifts',
  'published',
  'embargoedRooms',
  'marketOrders',
  'operators',
  'takeover',
  'inherited',
  'inheritedOrders',
  'purchases',
  'counters',
  'intel',
  'bases',
  'visitors',
  'cache',
];

/** The list of spawns is updated this often, which is far less than a spawn takes to build. */
const SPAWNS_PERIOD = 10;

/** Only a creep can build a spawn, so one that appears while none of ours stands or lives was placed by the player. */
function hasRespawned(spawns: readonly string[], rooms: readonly string[]): boolean {
  const [last, now] = life().spawns ? [life().spawns, spawns] : [life().rooms, rooms];
  return !_.isEmpty(last) && _.intersection(last ?? [], now).length === 0 && _.isEmpty(Game.creeps);
}

/** Call it first, before anything acts on decisions from before the respawn. */
export function noticeRespawn(): void {
  // A respawn leaves no creep, so until then the list of spawns only has to be kept up.
  if (life().spawns && !every(SPAWNS_PERIOD) && allUnits().length > 0) return;
  const spawns: string[] = Object.values(Game.spawns).map(({ id }) => id);
  const last = life().spawns;
  if (spawns.length === 0 || (last?.length === spawns.length && spawns.every((id, i) => id === last[i]))) return;
  const rooms = Object.keys(Game.rooms).filter(name => Game.rooms[name].controller?.my);
  if (hasRespawned(spawns, rooms)) {
    for (const name of _.difference(Object.keys(Memory.picket), KEPT)) delete Memory.picket[name];
    forgetColonies();
    relist();
    log(
      'claim',
      `A new life begins in ${rooms.join(', ')}. The old one's orders, claims and grudges are dropped; the settings stay.`,
    );
  }
  Object.assign(life(), { spawns, rooms: undefined });
}
