// What the matches in the remotes share: finding the rooms that the bot mines, and measuring what it gets from them.
import _ from 'lodash';
import type { RoomObject } from '../engine/objects';
import { groundAt, type Position, rangeBetween } from '../geometry/terrain';
import { exitsOn, onSide, OPPOSITE, roomBeyond, type Side, SIDES } from '../geometry/world-map';
import { entrancesOf } from '../rival/partner';
import type { Room } from '../world/room';
import type { Arena } from './match';

/** Ticks for which the bot is watched before the trick: long enough for a hauler to show each path. */
export const WATCHING_TICKS = 100;

/** Watches the bot from tick to tick. */
export class Takings {
  /** Energy mined outside the bot's own room, and energy carried into that room. */
  mined = 0;
  hauled = 0;
  /** The bot's creeps that died wounded. */
  killed = 0;
  /** The rooms in which the bot has mined, other than its own. */
  readonly remotes = new Set<string>();
  /** Where the bot's workers have been. */
  readonly trodden: RoomObject[] = [];
  private creeps: RoomObject[] = [];
  private sources: RoomObject[] = [];

  constructor(private readonly arena: Arena) {}

  /** Plays until `done`, for `ticks` at most, and returns the ticks that it took. */
  async play(ticks: number, done = (): boolean => false): Promise<number> {
    let played = 0;
    for (; played < ticks && !done(); played++) {
      await this.arena.world.step();
      this.count();
    }
    return played;
  }

  private count(): void {
    const { world, player } = this.arena;
    const creeps = player.find({ type: 'creep' });
    const rooms = _.uniq(creeps.map(({ room }) => room));
    const sources = world.find({ type: 'source', room: { $in: rooms } });
    this.countKilledAndHauled(creeps);
    for (const source of sources) this.countMined(source, creeps);
    this.trodden.push(...creeps.filter(creep => hasPart(creep, 'carry') || hasPart(creep, 'work')));
    this.creeps = creeps;
    this.sources = sources;
  }

  private countKilledAndHauled(creeps: readonly RoomObject[]): void {
    const home = this.arena.room.name;
    for (const before of this.creeps) {
      const now = creeps.find(({ _id }) => _id === before._id);
      const wasWounded = Number(before.hits) < Number(before.hitsMax);
      if (!now && wasWounded) this.killed++;
      const hasComeHome = now?.room === home && before.room !== home;
      if (hasComeHome) this.hauled += now.store?.energy ?? 0;
    }
  }

  private countMined(source: RoomObject, creeps: readonly RoomObject[]): void {
    if (source.room === this.arena.room.name) return;
    const before = this.sources.find(({ _id }) => _id === source._id);
    const drawn = Number(before?.energy ?? source.energy) - Number(source.energy);
    if (drawn <= 0 || drawn > MOST_HARVEST) return;
    if (!creeps.some(creep => canHarvest(creep, source))) return;
    this.mined += drawn;
    this.remotes.add(source.room);
  }
}

/** A larger fall in a source's energy is no harvest: its room's reservation has ended. */
const MOST_HARVEST = 50;

const hasPart = ({ body = [] }: RoomObject, part: string): boolean =>
  (body as { type: string }[]).some(({ type }) => type === part);

function canHarvest(creep: RoomObject, source: RoomObject): boolean {
  const isBeside = creep.room === source.room && rangeBetween(creep, source) <= 1;
  return isBeside && hasPart(creep, 'work');
}

/** Time for a young base to place its remotes' roads and containers, a few at a time. */
export const FINISHING_TICKS = 400;

/** Finishes the bot's sites as they appear. While it builds in a remote, there is no energy left to haul from there. */
export async function finishRemotes({ world, player }: Arena): Promise<void> {
  for (let tick = 0; tick < FINISHING_TICKS; tick++) {
    await world.step();
    for (const name of new Set(player.find({ type: 'constructionSite' }).map(({ room }) => room)))
      world.room(name).finishSites();
  }
}

/** The bot at peace: its remotes, where it walks, and what it mines there and hauls home in a tick. */
interface Peace {
  remotes: Room[];
  trodden: RoomObject[];
  rate: number;
  hauledRate: number;
}

export async function watchPeace(arena: Arena, ticks = WATCHING_TICKS): Promise<Peace> {
  const takings = new Takings(arena);
  await takings.play(ticks);
  if (takings.remotes.size === 0) throw new Error(`The bot mines no remote of ${arena.room.name}`);
  const remotes = [...takings.remotes].map(name => arena.world.room(name));
  return { remotes, trodden: takings.trodden, rate: takings.mined / ticks, hauledRate: takings.hauled / ticks };
}

/** The range from a tile to the nearest place in its room where a worker has been. */
function gapTo(trodden: readonly RoomObject[], { name }: Room, at: Position): number {
  let least = Infinity;
  for (const step of trodden) {
    if (step.room === name) least = Math.min(least, rangeBetween(step, at));
  }
  return least;
}

/** The entrance that is farthest from where the bot's workers walk. */
export const farEntranceOf = (room: Room, trodden: readonly RoomObject[]): Position =>
  _.max(entrancesOf(room), at => gapTo(trodden, room, at));

export interface Crossing {
  side: Side;
  /** The room beyond, and two neighbouring tiles in it that are one straight step from the border. */
  beyond: Room;
  tiles: Position[];
}

interface RatedCrossing extends Crossing {
  /** The range to the nearest place, on either side, where a worker has been. */
  gap: number;
}

function crossingsOn(arena: Arena, room: Room, side: Side, trodden: readonly RoomObject[]): RatedCrossing[] {
  const exits = exitsOn(room.terrain, side);
  if (exits.length === 0) return [];
  const beyond = arena.world.room(roomBeyond(room.name, side));
  if (beyond.name === arena.room.name) return [];
  if (beyond.find({ type: 'keeperLair' }).length > 0) return [];
  const tileBeyond = (along: number): Position => onSide(OPPOSITE[side], along, 1);
  const toPlain = exits.filter(along => groundAt(beyond.terrain, tileBeyond(along)) === 'plain');
  const twoWide = toPlain.filter(along => toPlain.includes(along + 1));
  return twoWide.map(along => {
    const tiles = [tileBeyond(along), tileBeyond(along + 1)];
    const gap = Math.min(gapTo(trodden, room, onSide(side, along)), gapTo(trodden, beyond, tiles[0]));
    return { side, beyond, tiles, gap };
  });
}

/** The place for a pair to hop into the room that is farthest from where the bot's workers walk on either side. */
export function farCrossingOf(arena: Arena, room: Room, trodden: readonly RoomObject[]): Crossing {
  const crossings = SIDES.flatMap(side => crossingsOn(arena, room, side, trodden));
  if (crossings.length === 0) throw new Error(`${room.name} has no exit for a pair to hop in at`);
  return _.max(crossings, ({ gap }) => gap);
}
