// The tiles by which a new creep leaves its spawn.
import _ from 'lodash';
import { canReach, type Colony } from '../../colony/colony';
import { directionTo, neighbours, type Tile, tileOf } from '../../grid/tile';
import { keepClear } from '../../movement/traffic';
import { act } from '../../runtime/intents';
import { isManual, unitsByRoom } from '../../world/units';

/** A hand-built base may have a sealed pocket beside a spawn, and a creep spawned there never gets out. */
const exitTiles = ({ pos }: StructureSpawn, { area }: Colony): Tile[] =>
  neighbours(tileOf(pos)).filter(tile => area[tile]);

export const canLetOut = (spawn: StructureSpawn, colony: Colony): boolean => canReach(colony, tileOf(spawn.pos));

export const exitDirections = (spawn: StructureSpawn, colony: Colony): DirectionConstant[] =>
  exitTiles(spawn, colony).map(tile => directionTo(tileOf(spawn.pos), tile) as DirectionConstant);

/** What has been built since the creep was begun may have changed the exits. */
function updateDirections(spawn: StructureSpawn, spawning: Spawning, colony: Colony): void {
  if (isManual(spawning.name)) return;
  const directions = exitDirections(spawn, colony);
  if (!_.isEqual(directions, spawning.directions)) act(spawning, 'setDirections', directions);
}

/** Nobody may step into the last free exit. With none free, each is cleared in turn, as some creeps cannot move. */
function keepExitClear(spawn: StructureSpawn, colony: Colony): void {
  const exits = exitTiles(spawn, colony);
  const units = unitsByRoom().get(colony.name) ?? [];
  const free = exits.filter(tile => units.every(unit => unit.tile !== tile));
  if (free.length > 1) return;
  keepClear({ room: colony.name, tile: free[0] ?? exits[Game.time % exits.length] });
}

/** A finished creep waits inside for as long as every tile round its spawn is taken. */
export function clearSpawnExits(colony: Colony): void {
  for (const spawn of colony.spawns) {
    const { spawning } = spawn;
    if (!spawning || spawning.remainingTime > 1) continue;
    if (!canLetOut(spawn, colony)) continue;
    updateDirections(spawn, spawning, colony);
    keepExitClear(spawn, colony);
  }
}
