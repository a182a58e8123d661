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
  /** When the portal was first seen, and until when it is sure to be there. */
  since: NUMBER,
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
  const room = ring[0].pos.roomName;
  const farSide = farSideOf(ring[0]);
  const known = stored()[room]?.find(({ to }) => to === farSide.to);
  const ends = ring.map(({ destination }) => destination).filter(end => 'roomName' in end);
  const ticksLeft = Math.min(...ring.map(({ ticksToDecay }) => ticksToDecay ?? DECAY_TICKS));
  return {
    room,
    tiles: tilesUnder(ring),
    ...farSide,
    arrivals: ends.map(tileOf),
    since: known?.since ?? Game.time,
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
export function portalAt(room: string, tile: Tile): Portal | undefined {
  for (const portal of allPortals()) if (portal.room === room && portal.tiles.includes(tile)) return portal;
  return undefined;
}

export const outlasts = ({ until }: Portal, ticks: number): boolean => until > Game.time + ticks;

/** Whether a creep that goes through now might not be able to come back. */
export const isClosing = (portal: Portal): boolean => !outlasts(portal, CREEP_LIFE_TIME);

/** Whether a trip may be planned through the portal. */
export const isLasting = (portal: Portal): boolean => outlasts(portal, SETTING_OUT_TICKS + CREEP_LIFE_TIME);

/** Changes when a portal opens, begins to close, or is gone. It is 0 while none is known. */
export const shortcutsKey = perTick((): number => {
  if (shortcuts().length === 0) return 0;
  return fingerprint(shortcuts().flatMap(portal => [...portal.tiles, ...portal.arrivals, Number(isClosing(portal))]));
});

/** Like `roomsApart`, but by way of one of the portals if that is nearer. */
export function roomsAway(from: string, to: string, portals: readonly Portal[] = shortcuts()): number {
  const { map } = Game;
  let fewest = map.getRoomLinearDistance(from, to);
  for (const portal of portals) {
    const through = map.getRoomLinearDistance(from, portal.room) + 1 + map.getRoomLinearDistance(portal.to, to);
    fewest = Math.min(fewest, through);
  }
  return fewest;
}
