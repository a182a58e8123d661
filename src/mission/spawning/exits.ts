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

/** A finished creep waits inside for as long as every tile round its spawn is taken. */
export function clearSpawnExits(colony: Colony): void {
  const { name, spawns } = colony;
  for (const spawn of spawns) {
    const { spawning } = spawn;
    if (!spawning || spawning.remainingTime > 1 || !canLetOut(spawn, colony)) continue;
    // What has been built since the creep was begun may have changed the exits.
    const directions = exitDirections(spawn, colony);
    if (!isManual(spawning.name) && !_.isEqual(directions, spawning.directions))
      act(spawning, 'setDirections', directions);
    const exits = exitTiles(spawn, colony);
    const isTaken = (tile: Tile): boolean =>
      !!unitsByRoom()
        .get(name)
        ?.some(unit => unit.tile === tile);
    const free = exits.filter(tile => !isTaken(tile));
    // Nobody may step into the last free exit. With none, clearing each in turn gets past a creep that cannot be shifted.
    if (free.length <= 1) keepClear({ room: name, tile: free[0] ?? exits[Game.time % exits.length] });
  }
}
