// What we last saw of each room near us.
import _ from 'lodash';
import { type Tile, tileOf } from '../grid/tile';
import { prune, section } from '../runtime/memory';

import { enemiesIn, isAlly } from './hostiles';
import { structures } from './structures';

export interface Intel {
  seen: number;
  sources: Tile[];
  controller?: Tile;
  /** Another player, who owns it. */
  owner?: string;
  /** Another player or the invaders, who reserve it. */
  reserver?: string;
  /** When the reservation ends, ours or theirs. */
  reservedUntil?: number;
  keepers?: true;
  core?: true;
  /** A scout found no way in, as behind novice walls. */
  sealed?: true;
  /** Armed enemies have been here, and it is left alone until `until`. */
  raid?: { until: number; count: number };
}

/** Five colonies' surroundings, at about a hundred bytes each. */
const ROOMS_KEPT = 100;

/** Sources and owners change slowly; raiders are looked for on every tick. */
const SURVEY_PERIOD = 50;

/** A player's first raid closes a room for this long, and each one that follows for twice as long as the last. */
const RAID_PAUSE = 300;
const LONGEST_PAUSE = 10_000;

const records = section<Intel>('intel');

let revision = 0;

/** Changes whenever a room becomes better or worse to work in or to cross. */
export const intelRevision = (): number => revision;

export const intelOf = (room: string): Intel | undefined => records()[room] ?? undefined;

export const isRaided = (room: string): boolean => (intelOf(room)?.raid?.until ?? 0) > Game.time;

/** Towers, keepers or raiders would kill a worker there. */
export function isHarmful(room: string): boolean {
  const intel = intelOf(room);
  return !!intel && (!!intel.keepers || (!!intel.owner && !isAlly(intel.owner)) || isRaided(room));
}

const ownName = (): string | undefined =>
  Object.values(Game.spawns)[0]?.owner.username ?? Object.values(Game.creeps)[0]?.owner.username;

function survey(room: Room, last: Intel | undefined): Intel {
  const { controller } = room;
  const reservation = controller?.reservation;
  return {
    seen: Game.time,
    sources: last?.sources.length ? last.sources : room.find(FIND_SOURCES).map(({ pos }) => tileOf(pos)),
    controller: controller && tileOf(controller.pos),
    owner: controller?.my ? undefined : controller?.owner?.username,
    reserver: reservation && reservation.username !== ownName() ? reservation.username : undefined,
    reservedUntil: reservation && Game.time + reservation.ticksToEnd,
    keepers: structures(room, STRUCTURE_KEEPER_LAIR).length > 0 || undefined,
    core: structures(room, STRUCTURE_INVADER_CORE).length > 0 || undefined,
    raid: last?.raid && Game.time < last.raid.until + LONGEST_PAUSE ? last.raid : undefined,
  };
}

const isArmed = ({ body }: Creep): boolean => body.some(({ type }) => type === ATTACK || type === RANGED_ATTACK);

function watchForRaid(room: Room, intel: Intel): void {
  const raiders = room.controller?.my || intel.keepers ? [] : enemiesIn(room).filter(isArmed);
  const { raid } = intel;
  const isOn = raid !== undefined && raid.until > Game.time;
  if (raiders.length === 0) {
    // NPC invaders, which count for nothing, do not come back once they are gone.
    if (!isOn || raid.count > 0) return;
    intel.raid = undefined;
  } else if (raiders.every(({ owner }) => owner.username === 'Invader')) {
    if (isOn) return;
    intel.raid = {
      until: Game.time + Math.max(...raiders.map(({ ticksToLive }) => ticksToLive ?? 0)),
      count: raid?.count ?? 0,
    };
  } else {
    const count = Math.max(1, (raid?.count ?? 0) + Number(!isOn));
    intel.raid = { until: Game.time + Math.min(LONGEST_PAUSE, RAID_PAUSE * 2 ** (count - 1)), count };
    if (isOn) return;
  }
  revision++;
}

const standing = (intel: Intel | undefined): string =>
  intel ? [intel.owner, intel.reserver, intel.core, intel.keepers, intel.sealed].join() : '';

export function observe(): void {
  const all = records();
  for (const name in Game.rooms) {
    let intel = all[name];
    if (!intel || intel.sealed || Game.time - intel.seen >= SURVEY_PERIOD) {
      const before = standing(intel);
      intel = all[name] = survey(Game.rooms[name], intel ?? undefined);
      if (standing(intel) !== before) revision++;
    }
    watchForRaid(Game.rooms[name], intel);
  }
}

export function markSealed(room: string): void {
  records()[room] = { sources: [], ...intelOf(room), seen: Game.time, sealed: true };
  revision++;
}

/** Keeps the rooms that are nearest to our own, and of those the latest seen. */
export function forgetFarRooms(homes: readonly string[]): void {
  const names = Object.keys(records());
  if (names.length <= ROOMS_KEPT) return;
  const distance = (room: string): number =>
    Math.min(...homes.map(home => Game.map.getRoomLinearDistance(home, room)), 99);
  const age = (room: string): number => Game.time - (intelOf(room)?.seen ?? 0);
  const kept = new Set(_.sortByAll(names, [distance, age]).slice(0, ROOMS_KEPT));
  prune(records(), (_intel, room) => kept.has(room));
}
