// The barrier that the enemy is breaking, and the second line behind it.
import { isWall } from '../../grid/costs';
import { type Tile, neighbours, tileOf, xOf, yOf } from '../../grid/tile';
import { isBarrier } from '../../rules/structures';
import { perTickBy } from '../../runtime/tick';
import { eventsIn } from '../../threat/events';
import { minBy } from '../../util/lists';
import { enemiesIn } from '../../world/hostiles';
import { ownSites, structureAt } from '../../world/structures';
import { terrainOf } from '../../world/terrain';
import { wallsOf } from '../../world/walls';
import type { Colony } from '../colony';
import { battleOf } from './battle';

export type Barrier = StructureRampart | StructureWall;

interface Breach {
  barrier: Barrier;
  tile: Tile;
  /** What it took last tick, and how long it lasts at that rate with no repair. */
  damage: number;
  ticks: number;
}

/** Time for a mason to fetch a load, build the second line and give it some hits. */
const SECOND_LINE_TICKS = 100;

/** Another barrier has to be falling this much sooner before the masons walk over to it. */
const LOYALTY = 0.6;

const lastBreach = new Map<string, Tile>();

/** Of the barriers that were struck last tick, the one that falls first. An outwork is out of the masons' reach. */
export const breachOf = perTickBy(({ room, name }: Colony): Breach | null => {
  if (enemiesIn(room).length === 0) return null;
  const { isSealed, perimeter, held } = wallsOf(room);
  const struck = [...eventsIn(room).blows].flatMap(([id, damage]) => {
    const barrier = Game.getObjectById(id as Id<Barrier>);
    if (!barrier || !isBarrier(barrier.structureType)) return [];
    const tile = tileOf(barrier.pos);
    return !isSealed || perimeter.includes(tile) || held.includes(tile)
      ? [{ barrier, damage, tile, ticks: barrier.hits / damage }]
      : [];
  });
  const breach = minBy(struck, ({ tile, ticks }) => (tile === lastBreach.get(name) ? ticks * LOYALTY : ticks));
  if (breach) lastBreach.set(name, breach.tile);
  return breach ?? null;
});

/** The tiles that an enemy would get to through this one of the wall. */
export function behind({ room, name }: Colony, tile: Tile): Tile[] {
  const { outside, perimeter } = wallsOf(room);
  if (!perimeter.includes(tile)) return [];
  return neighbours(tile).filter(
    other => !outside[other] && !perimeter.includes(other) && !isWall(terrainOf(name), other),
  );
}

export function orderRampart(room: Room, tile: Tile): void {
  const isOrdered = ownSites(room).some(({ pos }) => tileOf(pos) === tile);
  if (!isOrdered && !structureAt(room, STRUCTURE_RAMPART, tile))
    room.createConstructionSite(xOf(tile), yOf(tile), STRUCTURE_RAMPART);
}

export function placeSecondLine(colony: Colony): void {
  const breach = breachOf(colony);
  if (!breach || breach.ticks > SECOND_LINE_TICKS || battleOf(colony).target) return;
  for (const tile of behind(colony, breach.tile)) orderRampart(colony.room, tile);
}
