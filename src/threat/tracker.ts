// The threats in each room that we can see, read once a tick.
import { type Costs, type Terrain, terrainCosts } from '../grid/costs';
import { range, type Tile, TILE_COUNT, tileOf } from '../grid/tile';
import { accountState, HeapTable, stateFor } from '../runtime/state/heap';
import { perTick } from '../runtime/tick';
import { minBy } from '../util/lists';
import { terrainOf } from '../world/ground/terrain';
import { wallsOf } from '../world/ground/walls';
import { foreignCreepsIn, hostileCreepsIn, isKeeper, isProtected } from '../world/hostiles';
import { isAlly } from '../world/intel/diplomacy';
import { intelOf, isAnyNukeKnown } from '../world/intel/intel';
import type { Intel } from '../world/intel/record';
import type { Place } from '../world/place';
import { energyOf } from '../world/stocks';
import { structures } from '../world/structures';
import { nukesIn } from './nukes';
import { type Threat, type ThreatKind, threatOfLair, threatOfNuke, threatOfTower, threatsOfCreep } from './threat';

const tracked = perTick(() => new Map<string, Threat[]>());

/** Where each hostile stands, and where it stood last tick. */
const positions = accountState(() => ({ now: new Map<string, Tile>(), last: new Map<string, Tile>() }));

/** A hostile that is back within this many ticks is no newcomer. */
export const LULL = 300;

/** When each hostile was first seen in a room of ours. */
const firstSeen = new HeapTable<string, number>({ ticks: LULL + 1 });

function isAtItsSource(creep: AnyCreep, room: Room): boolean {
  if (!isKeeper(creep)) return false;
  return [...room.find(FIND_SOURCES), ...room.find(FIND_MINERALS)].some(({ pos }) => creep.pos.isNearTo(pos));
}

const NONE: Threat[] = [];

/** Towers work only in a room that has an owner or a core. */
const mayHaveHostileTowers = (intel: Intel | undefined): boolean => !!intel?.owner || !!intel?.core;

function mayHaveFixedThreats(room: string): boolean {
  const intel = intelOf(room);
  return !!intel?.keepers || mayHaveHostileTowers(intel);
}

const openGroundOf = stateFor<Terrain, Costs>(terrain => terrainCosts(terrain));

/** Each hostile's threats, with what they were worked out from. */
const known = new HeapTable<string, { key: number; ground: Costs; threats: Threat[] }>({
  isLive: id => Game.getObjectById(id as Id<Creep>) !== null,
});

/** A hostile that has neither moved nor been hurt has the same threats as before, and so the danger field stays too. */
function threatsOf(creep: AnyCreep, room: Room, ground: Costs): Threat[] {
  const from = positions.last.get(creep.id);
  // The hits, the tile and the last tile, in one number.
  const key = (creep.hits * TILE_COUNT + tileOf(creep.pos)) * (TILE_COUNT + 1) + (from ?? TILE_COUNT);
  const last = known.get(creep.id);
  if (last?.key === key && last.ground === ground) return last.threats;
  const threats = threatsOfCreep(creep, ground, from, isAtItsSource(creep, room));
  known.set(creep.id, { key, ground, threats });
  return threats;
}

function notePositions(room: Room): void {
  for (const { id, pos } of hostileCreepsIn(room)) {
    positions.now.set(id, tileOf(pos));
    if (room.controller?.my) firstSeen.set(id, firstSeen.get(id) ?? Game.time);
  }
}

function hostileGroundIn(room: Room): Costs {
  if (room.controller?.my) return wallsOf(room).hostileGround;
  return openGroundOf(terrainOf(room.name));
}

/** A keeper in a room of ours does not count as a hostile, but it is a threat. */
function keepersAtHome(room: Room): AnyCreep[] {
  if (!room.controller?.my || !intelOf(room.name)?.keepers) return [];
  return foreignCreepsIn(room).filter(isKeeper);
}

const isHostileTower = (tower: StructureTower): boolean => !tower.my && !isAlly(tower.owner.username);

function loadedHostileTowersIn(room: Room): StructureTower[] {
  if (room.controller?.my || !mayHaveHostileTowers(intelOf(room.name))) return [];
  return structures(room, STRUCTURE_TOWER).filter(tower => isHostileTower(tower) && energyOf(tower) > 0);
}

function readThreats(room: Room): Threat[] {
  const { name } = room;
  const isPeaceful = foreignCreepsIn(room).length === 0 && !mayHaveFixedThreats(name);
  if (isPeaceful && !isAnyNukeKnown()) return NONE;
  notePositions(room);
  const nukes = nukesIn(name).map(({ tile, landTime }) => threatOfNuke(tile, landTime - Game.time));
  const hostileCreeps = hostileCreepsIn(room);
  if (hostileCreeps.length === 0 && !mayHaveFixedThreats(name)) return nukes;
  if (isProtected(room)) return nukes;

  const ground = hostileGroundIn(room);
  return [
    ...[...hostileCreeps, ...keepersAtHome(room)].flatMap(creep => threatsOf(creep, room, ground)),
    ...loadedHostileTowersIn(room).map(threatOfTower),
    ...structures(room, STRUCTURE_KEEPER_LAIR).flatMap(lair => threatOfLair(lair, ground)),
    ...nukes,
  ];
}

export function trackThreats(): void {
  positions.last = positions.now;
  positions.now = new Map<string, Tile>();
  for (const name in Game.rooms) {
    const threats = readThreats(Game.rooms[name]);
    if (threats.length > 0) tracked().set(name, threats);
  }
}

export const threatsIn = (room: string): readonly Threat[] => tracked().get(room) ?? NONE;

/** These are no attack: a nuke is no creep to fight, and keepers stay where they are. */
const NO_ATTACK: readonly ThreatKind[] = ['nuke', 'keeper', 'lair'];

const isAttack = ({ kind }: Threat): boolean => !NO_ATTACK.includes(kind);

/** The threats that an attack brings. */
export const attackThreatsIn = (room: string): Threat[] => threatsIn(room).filter(isAttack);

export const wasHereLastTick = (hostile: string): boolean => positions.last.has(hostile);

export const isNewcomer = (hostile: string): boolean => firstSeen.get(hostile) === Game.time;

export const isStanding = (hostile: string): boolean => positions.last.get(hostile) === positions.now.get(hostile);

/** The closest of the threats that can hurt a creep. */
export function closestThreatTo({ room, tile }: Place): Threat | undefined {
  return minBy(threatsIn(room), threat => {
    if (!threat.hurts.includes('creeps')) return Infinity;
    return range(threat.tile, tile);
  });
}
