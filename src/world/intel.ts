// What we last saw of each room near us.
import _ from 'lodash';
import { type Tile, tileOf } from '../grid/tile';
import { hasLiving } from '../rules/power';
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { bodyOfEnemy, enemiesIn, isAlly, isInvader, isKeeper, packEnemy } from './hostiles';
import { tilesUnder } from './place';
import { structures } from './structures';

export interface Landing {
  tile: Tile;
  landTime: number;
}

/** Each raider's body, packed. */
export type Band = string[];

export interface Intel {
  seen: number;
  sources: Tile[];
  controller?: Tile;
  mineral?: [type: MineralConstant, tile: Tile];
  /** Another player, who owns it. */
  owner?: string;
  /** Another player or the invaders, who reserve it. */
  reserver?: string;
  /** When the reservation ends, ours or theirs. */
  reservedUntil?: number;
  keepers?: true;
  /** Until then a squad of ours is killing them. */
  wardedUntil?: number;
  core?: true;
  /** A scout found no way in, as behind novice walls. */
  sealed?: true;
  nukes?: Landing[];
  /** Armed enemies have been here, and it is left alone until `until`. */
  raid?: {
    until: number;
    /** Raids by players that have followed one another. */
    count: number;
    /** They are all NPC invaders, who never come back. */
    isNpc?: true;
    /** Those who were there when we last looked. */
    band?: Band;
  };
}

/** At about a hundred bytes each. Those within four exits of a colony are 41. */
const ROOMS_KEPT = { least: 100, perColony: 45 };

/** Scouts go round a colony more often than this, so what is older is of no colony's concern. */
const INTEL_LIFETIME = 15_000;

/** Sources and owners change slowly; raiders are looked for on every tick. */
const SURVEY_PERIOD = 50;

/** A player's first raid closes a room for this long, and each one that follows for twice as long as the last. */
const RAID_PAUSE = 300;
const LONGEST_PAUSE = 10_000;

const records = section<Intel>('intel');

/** When each room last became better or worse to work in or to cross. */
const changedAt = new Map<string, number>();

const noteChange = (room: string): unknown => changedAt.set(room, Game.time);

export const hasChangedSince = (room: string, time: number): boolean => (changedAt.get(room) ?? -Infinity) >= time;

/** A record that has been damaged counts as none. */
export function intelOf(room: string): Intel | undefined {
  const intel = records()[room];
  return Array.isArray(intel?.sources) ? intel : undefined;
}

/** The other player, or the invaders, who own or reserve it. */
export const holderOf = (room: string): string | undefined => intelOf(room)?.owner ?? intelOf(room)?.reserver;

export const knownRooms = (): string[] => Object.keys(records());

export const isAvoided = (room: string): boolean => setting('avoided').includes(room);

export const isWarded = (room: string): boolean => (intelOf(room)?.wardedUntil ?? 0) > Game.time;

export const isRaided = (room: string): boolean => (intelOf(room)?.raid?.until ?? 0) > Game.time;

export const bandIn = (room: string): Band | undefined => (isRaided(room) ? intelOf(room)?.raid?.band : undefined);

/** Towers, keepers or raiders would kill a worker there. */
export function isHarmful(room: string): boolean {
  const intel = intelOf(room);
  if (isAvoided(room)) return true;
  return !!intel && (!!intel.keepers || (!!intel.owner && !isAlly(intel.owner)) || isRaided(room));
}

export const hasOnlyKeepers = (room: string): boolean =>
  !!intelOf(room)?.keepers && !intelOf(room)?.core && !isRaided(room);

const ownName = (): string | undefined =>
  Object.values(Game.spawns)[0]?.owner.username ?? Object.values(Game.creeps)[0]?.owner.username;

const mineralOf = ({ mineralType, pos }: Mineral): Intel['mineral'] => [mineralType, tileOf(pos)];

function survey(room: Room, last: Intel | undefined): Intel {
  const { controller } = room;
  const reservation = controller?.reservation;
  const nukes = room
    .find(FIND_NUKES)
    .map(({ pos, timeToLand }) => ({ tile: tileOf(pos), landTime: Game.time + timeToLand }));
  return {
    seen: Game.time,
    sources: last?.sources.length ? last.sources : tilesUnder(room.find(FIND_SOURCES)),
    controller: controller && tileOf(controller.pos),
    mineral: last?.mineral ?? room.find(FIND_MINERALS).map(mineralOf)[0],
    wardedUntil: isWarded(room.name) ? last?.wardedUntil : undefined,
    owner: controller?.my ? undefined : controller?.owner?.username,
    reserver: reservation && reservation.username !== ownName() ? reservation.username : undefined,
    reservedUntil: reservation && Game.time + reservation.ticksToEnd,
    keepers: structures(room, STRUCTURE_KEEPER_LAIR).length > 0 || undefined,
    core: structures(room, STRUCTURE_INVADER_CORE).length > 0 || undefined,
    nukes: nukes.length > 0 ? nukes : undefined,
    raid: last?.raid && Game.time < last.raid.until + LONGEST_PAUSE ? last.raid : undefined,
  };
}

const isArmed = (creep: AnyCreep): boolean => [ATTACK, RANGED_ATTACK].some(type => hasLiving(bodyOfEnemy(creep), type));

/** NPC invaders close a room for as long as they live. A player may be back, and so closes it for longer each time. */
function raidAfter(raid: Intel['raid'], enemies: readonly AnyCreep[]): Intel['raid'] {
  const isOn = raid !== undefined && raid.until > Game.time;
  const count = raid?.count ?? 0;
  const raiders = enemies.filter(isArmed);
  if (isOn && enemies.every(enemy => bodyOfEnemy(enemy).every(({ type }) => type === MOVE)))
    return { until: raid.isNpc ? Game.time : raid.until, count };
  if (raiders.length === 0) return raid;
  const band = enemies.map(packEnemy).filter(Boolean);
  if (!raiders.every(isInvader)) {
    const raids = isOn && !raid.isNpc ? count : count + 1;
    return { until: Game.time + Math.min(LONGEST_PAUSE, RAID_PAUSE * 2 ** (raids - 1)), count: raids, band };
  }
  if (isOn) return { ...raid, band };
  const life = Math.max(...raiders.map(({ ticksToLive }) => ticksToLive ?? CREEP_LIFE_TIME));
  return { until: Game.time + life, count, isNpc: true, band };
}

function watchForRaid(room: Room, intel: Intel): void {
  const enemies = intel.keepers ? enemiesIn(room).filter(enemy => !isKeeper(enemy)) : enemiesIn(room);
  if ((enemies.length === 0 && !intel.raid?.band) || room.controller?.my) return;
  const state = (): string => `${isRaided(room.name)} ${bandIn(room.name)?.length}`;
  const before = state();
  intel.raid = raidAfter(intel.raid, enemies);
  if (state() !== before) noteChange(room.name);
}

const standing = (intel: Intel | undefined): string =>
  intel ? [intel.owner, intel.reserver, intel.core, intel.keepers, intel.sealed].join() : '';

export function observe(): void {
  const all = records();
  for (const name in Game.rooms) {
    let intel = intelOf(name);
    if (!intel || intel.sealed || Game.time - intel.seen >= SURVEY_PERIOD) {
      const before = standing(intel);
      intel = all[name] = survey(Game.rooms[name], intel);
      if (standing(intel) !== before) noteChange(name);
    }
    watchForRaid(Game.rooms[name], intel);
  }
}

export function markWarded(room: string, ticks: number): void {
  const intel = intelOf(room);
  if (!isWarded(room)) noteChange(room);
  if (intel) intel.wardedUntil = Game.time + ticks;
}

/** Our own, which is fired after the room was surveyed. */
export function noteNuke(room: string, landing: Landing): void {
  const intel = intelOf(room);
  if (intel) intel.nukes = [...(intel.nukes ?? []), landing];
}

export function markSealed(room: string): void {
  records()[room] = { sources: [], ...intelOf(room), seen: Game.time, sealed: true };
  noteChange(room);
}

/** Keeps the rooms that are nearest to our own, and of those the latest seen. */
export function forgetFarRooms(homes: readonly string[]): void {
  prune(records(), ({ seen }) => Game.time - seen < INTEL_LIFETIME);
  for (const room of changedAt.keys()) if (!intelOf(room)) changedAt.delete(room);
  const names = Object.keys(records());
  const most = Math.max(ROOMS_KEPT.least, ROOMS_KEPT.perColony * homes.length);
  if (names.length <= most) return;
  const distance = (room: string): number => Math.min(...homes.map(home => Game.map.getRoomLinearDistance(home, room)));
  const age = (room: string): number => Game.time - (intelOf(room)?.seen ?? 0);
  const kept = new Set(_.sortByAll(names, [distance, age]).slice(0, most));
  prune(records(), (_intel, room) => kept.has(room));
}
