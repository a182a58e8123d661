// Reads the intel of a room that is in sight. `intel.ts` decides when, and stores it.
import { type Tile, tileOf } from '../../grid/tile';
import { asFlag } from '../../runtime/state/shapes';
import { tilesUnder } from '../place';
import { structures } from '../structures';
import type { Raid } from './raid';
import type { Intel, Landing } from './record';

/** A room stays ours for about as long as the largest reservation lasts. */
const HELD_TICKS = 5000;

/** A raid that is over still tells for this long that a rival is about. */
const RAID_LIFETIME = 10_000;

const ownName = (): string | undefined =>
  Object.values(Game.spawns)[0]?.owner.username ?? Object.values(Game.creeps)[0]?.owner.username;

function isReservedByUs({ controller }: Room): boolean {
  const reservation = controller?.reservation;
  return reservation !== undefined && reservation.username === ownName();
}

/** The other player, or the invaders, who reserve the room. */
export function otherReserverOf(room: Room): string | undefined {
  if (isReservedByUs(room)) return undefined;
  return room.controller?.reservation?.username;
}

function otherOwnerOf({ controller }: Room): string | undefined {
  if (controller?.my) return undefined;
  return controller?.owner?.username;
}

/** A room that a scout found sealed has intel with no sources. */
function sourcesIn(room: Room, last: Intel | undefined): Tile[] {
  if (last && last.sources.length > 0) return last.sources;
  return tilesUnder(room.find(FIND_SOURCES));
}

function mineralIn(room: Room): Intel['mineral'] {
  const mineral = room.find(FIND_MINERALS)[0] as Mineral | undefined;
  if (!mineral) return undefined;
  return [mineral.mineralType, tileOf(mineral.pos)];
}

function landingsIn(room: Room): Landing[] | undefined {
  const nukes = room.find(FIND_NUKES);
  if (nukes.length === 0) return undefined;
  return nukes.map(({ pos, timeToLand }) => ({ tile: tileOf(pos), landTime: Game.time + timeToLand }));
}

function unlessPast(tick: number | undefined): number | undefined {
  if (tick === undefined || tick <= Game.time) return undefined;
  return tick;
}

function heldUntilFor(room: Room, last: Intel | undefined): number | undefined {
  if (isReservedByUs(room)) return Game.time + HELD_TICKS;
  return unlessPast(last?.heldUntil);
}

function unlessLongOver(raid: Raid | undefined): Raid | undefined {
  if (!raid || Game.time >= raid.until + RAID_LIFETIME) return undefined;
  return raid;
}

/** What never changes, and what cannot be seen, is taken from the `last` intel of the room. */
export function readIntel(room: Room, last: Intel | undefined): Intel {
  const { controller } = room;
  const reservation = controller?.reservation;
  return {
    seen: Game.time,
    sources: sourcesIn(room, last),
    controller: controller && tileOf(controller.pos),
    mineral: last?.mineral ?? mineralIn(room),
    keepersKilledUntil: unlessPast(last?.keepersKilledUntil),
    owner: otherOwnerOf(room),
    reserver: otherReserverOf(room),
    reservedUntil: reservation && Game.time + reservation.ticksToEnd,
    keepers: asFlag(structures(room, STRUCTURE_KEEPER_LAIR).length > 0),
    core: asFlag(structures(room, STRUCTURE_INVADER_CORE).length > 0),
    nukes: landingsIn(room),
    heldUntil: heldUntilFor(room, last),
    raid: unlessLongOver(last?.raid),
  };
}
