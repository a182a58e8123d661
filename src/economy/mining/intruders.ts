// The hostiles that have been seen in the rooms around a colony, and what they have cost there.
import * as v from 'valibot';
import type { Colony } from '../../colony/colony';
import { range, rangeToEdge, type Tile, tileOf } from '../../grid/tile';
import { packBody } from '../../rules/body';
import { hasLiving, isWarlike } from '../../rules/damage';
import { HeapTable } from '../../runtime/state/heap';
import { FLAG, MAYBE_NUMBER, NUMBER, tableOf, TEXT } from '../../runtime/state/shapes';
import { table } from '../../runtime/state/tables';
import { mayAttack } from '../../threat/first-strike';
import { bodyOfHostile, foreignCreepsIn, hostileCreepsIn } from '../../world/hostiles';
import { intelOf, isRaided, noteChange, wasRaidedByPlayer } from '../../world/intel/intel';
import { isNeighbours } from '../../world/intel/players';
import { ticksToLive, type Unit, unitsByRoom } from '../../world/units';

const INTRUDER = v.object({
  /** Packed, without the parts that are lost unless a healer is about. */
  body: TEXT,
  /** The intruder can attack or heal. */
  fights: FLAG,
  /** The intruder has done us no harm, in a room that is not ours, so it is only kept away from. */
  isSpared: FLAG,
  /** Where and when the intruder was last seen in the room, and when it dies of age. */
  tile: NUMBER,
  seen: NUMBER,
  dies: NUMBER,
  /** The room has since been seen without the intruder. */
  isAway: FLAG,
  /** How often the intruder has come back. */
  returns: MAYBE_NUMBER,
});
export type Intruder = v.InferOutput<typeof INTRUDER>;

/** A room's `Toll`, the tick to which that has been faded, and its intruders by id. */
const CONTEST = v.object({
  lost: NUMBER,
  lostGuards: MAYBE_NUMBER,
  closed: NUMBER,
  time: NUMBER,
  intruders: tableOf(INTRUDER),
});
type Contest = v.InferOutput<typeof CONTEST>;

/** Running sums that fade by 1/e in a creep's lifetime, so that each is about what the last lifetime has cost. */
interface Toll {
  /** The energy in creeps of ours that were killed, and in the guards among them. */
  lost: number;
  lostGuards: number;
  /** The ticks for which a player's raiders closed the room. */
  closed: number;
}

/** An intruder that has stayed away for this long is no longer guarded against. */
const REMEMBERED_TICKS = 600;

/** A worker that is passing through is gone from a source, or from our creeps' way, in less time. */
const LOITER_TICKS = 5;

/** Even a slow worker crosses a room in less time. */
const CROSSING_TICKS = 200;

/** Suspicion fades this much in a tick, so that a creep which works in every third tick still adds to it. */
const SUSPICION_FADING = 0.25;

/** Miners, thieves and reservers stand this near to a source or a controller. */
const MEDDLING_RANGE = 2;

/** A toll this small changes no choice. */
const LEAST_TOLL = 10;

const FIGHTING_PARTS: readonly BodyPartConstant[] = [ATTACK, RANGED_ATTACK, HEAL];

function isStillContested(_contest: Contest, room: string): boolean {
  const { lost, closed } = tollOf(room);
  return lost + closed > LEAST_TOLL || intrudersOf(room).length > 0;
}

const contests = table('contests', { keyedBy: 'room', shape: CONTEST, isLive: isStillContested, worth: 'history' });

/** What the last look at a room with hostiles found. */
interface Watch {
  time: number;
  /** Our creeps that were at risk there. */
  ours: [Unit, worth: number][];
  /** The unarmed hostiles that are under suspicion, by id. */
  loiterers: Map<string, Loiterer>;
}

const watches = new HeapTable<string, Watch>({ ticks: CROSSING_TICKS });

interface Loiterer {
  tile: Tile;
  ticks: number;
  /** The first and the last tick of this visit. */
  came: number;
  seen: number;
}

const isRemembered = ({ seen, dies }: Intruder): boolean => dies > Game.time && Game.time - seen < REMEMBERED_TICKS;

/** By id, including those that have left the room and may come back. */
export const intrudersOf = (room: string): [id: string, intruder: Intruder][] =>
  Object.entries(contests()[room]?.intruders ?? {}).filter(
    (entry): entry is [string, Intruder] => !!entry[1] && isRemembered(entry[1]),
  );

export function tollOf(room: string): Toll {
  const { lost = 0, lostGuards = 0, closed = 0, time = Game.time } = contests()[room] ?? {};
  const fading = Math.exp((time - Game.time) / CREEP_LIFE_TIME);
  return { lost: lost * fading, lostGuards: lostGuards * fading, closed: closed * fading };
}

export const isContested = (room: string): boolean => room in contests();

function contestIn(room: string): Contest & Toll {
  const intruders = Object.fromEntries(intrudersOf(room));
  const contest = { ...tollOf(room), time: Game.time, intruders };
  contests()[room] = contest;
  return contest;
}

const canWork = (creep: AnyCreep): boolean => bodyOfHostile(creep).some(({ type }) => type !== MOVE);

/** Whether an unarmed hostile stands in a worker's way, or is at a source, the controller or a road. */
function isMeddling(creep: AnyCreep, room: string, from: Tile | undefined): boolean {
  const tile = tileOf(creep.pos);
  const isTired = 'fatigue' in creep && creep.fatigue > 0;
  if (from === tile && !isTired) {
    const ours = unitsByRoom().get(room) ?? [];
    if (ours.some(unit => range(unit.tile, tile) <= 1)) return true;
    if (canWork(creep)) return true;
  }
  const { sources = [], controller } = intelOf(room) ?? {};
  return [...sources, controller].some(place => place !== undefined && range(place, tile) <= MEDDLING_RANGE);
}

/** Follows an unarmed hostile for another tick, and tells whether it has shown itself to be an intruder. */
function hasLoitered(creep: AnyCreep, room: string, loiterers: Map<string, Loiterer>): boolean {
  const last = loiterers.get(creep.id);
  const suspicion = isMeddling(creep, room, last?.tile) ? 1 : -SUSPICION_FADING;
  const ticks = Math.max(0, (last?.ticks ?? 0) + suspicion);
  const came = last?.seen === Game.time - 1 ? last.came : Game.time;
  loiterers.set(creep.id, { tile: tileOf(creep.pos), ticks, came, seen: Game.time });
  // A power creep has no body to forecast a fight with.
  if (bodyOfHostile(creep).length === 0) return false;
  if (ticks >= LOITER_TICKS) return true;
  return Game.time - came > CROSSING_TICKS && canWork(creep);
}

/** A contest keeps the entry of an intruder that is forgotten until the contest is next written. */
function knownIntruder(room: string, id: string): Intruder | undefined {
  const intruder = contests()[room]?.intruders[id];
  if (!intruder || !isRemembered(intruder)) return undefined;
  return intruder;
}

function isIntruder(creep: AnyCreep, room: string, loiterers: Map<string, Loiterer>): boolean {
  const body = bodyOfHostile(creep);
  if (isWarlike(body)) return true;
  // Outside our own rooms, other players have as much right to mine and reserve as we have.
  if (!mayAttack(creep.owner.username, room) || isNeighbours(room)) return false;
  if (knownIntruder(room, creep.id) || hasLiving(body, CLAIM)) return true;
  return hasLoitered(creep, room, loiterers);
}

/** The intruder as it is in this tick. */
function sightingOf(creep: AnyCreep, room: string, hasHealer: boolean): Intruder {
  const parts = bodyOfHostile(creep).filter(({ hits }) => hasHealer || hits > 0);
  const dies = Game.time + (creep.ticksToLive ?? CREEP_LIFE_TIME);
  const sighting: Intruder = { body: packBody(parts), tile: tileOf(creep.pos), seen: Game.time, dies };
  if (parts.some(({ type }) => FIGHTING_PARTS.includes(type))) sighting.fights = true;
  if (!mayAttack(creep.owner.username, room)) sighting.isSpared = true;
  return sighting;
}

/** Stores a sighting, and tells whether the intruder is new, has come back, or its `isSpared` has changed. */
function noteSighting(room: string, id: string, sighting: Intruder): boolean {
  const known = knownIntruder(room, id);
  const contest = contests()[room];
  if (known && contest) contest.intruders[id] = sighting;
  else contestIn(room).intruders[id] = sighting;
  if (known?.fights !== sighting.fights || known?.isSpared !== sighting.isSpared) noteChange(room);
  if (!known) return true;
  const isBack = known.isAway === true && Game.time - known.seen > LOITER_TICKS;
  sighting.returns = known.returns;
  if (isBack) sighting.returns = (known.returns ?? 0) + 1;
  return isBack || known.isSpared !== sighting.isSpared;
}

/** Notes the room's intruders, and tells whether there is a new one. */
function noteIntruders(room: Room, loiterers: Map<string, Loiterer>): boolean {
  const { name } = room;
  const hasHealer = hostileCreepsIn(room).some(creep => hasLiving(bodyOfHostile(creep), HEAL));
  let hasNews = false;
  for (const creep of hostileCreepsIn(room)) {
    if (!isIntruder(creep, name, loiterers)) continue;
    if (noteSighting(name, creep.id, sightingOf(creep, name, hasHealer))) hasNews = true;
  }
  return hasNews;
}

/** An intruder that vanishes out of reach of the exits, or leaves a tombstone, is dead in every room's record. */
function noteAbsences(room: Room): void {
  const graves = room.find(FIND_TOMBSTONES).map(({ creep }) => creep.id as string);
  for (const [id, intruder] of intrudersOf(room.name)) {
    if (intruder.seen === Game.time || intruder.isAway) continue;
    intruder.isAway = true;
    const hasVanished = intruder.seen === Game.time - 1 && rangeToEdge(intruder.tile) > 1;
    if (hasVanished || graves.includes(id)) noteDeath(id);
  }
}

export function noteDeath(id: string): void {
  for (const [room, contest] of Object.entries(contests())) {
    if (contest?.intruders[id]?.fights) noteChange(room);
    delete contest?.intruders[id];
  }
}

function noteLosses(room: string, { ours }: Watch): void {
  const dead = ours.filter(([unit, worth]) => worth > 0 && !(unit.name in Game.creeps));
  for (const [{ memory }, worth] of dead) {
    const contest = contestIn(room);
    contest.lost += worth;
    if (memory.role === 'guard') contest.lostGuards += worth;
  }
}

/** NPC invaders come to every remote alike, so what they kill is no reason to prefer another. */
function atRiskIn(room: string): Watch['ours'] {
  if (!wasRaidedByPlayer(room)) return [];
  const units = unitsByRoom().get(room) ?? [];
  return units.map(unit => [unit, unit.upkeep * (ticksToLive(unit) - 1)]);
}

/** Tells whether there is a new intruder. */
function watch(name: string): boolean {
  const room = Game.rooms[name] as Room | undefined;
  const last = watches.get(name);
  if (last?.time === Game.time) return false;
  if (last) noteLosses(name, last);
  watches.delete(name);
  if (!room) return false;
  if (room.controller?.owner || intelOf(name)?.keepers) return false;
  const loiterers = last?.loiterers ?? new Map<string, Loiterer>();
  const hasNews = noteIntruders(room, loiterers);
  if (isContested(name)) noteAbsences(room);
  if (hostileCreepsIn(room).length > 0) watches.set(name, { time: Game.time, ours: atRiskIn(name), loiterers });
  return hasNews;
}

function hasVisitors(name: string): boolean {
  const room = Game.rooms[name] as Room | undefined;
  return room !== undefined && foreignCreepsIn(room).length > 0;
}

/** Call it in each tick, with the rooms that a colony could work and those that it does. */
export function watchRooms(colony: Colony, around: Iterable<string>, worked: readonly string[]): void {
  const all = contests();
  for (const name of around) {
    const isFollowed = name in all || watches.has(name);
    if (!isFollowed && !hasVisitors(name)) continue;
    const hasNews = watch(name);
    // In a room that we have left, raiders stay only because no guard is sent.
    if (!worked.includes(name)) continue;
    if (hasNews) colony.events.add('hostiles');
    if (isRaided(name) && wasRaidedByPlayer(name)) contestIn(name).closed++;
  }
}
