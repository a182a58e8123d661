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
import { sumBy } from '../../util/lists';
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
const CONTEST = v.object({ lost: NUMBER, closed: NUMBER, time: NUMBER, intruders: tableOf(INTRUDER) });
type Contest = v.InferOutput<typeof CONTEST>;

/** Running sums that fade by 1/e in a creep's lifetime, so that each is about what the last lifetime has cost. */
interface Toll {
  /** The energy in creeps of ours that were killed. */
  lost: number;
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

/** For each room with hostiles: the tick of the last look, our creeps then, and the unarmed hostiles under suspicion. */
const watches = new HeapTable<
  string,
  { time: number; ours: [Unit, worth: number][]; loiterers: Map<string, Loiterer> }
>({ ticks: CROSSING_TICKS });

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
  const { lost = 0, closed = 0, time = Game.time } = contests()[room] ?? {};
  const fading = Math.exp((time - Game.time) / CREEP_LIFE_TIME);
  return { lost: lost * fading, closed: closed * fading };
}

export const isContested = (room: string): boolean => room in contests();

function contestIn(room: string): Contest {
  const intruders = Object.fromEntries(intrudersOf(room));
  return (contests()[room] = { ...tollOf(room), time: Game.time, intruders });
}

/** Whether an unarmed hostile stands in a worker's way, or is at a source, the controller or a road. */
function isMeddling(creep: AnyCreep, room: string, from: Tile | undefined): boolean {
  const { sources = [], controller } = intelOf(room) ?? {};
  const tile = tileOf(creep.pos);
  const isStanding = from === tile && !('fatigue' in creep && creep.fatigue > 0);
  if (isStanding && (unitsByRoom().get(room) ?? []).some(unit => range(unit.tile, tile) <= 1)) return true;
  const isAtWork = isStanding && bodyOfHostile(creep).some(({ type }) => type !== MOVE);
  const isNear = (place: Tile | undefined): boolean => place !== undefined && range(place, tile) <= MEDDLING_RANGE;
  return isAtWork || [...sources, controller].some(isNear);
}

/** Notes the room's intruders, and tells whether there is a new one. */
function noteIntruders(room: Room, loiterers: Map<string, Loiterer>): boolean {
  const { name } = room;
  const hasHealer = hostileCreepsIn(room).some(creep => hasLiving(bodyOfHostile(creep), HEAL));
  let hasNews = false;
  for (const creep of hostileCreepsIn(room)) {
    const [body, tile] = [bodyOfHostile(creep), tileOf(creep.pos)];
    const known = contests()[name]?.intruders[creep.id];
    // Outside our own rooms, other players have as much right to mine and reserve as we have.
    const isSpared = !mayAttack(creep.owner.username, name) || undefined;
    if (!isWarlike(body) && (isSpared || isNeighbours(name))) continue;
    if (!known && !isWarlike(body) && !hasLiving(body, CLAIM)) {
      const last = loiterers.get(creep.id);
      const ticks = Math.max(0, (last?.ticks ?? 0) + (isMeddling(creep, name, last?.tile) ? 1 : -SUSPICION_FADING));
      const came = last?.seen === Game.time - 1 ? last.came : Game.time;
      loiterers.set(creep.id, { tile, ticks, came, seen: Game.time });
      const hasStayed = Game.time - came > CROSSING_TICKS && body.some(({ type }) => type !== MOVE);
      // A power creep has no body to forecast a fight with.
      if ((ticks < LOITER_TICKS && !hasStayed) || body.length === 0) continue;
    }
    const parts = hasHealer ? body : body.filter(({ hits }) => hits > 0);
    const fights = parts.some(({ type }) => FIGHTING_PARTS.includes(type)) || undefined;
    const dies = Game.time + (creep.ticksToLive ?? CREEP_LIFE_TIME);
    const { intruders } = (known && contests()[name]) ?? contestIn(name);
    const isBack = !!known?.isAway && Game.time - known.seen > LOITER_TICKS;
    const returns = isBack ? (known.returns ?? 0) + 1 : known?.returns;
    intruders[creep.id] = { body: packBody(parts), fights, isSpared, tile, seen: Game.time, dies, returns };
    hasNews ||= !known || isBack || known.isSpared !== isSpared;
    if (known?.fights !== fights || known?.isSpared !== isSpared) noteChange(name);
  }
  return hasNews;
}

/** An intruder that vanishes out of reach of the exits, or leaves a tombstone, is dead in every room's record. */
function noteAbsences(room: Room): void {
  const graves = room.find(FIND_TOMBSTONES).map(({ creep }) => creep.id as string);
  for (const [id, intruder] of intrudersOf(room.name)) {
    if (intruder.seen === Game.time || intruder.isAway) continue;
    intruder.isAway = true;
    if (graves.includes(id) || (intruder.seen === Game.time - 1 && rangeToEdge(intruder.tile) > 1)) noteDeath(id);
  }
}

export function noteDeath(id: string): void {
  for (const [room, contest] of Object.entries(contests())) {
    if (contest?.intruders[id]?.fights) noteChange(room);
    delete contest?.intruders[id];
  }
}

/** Tells whether there is a new intruder. */
function watch(name: string): boolean {
  const room = Game.rooms[name] as Room | undefined;
  const last = watches.get(name);
  if (last?.time === Game.time) return false;
  const lost = sumBy(last?.ours ?? [], ([unit, worth]) => (unit.name in Game.creeps ? 0 : worth));
  if (lost > 0) contestIn(name).lost += lost;
  watches.delete(name);
  if (!room || room.controller?.owner || intelOf(name)?.keepers) return false;
  const loiterers = last?.loiterers ?? new Map<string, Loiterer>();
  const hasNews = noteIntruders(room, loiterers);
  if (isContested(name)) noteAbsences(room);
  if (hostileCreepsIn(room).length === 0) return hasNews;
  // NPC invaders come to every remote alike, so what they kill is no reason to prefer another.
  const atRisk = wasRaidedByPlayer(name) ? (unitsByRoom().get(name) ?? []) : [];
  const ours = atRisk.map((unit): [Unit, number] => [unit, unit.upkeep * (ticksToLive(unit) - 1)]);
  watches.set(name, { time: Game.time, ours, loiterers });
  return hasNews;
}

/** Call it in each tick, with the rooms that a colony could work and those that it does. */
export function watchRooms(colony: Colony, around: Iterable<string>, worked: readonly string[]): void {
  const all = contests();
  for (const name of around) {
    const room = Game.rooms[name] as Room | undefined;
    if (!(name in all) && !watches.has(name) && (!room || foreignCreepsIn(room).length === 0)) continue;
    if (watch(name) && worked.includes(name)) colony.events.add('hostiles');
    // In a room that we have left, raiders stay only because no guard is sent.
    if (worked.includes(name) && isRaided(name) && wasRaidedByPlayer(name)) contestIn(name).closed++;
  }
}
