// Creeps and towers as the forecast takes them.
import { type Tile, tileOf } from '../grid/tile';
import type { Fighter } from '../rules/fight';
import { perTickBy } from '../runtime/tick';
import { energyOf } from '../world/energy';
import { bodyOfEnemy, enemiesIn, isProtected } from '../world/hostiles';
import { structureAt } from '../world/structures';
import type { Unit } from '../world/units';

export interface Foe extends Fighter {
  creep: AnyCreep;
}

const coverAt = (room: Room, tile: Tile): number => structureAt(room, STRUCTURE_RAMPART, tile)?.hits ?? 0;

export const foesIn = perTickBy((room: Room): Foe[] =>
  enemiesIn(room).map(creep => {
    const { hits, hitsMax, pos } = creep;
    // In our safe mode an enemy can only walk, though its armour still works.
    const isDisarmed = isProtected(room);
    const body = bodyOfEnemy(creep).map(part =>
      isDisarmed && part.type !== TOUGH ? { type: MOVE, hits: part.hits } : part,
    );
    return { creep, hits, hitsMax, body, tile: tileOf(pos), cover: coverAt(room, tileOf(pos)) };
  }),
);

export function fighterOf({ creep, tile }: Unit): Fighter {
  const { hits, hitsMax, body, room } = creep;
  return { tile, hits, hitsMax, body, cover: coverAt(room, tile) };
}

export function gunOf(tower: StructureTower): Fighter {
  const { hits, hitsMax, pos, room } = tower;
  return { tile: tileOf(pos), hits, hitsMax, body: [], cover: coverAt(room, tileOf(pos)), ammunition: energyOf(tower) };
}
