// The one list of a colony's offers and requests. A zone's part is gathered only
// in a tick in which a carrier asks for it.
import type { Colony } from '../colony/colony';
import { stateFor } from '../runtime/state/heap';
import type { Entry, Zone } from './entries';

export interface Poster {
  zone: Zone;
  post(): Entry[];
}

const boardOf = stateFor<Colony, { posters: readonly Poster[]; time: number; entries: Partial<Record<Zone, Entry[]>> }>(
  () => ({ posters: [], time: -1, entries: {} }),
);

export function setPosters(colony: Colony, posters: readonly Poster[]): void {
  Object.assign(boardOf(colony), { posters, time: -1 });
}

function entriesOfZone(colony: Colony, zone: Zone): Entry[] {
  const board = boardOf(colony);
  if (board.time !== Game.time) [board.time, board.entries] = [Game.time, {}];
  let entries = board.entries[zone];
  if (!entries) {
    entries = board.entries[zone] = [];
    for (const poster of board.posters) if (poster.zone === zone) entries.push(...poster.post());
  }
  return entries;
}

export const entriesIn = (colony: Colony, zones: readonly Zone[]): Entry[] =>
  zones.length === 1 ? entriesOfZone(colony, zones[0]) : zones.flatMap(zone => entriesOfZone(colony, zone));
