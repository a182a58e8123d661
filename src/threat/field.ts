// Each room's danger field, for the rooms that have one.
import _ from 'lodash';
import { type DangerField, dangerField, type Hazard, NO_WARNING } from '../grid/danger';
import { fingerprint } from '../grid/pack';
import { type Tile, TILE_COUNT } from '../grid/tile';
import { HeapTable, WHILE_IN_SIGHT } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { type Walls, wallsOf } from '../world/ground/walls';
import { borderTo, roomsNextTo } from '../world/intel/world-map';
import { isAnyNukeKnown } from '../world/intel/intel';
import { isInLockdown } from './lockdown';
import { isDoomed } from './nukes';
import type { Threat } from './threat';
import { threatsIn } from './tracker';

/** A token damage by range, which keeps the border with a room about to be nuked clear for the creeps that leave it. */
const CLEARANCE = [1, 1, 1, 1];

/** The warning on tiles outside the wall in a lockdown: short enough to send even the quickest creep inside. */
const LOCKDOWN_WARNING = 2;

/** A room's last field, and what it was made from. */
interface Built {
  field: DangerField;
  key: number;
  walls: Walls | undefined;
  threats: readonly Threat[];
  isLocked: boolean;
  /** A nuke was in flight, so the field may have a closed border that no threat accounts for. */
  hadNuke: boolean;
}

const last = new HeapTable<string, Built>(WHILE_IN_SIGHT);

function wallsIn(name: string): Walls | undefined {
  const room = Game.rooms[name] as Room | undefined;
  if (!room?.controller?.my) return undefined;
  return wallsOf(room);
}

const closedBorder = (room: string, next: string): Hazard => ({
  origins: new Map(borderTo(room, next).map(tile => [tile, 0])),
  damage: CLEARANCE,
});

/** What can hurt a creep in the room, as one list for each attacker. */
function attackersIn(room: string): Hazard[][] {
  // To one creep, a ranged attack never does less than a mass attack.
  const threats = threatsIn(room).filter(({ hurts, kind }) => hurts.includes('creeps') && kind !== 'mass');
  const doomed = roomsNextTo(room).filter(isDoomed);
  const borders = doomed.map(next => [closedBorder(room, next)]);
  if (threats.length === 0) return borders;
  return [...Object.values(_.groupBy(threats, 'source')), ...borders];
}

function fieldFor(room: string, attackers: readonly Hazard[][], walls: Walls | undefined): DangerField {
  const field = dangerField(attackers, walls?.ramparts ?? []);
  if (!walls || !isInLockdown(room)) return field;
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (!walls.outside[tile]) continue;
    field.danger[tile] += 1;
    field.warning[tile] = Math.min(field.warning[tile], LOCKDOWN_WARNING);
  }
  return field;
}

/** The quick test, which needs no fingerprint: the tracker keeps a threat's object for as long as that is unchanged. */
function isUnchanged(room: string, built: Built, threats: readonly Threat[]): boolean {
  if (threats.length === 0 || threats.length !== built.threats.length) return false;
  if (built.hadNuke || isAnyNukeKnown()) return false;
  if (threats.some((threat, i) => threat !== built.threats[i])) return false;
  return built.isLocked === isInLockdown(room) && built.walls === wallsIn(room);
}

function keyOf(attackers: readonly Hazard[][], isLocked: boolean): number {
  let key = Number(isLocked);
  for (const { origins, damage } of attackers.flat())
    key = fingerprint([...origins.keys(), ...origins.values(), ...damage], key);
  return key;
}

/** A room's danger field, or null where nothing can hurt a creep. It is the same object while nothing moves. */
export const dangerIn = perTickBy((room: string): DangerField | null => {
  const threats = threatsIn(room);
  const before = last.get(room);
  if (before && isUnchanged(room, before, threats)) return before.field;
  const isCalm = threats.length === 0 && !isAnyNukeKnown();
  const attackers = isCalm ? [] : attackersIn(room);
  const isLocked = isInLockdown(room);
  if (attackers.length === 0 && !isLocked) {
    last.delete(room);
    return null;
  }
  const walls = wallsIn(room);
  const key = keyOf(attackers, isLocked);
  const isSame = before?.key === key && before.walls === walls;
  const field = isSame ? before.field : fieldFor(room, attackers, walls);
  last.set(room, { field, key, walls, threats, isLocked, hadNuke: isAnyNukeKnown() });
  return field;
});

/** Whether the quickest creep could stay on the tile. */
export const isSafeAt = (room: string, tile: Tile): boolean =>
  (dangerIn(room)?.warning[tile] ?? NO_WARNING) > LOCKDOWN_WARNING;
