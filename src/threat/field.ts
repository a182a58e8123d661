// Each room's danger field, for the rooms that have one.
import _ from 'lodash';
import { dangerField, type DangerField, type Hazard, NO_WARNING } from '../grid/danger';
import { fingerprint } from '../grid/pack';
import { type Tile, TILE_COUNT } from '../grid/tile';
import { perTickBy } from '../runtime/tick';
import { isAnyNukeKnown } from '../world/intel';
import { type Walls, wallsOf } from '../world/walls';
import { borderTo, roomsNextTo } from '../world/world-map';
import { isInLockdown } from './lockdown';
import { isDoomed } from './nukes';
import type { Threat } from './threat';
import { threatsIn } from './tracker';

/** The border with a room about to be nuked is kept this clear, so that creeps leaving it have room to step. */
const CLEARANCE = [1, 1, 1, 1];

/** The warning on tiles outside the wall in a lockdown: short enough to send even the quickest creep inside. */
const LOCKDOWN_WARNING = 2;

const last = new Map<
  string,
  { key: number; walls: Walls | undefined; field: DangerField; threats: readonly Threat[]; isLocked: boolean }
>();

const wallsIn = (name: string): Walls | undefined =>
  Game.rooms[name]?.controller?.my ? wallsOf(Game.rooms[name]) : undefined;

function attackersIn(room: string): Hazard[][] {
  // To one creep, a ranged attack never does less than a mass attack.
  const threats = threatsIn(room).filter(({ hurts, kind }) => hurts.includes('creeps') && kind !== 'mass');
  const borders = roomsNextTo(room)
    .filter(isDoomed)
    .map(next => [{ origins: new Map(borderTo(room, next).map(tile => [tile, 0])), damage: CLEARANCE }]);
  return threats.length === 0 ? borders : [...Object.values(_.groupBy(threats, 'source')), ...borders];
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

/** Null where nothing can hurt a creep. It is the same object for as long as nothing moves. */
export const dangerIn = perTickBy((room: string): DangerField | null => {
  const threats = threatsIn(room);
  const before = last.get(room);
  const isAsBefore =
    before?.threats.length === threats.length && threats.every((threat, i) => threat === before.threats[i]);
  if (
    isAsBefore &&
    !isAnyNukeKnown() &&
    threats.length > 0 &&
    before.isLocked === isInLockdown(room) &&
    before.walls === wallsIn(room)
  )
    return before.field;
  const attackers = threats.length > 0 || isAnyNukeKnown() ? attackersIn(room) : [];
  if (attackers.length === 0 && !isInLockdown(room)) {
    last.delete(room);
    return null;
  }
  const walls = wallsIn(room);
  const key = attackers
    .flat()
    .reduce(
      (hash, { origins, damage }) => fingerprint([...origins.keys(), ...origins.values(), ...damage], hash),
      Number(isInLockdown(room)),
    );
  let known = last.get(room);
  if (known?.key !== key || known.walls !== walls) {
    for (const name of last.keys()) if (!Game.rooms[name]) last.delete(name);
    known = { key, walls, field: fieldFor(room, attackers, walls), threats, isLocked: false };
  }
  last.set(room, { ...known, threats, isLocked: isInLockdown(room) });
  return known.field;
});

/** Whether the quickest creep could stay on the tile. */
export const isSafeAt = (room: string, tile: Tile): boolean =>
  (dangerIn(room)?.warning[tile] ?? NO_WARNING) > LOCKDOWN_WARNING;
