// Each room's danger field, for the rooms that have one.
import _ from 'lodash';
import { type DangerField, type Hazard, NO_WARNING, dangerField } from '../grid/danger';
import { fingerprint } from '../grid/pack';
import { TILE_COUNT, type Tile } from '../grid/tile';
import { perTickBy } from '../runtime/tick';
import { borderTo, roomsNextTo } from '../world/atlas';
import { type Walls, wallsOf } from '../world/walls';
import { isUnderCurfew } from './curfew';
import { isDoomed } from './nukes';
import { threatsIn } from './tracker';

/** The border of a doomed room is kept this clear, so that those who leave it have somewhere to step. */
const CLEARANCE = [1, 1, 1, 1];

/** Short enough to send the quickest creep indoors, and still not under fire. */
const CURFEW_WARNING = 2;

const last = new Map<string, { key: number; walls: Walls | undefined; field: DangerField }>();

const wallsIn = (name: string): Walls | undefined =>
  Game.rooms[name]?.controller?.my ? wallsOf(Game.rooms[name]) : undefined;

function attackersIn(room: string): Hazard[][] {
  // To one creep, a gunner's single shot is never less than its mass attack.
  const threats = threatsIn(room).filter(({ hurts, kind }) => hurts.includes('creeps') && kind !== 'mass');
  const borders = roomsNextTo(room)
    .filter(isDoomed)
    .map(next => [{ origins: new Map(borderTo(room, next).map(tile => [tile, 0])), damage: CLEARANCE }]);
  return threats.length === 0 ? borders : [...Object.values(_.groupBy(threats, 'source')), ...borders];
}

function fieldFor(room: string, attackers: readonly Hazard[][], walls: Walls | undefined): DangerField {
  const field = dangerField(attackers, walls?.ramparts ?? []);
  if (!walls || !isUnderCurfew(room)) return field;
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (!walls.outside[tile]) continue;
    field.danger[tile] += 1;
    field.warning[tile] = Math.min(field.warning[tile], CURFEW_WARNING);
  }
  return field;
}

/** Null where nothing can hurt a creep. It is the same object for as long as nothing moves. */
export const dangerIn = perTickBy((room: string): DangerField | null => {
  const attackers = attackersIn(room);
  if (attackers.length === 0 && !isUnderCurfew(room)) {
    last.delete(room);
    return null;
  }
  const walls = wallsIn(room);
  const key = attackers
    .flat()
    .reduce(
      (hash, { origins, damage }) => fingerprint([...origins.keys(), ...origins.values(), ...damage], hash),
      Number(isUnderCurfew(room)),
    );
  let known = last.get(room);
  if (known?.key !== key || known.walls !== walls) {
    for (const name of last.keys()) if (!Game.rooms[name]) last.delete(name);
    last.set(room, (known = { key, walls, field: fieldFor(room, attackers, walls) }));
  }
  return known.field;
});

/** Whether the quickest creep could stay there. */
export const isSafeAt = (room: string, tile: Tile): boolean =>
  (dangerIn(room)?.warning[tile] ?? NO_WARNING) > CURFEW_WARNING;
