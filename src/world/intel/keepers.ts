// Keepers never leave their source, so creeps walk around them, and in a room of ours they are left alone.

import { range, type Tile, tileOf, tilesInRange } from '../../grid/tile';
import { tilesUnder } from '../place';
import { structures } from '../structures';
import { intelOf } from './intel';

/** A keeper guards a source or a mineral within this range of its lair. */
const LAIR_RANGE = 5;

/** A keeper shoots three tiles, and stands one from what it guards. */
export const KEEPER_RANGE = 4;

export const isGuarded = ({ pos }: RoomObject, room: Room): boolean =>
  structures(room, STRUCTURE_KEEPER_LAIR).some(lair => range(tileOf(lair.pos), tileOf(pos)) <= LAIR_RANGE);

export const unguardedSources = (room: Room): Source[] =>
  room.find(FIND_SOURCES).filter(source => !isGuarded(source, room));

/** The tiles that a keeper can shoot at, from its lair or from beside its source or mineral. */
export function guardedTiles(room: Room): Tile[] {
  const guarded = [...room.find(FIND_SOURCES), ...room.find(FIND_MINERALS)].filter(object => isGuarded(object, room));
  const keeperSpots = tilesUnder([...guarded, ...structures(room, STRUCTURE_KEEPER_LAIR)]);
  return keeperSpots.flatMap(tile => tilesInRange(tile, KEEPER_RANGE));
}

/** The sources and the mineral of a keepers' room, which need not be in sight. */
export function keeperSpotsIn(room: string): Tile[] {
  const intel = intelOf(room);
  if (!intel?.keepers || Game.rooms[room]?.controller?.my) return [];
  if (!intel.mineral) return intel.sources;
  const [, mineralTile] = intel.mineral;
  return [...intel.sources, mineralTile];
}
