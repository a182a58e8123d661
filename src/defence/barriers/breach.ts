// The barrier that hostiles are breaking, and the second line behind it.
import type { Colony } from '../../colony/colony';
import { battleOf } from '../../combat/battle';
import { hostilesIn } from '../../combat/fighters';
import { isWall } from '../../grid/costs';
import { neighbours, range, type Tile, tileOf } from '../../grid/tile';
import { rangedPower } from '../../rules/damage';
import { RANGED_REACH } from '../../rules/ranges';
import { isBarrier } from '../../rules/structures';
import { stateFor } from '../../runtime/state/heap';
import { perTickBy } from '../../runtime/tick';
import { eventsIn } from '../../threat/events';
import { minBy } from '../../util/lists';
import { terrainOf } from '../../world/ground/terrain';
import { wallsOf } from '../../world/ground/walls';
import { hostileCreepsIn } from '../../world/hostiles';
import { tilesUnder } from '../../world/place';
import { placeSite } from '../../world/sites';
import { structureAt } from '../../world/structures';

export type Barrier = StructureRampart | StructureWall;

export interface Breach {
  barrier: Barrier;
  tile: Tile;
  /** The damage that the barrier takes in a tick, and how long it lasts at that rate with no repair. */
  damage: number;
  ticks: number;
}

/** Time for a wall repairer to fetch a load, build the second line and give it some hits. */
const SECOND_LINE_TICKS = 100;

/** The wall repairers walk over to another barrier only if it would fall in this share of the time that theirs has. */
const SWITCH_SHARE = 0.6;

/** Hostiles step back to heal, or to and fro, so an attack on a barrier is remembered for this long. */
const REMEMBERED_TICKS = 30;

interface Attacked {
  /** The last tick on which the barrier was hit, and the most damage that it has taken in a tick. */
  time: number;
  damage: number;
}

const attackedIn = stateFor<Colony, { barriers: Map<Id<Barrier>, Attacked>; chosen?: Tile }>(() => ({
  barriers: new Map(),
}));

/** The barriers that have been attacked lately, outer ramparts too. */
export function barriersUnderAttack(colony: Colony): Breach[] {
  const breaches: Breach[] = [];
  for (const [id, { time, damage }] of attackedIn(colony).barriers) {
    if (Game.time - time > REMEMBERED_TICKS) continue;
    const barrier = Game.getObjectById(id);
    if (barrier) breaches.push({ barrier, damage, tile: tileOf(barrier.pos), ticks: barrier.hits / damage });
  }
  return breaches;
}

/** Whether a barrier on this tile stands outside a closed wall, as round a source or the controller. */
export function isOuter({ room }: Colony, tile: Tile): boolean {
  const { isSealed, perimeter, held } = wallsOf(room);
  if (!isSealed) return false;
  return !perimeter.includes(tile) && !held.includes(tile);
}

export const outerBreachesOf = perTickBy((colony: Colony): Breach[] =>
  barriersUnderAttack(colony).filter(({ tile }) => isOuter(colony, tile)),
);

function noteBlows(room: Room, barriers: Map<Id<Barrier>, Attacked>): void {
  const hostileTiles = tilesUnder(hostileCreepsIn(room));
  if (hostileTiles.length === 0) return;
  for (const [id, damage] of eventsIn(room).blows) {
    const barrier = Game.getObjectById(id as Id<Barrier>);
    if (!barrier || !isBarrier(barrier.structureType)) continue;
    // Damage to a rampart with a hostile on it is our own defenders' work.
    if (hostileTiles.includes(tileOf(barrier.pos))) continue;
    const most = Math.max(damage, barriers.get(barrier.id)?.damage ?? 0);
    barriers.set(barrier.id, { time: Game.time, damage: most });
  }
}

/** Call it on each tick of an attack, before anything asks for the breach. */
export function trackBreach(colony: Colony): void {
  const attacked = attackedIn(colony);
  for (const [id, { time }] of attacked.barriers) if (Game.time - time > REMEMBERED_TICKS) attacked.barriers.delete(id);
  noteBlows(colony.room, attacked.barriers);
  const before = attacked.chosen;
  attacked.chosen = minBy(barriersUnderAttack(colony), ({ tile, ticks }) => {
    if (isOuter(colony, tile)) return Infinity;
    if (tile === before) return ticks * SWITCH_SHARE;
    return ticks;
  })?.tile;
  if (before === undefined && attacked.chosen !== undefined) colony.events.add('hostiles');
}

/** Of the wall's barriers that are under attack, the one that falls first. */
export const breachOf = perTickBy((colony: Colony): Breach | null => {
  const { chosen } = attackedIn(colony);
  if (chosen === undefined || hostileCreepsIn(colony.room).length === 0) return null;
  return barriersUnderAttack(colony).find(({ tile }) => tile === chosen) ?? null;
});

/** The tiles that a hostile could step on after breaking this tile of the wall. */
export function behind({ room, name }: Colony, tile: Tile): Tile[] {
  const { outside, perimeter } = wallsOf(room);
  if (!perimeter.includes(tile)) return [];
  const inside = neighbours(tile).filter(other => !outside[other] && !perimeter.includes(other));
  return inside.filter(other => !isWall(terrainOf(name), other));
}

export function placeRampart(room: Room, tile: Tile): void {
  const hasBarrier = structureAt(room, STRUCTURE_RAMPART, tile) ?? structureAt(room, STRUCTURE_WALL, tile);
  if (!hasBarrier) placeSite(room, tile, STRUCTURE_RAMPART);
}

/** Places rampart sites behind a barrier that is about to fall, unless the towers are killing the attackers. */
export function placeSecondLine(colony: Colony): void {
  const breach = breachOf(colony);
  if (!breach || breach.ticks > SECOND_LINE_TICKS) return;
  if (battleOf(colony).target) return;
  // A new rampart has one hit, so any shot destroys it before it can be repaired.
  const gunners = hostilesIn(colony.room).filter(({ body }) => rangedPower(body) > 0);
  const isInRange = (tile: Tile): boolean => gunners.some(gunner => range(gunner.tile, tile) <= RANGED_REACH);
  for (const tile of behind(colony, breach.tile)) if (!isInRange(tile)) placeRampart(colony.room, tile);
}
