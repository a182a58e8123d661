// The portals that we have seen: where they lead, and how long they will be there.
import _ from 'lodash';
import * as v from 'valibot';
import { fingerprint } from '../../grid/pack';
import { type Tile, tileOf } from '../../grid/tile';
import { MAYBE_TEXT, NUMBER, NUMBERS, TEXT } from '../../runtime/state/shapes';
import { entriesOf, table } from '../../runtime/state/tables';
import { perTick } from '../../runtime/tick';
import { tilesUnder } from '../place';
import { structures } from '../structures';

/** All the tiles of a room that lead to the same other room, which are usually a ring of eight. */
const PORTAL = v.object({
  room: TEXT,
  tiles: NUMBERS,
  /** The room that it leads to, and that room's shard if it is another. */
  to: TEXT,
  shard: MAYBE_TEXT,
  /** Where a creep arrives from each of the tiles. The game does not tell that for another shard. */
  arrivals: NUMBERS,
  /** The portal is sure to be there until this tick. */
  until: NUMBER,
});
export type Portal = v.InferOutput<typeof PORTAL>;

/** A stable portal has no timer. When the game gives it one, that starts here. */
const DECAY_TICKS = 30_000;

/** The time for a creep to be spawned and to walk to a portal, after its trip was planned. */
const SETTING_OUT_TICKS = 500;

const isOpen = ({ until }: Portal): boolean => until > Game.time;

const stored = table('portals', {
  keyedBy: 'room',
  shape: v.array(PORTAL),
  isLive: portals => portals.some(isOpen),
  outlastsRespawn: true,
  worth: 'sighting',
});

function farSideOf({ destination }: StructurePortal): Pick<Portal, 'to' | 'shard'> {
  if ('shard' in destination) return { to: destination.room, shard: destination.shard };
  return { to: destination.roomName };
}

function readPortal(ring: readonly StructurePortal[]): Portal {
  const ends = ring.map(({ destination }) => destination).filter(end => 'roomName' in end);
  const ticksLeft = Math.min(...ring.map(({ ticksToDecay }) => ticksToDecay ?? DECAY_TICKS));
  return {
    room: ring[0].pos.roomName,
    tiles: tilesUnder(ring),
    ...farSideOf(ring[0]),
    arrivals: ends.map(tileOf),
    until: Game.time + ticksLeft,
  };
}

export function recordPortals(room: Room): void {
  const rings = _.groupBy(structures(room, STRUCTURE_PORTAL), portal => JSON.stringify(farSideOf(portal)));
  if (_.isEmpty(rings)) delete stored()[room.name];
  else stored()[room.name] = Object.values(rings).map(readPortal);
}

export const allPortals = perTick((): Portal[] =>
  entriesOf(stored())
    .flatMap(([, portals]) => portals)
    .filter(isOpen),
);

/** The portals to other rooms of this shard. */
export const shortcuts = perTick((): Portal[] =>
  allPortals().filter(({ room, to, shard }) => shard === undefined && to !== room),
);

export const portalRooms = (): string[] => _.uniq(allPortals().map(({ room }) => room));

/** The portal that a tile is a part of. */
export const portalAt = (room: string, tile: Tile): Portal | undefined =>
  allPortals().find(portal => portal.room === room && portal.tiles.includes(tile));

export const outlasts = ({ until }: Portal, ticks: number): boolean => until > Game.time + ticks;

/** Whether a creep that is sent now could come back through the portal for as long as it lives. */
export const isLasting = (portal: Portal): boolean => outlasts(portal, SETTING_OUT_TICKS + CREEP_LIFE_TIME);

/** The portals that a creep may take from one room to another. Only one that goes to a colony needs no way back. */
export function shortcutsFor(from: string, goal: string): Portal[] {
  if (shortcuts().length === 0 || Game.rooms[goal]?.controller?.my) return shortcuts();
  return shortcuts().filter(portal => isLasting(portal) || (portal.room === from && outlasts(portal, CREEP_LIFE_TIME)));
}

/** Changes when a portal opens or closes, or can no longer be taken away from home. It is 0 while none is known. */
export const shortcutsKey = perTick((): number => {
  if (shortcuts().length === 0) return 0;
  const stageOf = (portal: Portal): number => Number(isLasting(portal)) + Number(outlasts(portal, CREEP_LIFE_TIME));
  return fingerprint(shortcuts().flatMap(portal => [...portal.tiles, ...portal.arrivals, stageOf(portal)]));
});

/** Like `roomsApart`, but by way of one of the portals if that is nearer. */
export function roomsAway(from: string, to: string, portals: readonly Portal[] = shortcuts()): number {
  const apart = (a: string, b: string): number => Game.map.getRoomLinearDistance(a, b);
  return Math.min(apart(from, to), ...portals.map(portal => apart(from, portal.room) + 1 + apart(portal.to, to)));
}
