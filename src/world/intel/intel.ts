// What we last saw of each room near us.
import { setting } from '../../runtime/settings/settings';
import { accountState, HeapTable, stateFor } from '../../runtime/state/heap';
import { saveNow, type Table } from '../../runtime/state/memory';
import { table, valuesOf } from '../../runtime/state/tables';
import { foreignCreepsIn, hostileCreepsIn, isBankMiner, isKeeper } from '../hostiles';
import { ownRooms } from '../structures';
import { isAlly } from './diplomacy';
import { recordPortals, roomsAway } from './portals';
import { type Raid, raidAfter } from './raid';
import { otherReserverOf, readIntel } from './reading';
import { type Intel, INTEL, type Landing } from './record';

/** Each raider's body, packed. */
export type HostileBodies = string[];

/** A room's intel takes about a hundred bytes, and 41 rooms lie within four exits of a colony. */
const ROOMS_KEPT = { least: 100, perColony: 45 };

/** Scouts visit a colony's surroundings more often than this, so what is older is of no colony's concern. */
const INTEL_LIFETIME = 15_000;

/** Sources and owners change slowly; raiders are looked for on every tick. */
const INTEL_PERIOD = 50;

/** A colony says in each tick that a room is passable, and the intel is stored only every few ticks. */
const PASSABLE_TICKS = 5;

/** The rooms that are farthest from our own are dropped first, and of those the one that was seen longest ago. */
function remotenessOf({ seen }: Intel, room: string): number {
  const distance = Math.min(...ownRooms().map(({ name }) => roomsAway(name, room)));
  return distance * INTEL_LIFETIME + Game.time - seen;
}

const records = table('intel', {
  keyedBy: 'room',
  shape: INTEL,
  isLive: ({ seen }) => Game.time - seen < INTEL_LIFETIME,
  limit: { most: () => Math.max(ROOMS_KEPT.least, ROOMS_KEPT.perColony * ownRooms().length), rank: remotenessOf },
  outlastsRespawn: true,
  worth: 'sighting',
});

/** When each room last became better or worse to work in or to cross. */
const changedAt = new HeapTable<string, number>({ ticks: INTEL_LIFETIME });
const lastChange = accountState(() => ({ time: -Infinity }));

export function noteChange(room: string): void {
  lastChange.time = Game.time;
  changedAt.set(room, Game.time);
}

export const hasAnyChangedSince = (time: number): boolean => lastChange.time >= time;

export const hasChangedSince = (room: string, time: number): boolean => (changedAt.get(room) ?? -Infinity) >= time;

/** For each copy of the stored intel: when the last nuke that it tells of lands. */
const nukesOf = stateFor<Table<Intel>, { lastLanding: number }>(all => {
  const landings = valuesOf(all).flatMap(({ nukes = [] }) => nukes);
  return { lastLanding: Math.max(0, ...landings.map(({ landTime }) => landTime)) };
});

function noteLanding({ landTime }: Landing): void {
  saveNow();
  const known = nukesOf(records());
  known.lastLanding = Math.max(known.lastLanding, landTime);
}

/** Nearly always no nuke is in flight, and then no room has to be checked. */
export const isAnyNukeKnown = (): boolean => nukesOf(records()).lastLanding > Game.time;

export const intelOf = (room: string): Intel | undefined => records()[room];

/** The other player, or the invaders, who own or reserve the room. */
export const holderOf = (room: string): string | undefined => intelOf(room)?.owner ?? intelOf(room)?.reserver;

export const knownRooms = (): string[] => Object.keys(records());

/** A list from picket.json may name a colony, whose creeps must still get home. */
export const isAvoided = (room: string): boolean =>
  setting('avoided').includes(room) && !Game.rooms[room]?.controller?.my;

export const areKeepersKilled = (room: string): boolean => (intelOf(room)?.keepersKilledUntil ?? 0) > Game.time;

/** The raid that is on in a room, even if it is out of our workers' way. */
export function raidIn(room: string): Raid | undefined {
  const raid = intelOf(room)?.raid;
  if (raid && raid.until > Game.time) return raid;
  return undefined;
}

/** Whether armed hostiles close the whole room. */
export function isRaided(room: string): boolean {
  const raid = raidIn(room);
  return !!raid && (raid.passableUntil ?? 0) <= Game.time;
}

export const hostileBodiesIn = (room: string): HostileBodies | undefined => raidIn(room)?.hostileBodies;

export function wasRaidedByPlayer(room: string): boolean {
  const raid = intelOf(room)?.raid;
  return !!raid && !raid.isNpc;
}

/** Whether we have reserved the room lately; see `heldUntil`. */
export const isHeld = (room: string): boolean => (intelOf(room)?.heldUntil ?? 0) > Game.time;

/** Whether towers, keepers or raiders would kill a worker in the room. */
export function isHarmful(room: string): boolean {
  if (isAvoided(room)) return true;
  const intel = intelOf(room);
  if (!intel) return false;
  if (intel.keepers) return true;
  if (intel.owner && !isAlly(intel.owner)) return true;
  return isRaided(room);
}

/** Whether the room has keepers, and no stronghold. */
export function isKeeperRoom(room: string): boolean {
  const intel = intelOf(room);
  return !!intel?.keepers && !intel.core;
}

export const hasOnlyKeepers = (room: string): boolean => isKeeperRoom(room) && !isRaided(room);

/** The rooms that were closed by a raid when they were last in sight. */
const closedRooms = new HeapTable<string, true>({ isLive: room => room in records() });

function watchForRaid(room: Room, intel: Intel): void {
  if (room.controller?.my) return;
  const { name } = room;
  const isQuiet = !closedRooms.has(name) && (intel.raid?.until ?? 0) <= Game.time;
  if (isQuiet && foreignCreepsIn(room).every(isKeeper)) return;
  const hostileCreeps = hostileCreepsIn(room).filter(hostile => !isKeeper(hostile) && !isBankMiner(hostile, room));
  intel.raid = raidAfter(intel.raid, hostileCreeps);
  if (isRaided(name) === closedRooms.has(name)) return;
  if (isRaided(name)) closedRooms.set(name, true);
  else closedRooms.delete(name);
  noteChange(name);
}

/** What decides whether a room can be worked or crossed, as a text to compare. */
function summaryOf(intel: Intel | undefined): string {
  if (!intel) return '';
  return [intel.owner, intel.reserver, intel.core, intel.keepers, intel.sealed].join();
}

/** Miners are refused from the tick on which another's reservation begins, and may work from the tick on which it ends. */
function hasNewReserver(room: Room, { reserver }: Intel): boolean {
  if (reserver === undefined && foreignCreepsIn(room).length === 0) return false;
  return reserver !== otherReserverOf(room);
}

function isOutOfDate(room: Room, intel: Intel): boolean {
  if (intel.sealed) return true;
  if (Game.time - intel.seen >= INTEL_PERIOD) return true;
  return hasNewReserver(room, intel);
}

/** The intel of a room in sight, which is read again if it is out of date. */
function updatedIntel(room: Room): Intel {
  const last = intelOf(room.name);
  if (last && !isOutOfDate(room, last)) return last;
  const intel = readIntel(room, last);
  intel.nukes?.forEach(noteLanding);
  records()[room.name] = intel;
  recordPortals(room);
  if (summaryOf(intel) !== summaryOf(last)) noteChange(room.name);
  return intel;
}

/** Reads the intel of each room in sight that is due, and looks for raiders in all of them. */
export function observe(): void {
  for (const name in Game.rooms) {
    const room = Game.rooms[name];
    watchForRaid(room, updatedIntel(room));
  }
}

export function markKeepersKilled(room: string, ticks: number): void {
  const intel = intelOf(room);
  if (!areKeepersKilled(room)) noteChange(room);
  if (intel) intel.keepersKilledUntil = Game.time + ticks;
}

/** The raiders leave a path through the room alone, so that workers only have to keep out of their reach. */
export function markPassable(room: string): void {
  const raid = raidIn(room);
  if (raid) raid.passableUntil = Game.time + PASSABLE_TICKS;
}

/** Records a nuke of ours, which is fired after the room's intel was read. */
export function noteNuke(room: string, landing: Landing): void {
  const intel = intelOf(room);
  noteLanding(landing);
  if (intel) intel.nukes = [...(intel.nukes ?? []), landing];
}

export function markSealed(room: string): void {
  records()[room] = { sources: [], ...intelOf(room), seen: Game.time, sealed: true };
  noteChange(room);
}
