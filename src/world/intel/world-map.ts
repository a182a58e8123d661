// The map of rooms.
import { isWall } from '../../grid/costs';
import { EDGE_TILES, ROOM_SIZE, type Tile, tileAt, xOf, yOf } from '../../grid/tile';
import { HeapTable } from '../../runtime/state/heap';
import { perTick, perTickBy } from '../../runtime/tick';
import { intelOf, isAvoided, isHarmful } from './intel';
import { isLasting, type Portal, shortcuts } from './portals';
import type { Place } from '../place';
import { ROOMS_ON_HEAP, terrainOf } from '../ground/terrain';

/** Novice and respawn areas open on the scale of days. */
const STATUS_LIFETIME = 1000;

const statuses = new HeapTable<string, string>({ ticks: STATUS_LIFETIME });

/** Older servers have no statuses, and the tutorial has no map. */
function statusOf(room: string): string {
  try {
    return statuses.ensure(room, () => (Game.map as Partial<GameMap>).getRoomStatus?.(room)?.status ?? 'normal');
  } catch {
    // A new private server throws until it has written its list of statuses.
    return 'normal';
  }
}

/** Closed rooms, the far side of a novice area's wall, and what the player has put out of bounds. */
export function isOffLimits(room: string, from: string): boolean {
  const status = statusOf(room);
  if (status === 'closed') return true;
  if (status !== statusOf(from)) return true;
  return isAvoided(room);
}

/** The map never changes, so what follows from it is worked out once for a room. */
function oncePerRoom<T>(find: (room: string) => T): (room: string) => T {
  const known = new HeapTable<string, T>({ most: ROOMS_ON_HEAP });
  return room => known.get(room) ?? known.set(room, find(room));
}

const exitsFrom = oncePerRoom((room): ExitsInformation => {
  if (room === 'sim') return {};
  return Game.map.describeExits(room) ?? {};
});

export const roomsNextTo = oncePerRoom((room): string[] => Object.values(exitsFrom(room)));

export const isOnMap = (room: string): boolean => /^[WE]\d+[NS]\d+$/.test(room) && roomsNextTo(room).length > 0;

export const roomsApart = (a: string, b: string): number => Game.map.getRoomLinearDistance(a, b);

/** The coordinate of a room's right and bottom edges. */
const FAR = ROOM_SIZE - 1;

function inNextRoom(room: string, side: ExitConstant, tile: Tile): Place | undefined {
  const next = exitsFrom(room)[side];
  if (!next) return undefined;
  return { room: next, tile };
}

/** Where a creep arrives that ends its tick on this exit. */
export function across({ room, tile }: Place): Place | undefined {
  const x = xOf(tile);
  const y = yOf(tile);
  if (x === 0) return inNextRoom(room, LEFT, tileAt(FAR, y));
  if (x === FAR) return inNextRoom(room, RIGHT, tileAt(0, y));
  if (y === 0) return inNextRoom(room, TOP, tileAt(x, FAR));
  return inNextRoom(room, BOTTOM, tileAt(x, FAR - y));
}

interface Border {
  next: string;
  /** The whole side of the room, walls included. A creep that leaves by a tile arrives on `tile + shift`. */
  tiles: readonly Tile[];
  shift: number;
}

/** By the game's directions: TOP, RIGHT, BOTTOM and LEFT. */
const SIDES: Record<ExitKey, Omit<Border, 'next'>> = {
  1: { tiles: EDGE_TILES.filter(tile => yOf(tile) === 0), shift: tileAt(0, FAR) },
  3: { tiles: EDGE_TILES.filter(tile => xOf(tile) === FAR), shift: -FAR },
  5: { tiles: EDGE_TILES.filter(tile => yOf(tile) === FAR), shift: -tileAt(0, FAR) },
  7: { tiles: EDGE_TILES.filter(tile => xOf(tile) === 0), shift: FAR },
};

export const bordersOf = oncePerRoom((room): readonly Border[] =>
  Object.entries(exitsFrom(room)).map(([side, next]) => ({ next, ...SIDES[side as ExitKey] })),
);

/** A room's exits to the next. */
export const borderTo = (room: string, next: string): Tile[] =>
  EDGE_TILES.filter(tile => !isWall(terrainOf(room), tile) && across({ room, tile })?.room === next);

/** One bit for each room next door that is harmful. */
export const harmAround = perTickBy((room: string): number =>
  roomsNextTo(room).reduce((bits, next) => bits * 2 + Number(isHarmful(next)), 0),
);

/** Portals come in pairs, so one leads back unless its far side has been seen to have none. */
function leadsBack({ room, to, since }: Portal): boolean {
  const isFarSideKnown = (intelOf(to)?.seen ?? -Infinity) > since;
  return !isFarSideKnown || shortcuts().some(twin => twin.room === to && twin.to === room && isLasting(twin));
}

/** The portals by which a creep can go, and come home again. */
export const returnPortals = perTick((): Portal[] => shortcuts().filter(isLasting).filter(leadsBack));

/**
 * The rooms up to `depth` exits away, with the exits to each, by paths through known rooms that are not harmful. Each
 * of the `portals` counts as one more exit.
 */
export function roomsAround(
  home: string,
  depth: number,
  isDeadEnd = isHarmful,
  portals: readonly Portal[] = [],
): Map<string, number> {
  function leadsOn(room: string): boolean {
    if (room === home) return true;
    const intel = intelOf(room);
    if (!intel || intel.sealed) return false;
    return !isDeadEnd(room);
  }

  const found = new Map([[home, 0]]);
  for (const [room, distance] of found) {
    if (distance === depth || !leadsOn(room)) continue;
    const farSides = portals.filter(portal => portal.room === room).map(({ to }) => to);
    for (const next of [...roomsNextTo(room), ...farSides])
      if (!found.has(next) && !isOffLimits(next, home)) found.set(next, distance + 1);
  }
  found.delete(home);
  return found;
}
