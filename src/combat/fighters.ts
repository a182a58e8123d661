// Creeps and towers as the forecast takes them.
import { type Tile, tileOf } from '../grid/tile';
import type { Fighter } from '../rules/fight';
import { towerPower } from '../rules/tower';
import { perTickBy } from '../runtime/tick';
import { bodyOfHostile, hostileCreepsIn, isProtected } from '../world/hostiles';
import { energyOf } from '../world/stocks';
import { structureAt } from '../world/structures';
import type { Unit } from '../world/units';

export interface Hostile extends Fighter {
  creep: AnyCreep;
}

const coverAt = (room: Room, tile: Tile): number => structureAt(room, STRUCTURE_RAMPART, tile)?.hits ?? 0;

/** In our safe mode a hostile can only walk, though its TOUGH parts still work. */
function disarmed(part: Fighter['body'][number]): Fighter['body'][number] {
  if (part.type === TOUGH) return part;
  return { type: MOVE, hits: part.hits };
}

function hostileOf(creep: AnyCreep, room: Room): Hostile {
  const { hits, hitsMax, pos } = creep;
  const tile = tileOf(pos);
  const parts = bodyOfHostile(creep);
  const body = isProtected(room) ? parts.map(disarmed) : [...parts];
  return { creep, hits, hitsMax, body, tile, cover: coverAt(room, tile) };
}

export const hostilesIn = perTickBy((room: Room): Hostile[] =>
  hostileCreepsIn(room).map(creep => hostileOf(creep, room)),
);

export function fighterOf({ creep, tile }: Unit): Fighter {
  const { hits, hitsMax, body, room } = creep;
  return { tile, hits, hitsMax, body, cover: coverAt(room, tile) };
}

export function gunOf(tower: StructureTower): Fighter {
  const { hits, hitsMax, pos, room, effects } = tower;
  const tile = tileOf(pos);
  return {
    tile,
    hits,
    hitsMax,
    body: [],
    cover: coverAt(room, tile),
    ammunition: energyOf(tower),
    power: towerPower(effects),
  };
}
