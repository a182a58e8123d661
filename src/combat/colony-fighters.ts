// Who fights on a squad's side in a colony of ours.
import { colonyIn, creepsOf } from '../colony/colony';
import { range } from '../grid/tile';
import { allyTile } from '../rules/composition';
import { isWarlike } from '../rules/damage';
import type { Fighter } from '../rules/fight';
import { ownStructures } from '../world/structures';
import { fighterOf, gunOf, hostilesIn } from './fighters';

/** The towers and the defenders of a colony, where they stand. Elsewhere there are none. */
export function colonyFightersIn(room: string): Fighter[] {
  const colony = colonyIn(room);
  if (!colony) return [];
  const defenders = creepsOf(colony, 'defender').filter(unit => !unit.spawning && unit.room === room);
  return [...ownStructures(colony.room, STRUCTURE_TOWER).map(gunOf), ...defenders.map(fighterOf)];
}

/** A colony's towers and defenders, placed for a forecast in the open: each as far from the hostiles as it is now. */
export function colonyFightersForForecast(room: string): Fighter[] {
  const fighters = colonyFightersIn(room);
  if (fighters.length === 0) return [];
  const hostiles = hostilesIn(Game.rooms[room]).filter(({ body }) => isWarlike(body));
  return fighters.map(fighter => ({
    ...fighter,
    tile: allyTile(Math.min(...hostiles.map(({ tile }) => range(tile, fighter.tile)))),
  }));
}
