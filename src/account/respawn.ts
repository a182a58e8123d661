// A respawn keeps Memory, and with it orders, claims and grudges that no longer apply.
import _ from 'lodash';
import { log } from '../runtime/journal';
import { TEXTS } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { clearOldLife } from '../runtime/state/upkeep';
import { every } from '../runtime/tick';
import { ownRooms } from '../world/structures';
import { allUnits } from '../world/units';

/** `spawns` are the ids of our spawns as last seen. */
const life = table('life', { keyedBy: 'name', shape: TEXTS });

/** The list of spawns is updated this often, which is far less than a spawn takes to build. */
const SPAWNS_PERIOD = 10;

/** Only a creep can build a spawn, so one that appears while none of ours stands or lives was placed by the player. */
function hasRespawned(spawns: readonly string[]): boolean {
  const last = life().spawns ?? [];
  const areAllGone = last.length > 0 && _.intersection(last, spawns).length === 0;
  return areAllGone && _.isEmpty(Game.creeps);
}

function isCheckDue(): boolean {
  if (!life().spawns || every(SPAWNS_PERIOD)) return true;
  // A respawn leaves no creep, so until then the list of spawns only has to be kept up.
  return allUnits().length === 0;
}

/** Call it first, before anything acts on decisions from before the respawn. */
export function noticeRespawn(): void {
  if (!isCheckDue()) return;
  const spawns: string[] = Object.values(Game.spawns).map(({ id }) => id);
  if (spawns.length === 0) return;
  if (hasRespawned(spawns)) {
    clearOldLife();
    const rooms = ownRooms().map(({ name }) => name);
    log(
      'claim',
      `A new life begins in ${rooms.join(', ')}. The old one's orders, claims and grudges are dropped; the settings stay.`,
    );
  }
  life().spawns = spawns;
}
