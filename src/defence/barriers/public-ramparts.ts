// A public rampart lets in hostiles as well as allies, so one is open only while an ally is at it and nobody else near.
import _ from 'lodash';
import type { Colony } from '../../colony/colony';
import { BLOCKED } from '../../grid/costs';
import { range, type Tile, tileOf } from '../../grid/tile';
import { accepted } from '../../runtime/intents';
import { log } from '../../runtime/journal';
import { stateFor } from '../../runtime/state/heap';
import { every } from '../../runtime/tick';
import { groundOf } from '../../world/ground/walking';
import { foreignCreepsIn } from '../../world/hostiles';
import { isAlly } from '../../world/intel/diplomacy';
import { tilesUnder } from '../../world/place';
import { ownStructures, structureAt } from '../../world/structures';

/** In peace a rampart that has been opened is noticed within this many ticks. */
const PEACE_PERIOD = 20;

/** A rampart opens a step before the ally needs it. */
const ALLY_RANGE = 2;

/** A rampart closes while others are still this far off, in case the script misses a few ticks. */
const CLOSING_RANGE = 8;

const openedIn = stateFor<Colony, Set<Tile>>(() => new Set());

export const hasOpenRamparts = (colony: Colony): boolean => openedIn(colony).size > 0;

function shouldBeOpen({ name, room }: Colony, tile: Tile, allies: readonly Tile[], others: readonly Tile[]): boolean {
  if (!allies.some(ally => range(ally, tile) <= ALLY_RANGE)) return false;
  if (others.some(other => range(other, tile) <= CLOSING_RANGE)) return false;
  // A rampart over a building or a container is all that keeps others from taking what it holds.
  return groundOf(name, 'laden').costs[tile] !== BLOCKED && !structureAt(room, STRUCTURE_CONTAINER, tile);
}

export function tendRamparts(colony: Colony): void {
  const { name, room } = colony;
  const opened = openedIn(colony);
  const isQuiet = foreignCreepsIn(room).length === 0 && opened.size === 0;
  if (isQuiet && !every(PEACE_PERIOD)) return;

  const [allies, others] = _.partition(foreignCreepsIn(room), ({ owner }) => isAlly(owner.username)).map(tilesUnder);
  const before = [...opened];
  let foundOpen = 0;
  opened.clear();
  for (const rampart of ownStructures(room, STRUCTURE_RAMPART)) {
    const isOpen = allies.length > 0 && shouldBeOpen(colony, tileOf(rampart.pos), allies, others);
    if (isOpen) opened.add(tileOf(rampart.pos));
    if (isOpen === rampart.isPublic) continue;
    // The typings leave out the code that the game answers with.
    accepted('setPublic', rampart, rampart.setPublic(isOpen) ?? OK);
    if (!isOpen && !before.includes(tileOf(rampart.pos))) foundOpen++;
  }
  if (foundOpen > 0) log('base', `${name}: closing the public ramparts (${foundOpen}), which let hostiles in.`);
}
