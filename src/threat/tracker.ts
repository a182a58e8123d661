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
import type { Place } from '../world/place';
import { energyOf } from '../world/stocks';
import { structures } from '../world/structures';
import { nukesIn } from './nukes';
import { type Threat, threatOfLair, threatOfNuke, threatOfTower, threatsOfCreep } from './threat';

const tracked = perTick(() => new Map<string, Threat[]>());

/** Where each hostile stands, and where it stood last tick. */
const positions = accountState(() => ({ now: new Map<string, Tile>(), last: new Map<string, Tile>() }));

/** A hostile that is back within this many ticks is no newcomer. */
export const LULL = 300;

/** When each hostile was first seen in a room of ours. */
const firstSeen = new HeapTable<string, number>({ ticks: LULL + 1 });

function isAtItsSource(creep: AnyCreep, room: Room): boolean {
  return (
    isKeeper(creep) &&
    [...room.find(FIND_SOURCES), ...room.find(FIND_MINERALS)].some(({ pos }) => creep.pos.isNearTo(pos))
  );
}

const NONE: Threat[] = [];

/** Whether the room is without keepers, and without an owner or a core who could have towers. */
function hasNoFixedThreats(room: string): boolean {
  const intel = intelOf(room);
  return !intel?.keepers && !intel?.owner && !intel?.core;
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

function readThreats(room: Room): Threat[] {
  const { name, controller } = room;
  if (foreignCreepsIn(room).length === 0 && !isAnyNukeKnown() && hasNoFixedThreats(name)) return NONE;
  const nukes = nukesIn(name).map(({ tile, landTime }) => threatOfNuke(tile, landTime - Game.time));
  const hostileCreeps = hostileCreepsIn(room);
  const { keepers, owner, core } = intelOf(name) ?? {};
  for (const { id, pos } of hostileCreeps) {
    positions.now.set(id, tileOf(pos));
    if (controller?.my) firstSeen.set(id, firstSeen.get(id) ?? Game.time);
  }
  if ((hostileCreeps.length === 0 && !keepers && !owner && !core) || isProtected(room)) return nukes;

  const ground = controller?.my ? wallsOf(room).hostileGround : openGroundOf(terrainOf(name));
  const keepersAtHome = controller?.my && keepers ? foreignCreepsIn(room).filter(isKeeper) : [];
  const towers = structures(room, STRUCTURE_TOWER).filter(
    tower => !controller?.my && !tower.my && !isAlly(tower.owner.username) && energyOf(tower) > 0 && (owner ?? core),
  );
  return [
    ...[...hostileCreeps, ...keepersAtHome].flatMap(creep => threatsOf(creep, room, ground)),
    ...towers.map(threatOfTower),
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

/** The threats that an attack brings: a nuke is no creep to fight, and keepers stay where they are. */
export const attackThreatsIn = (room: string): Threat[] =>
  threatsIn(room).filter(({ kind }) => kind !== 'nuke' && kind !== 'keeper' && kind !== 'lair');

export const wasHereLastTick = (hostile: string): boolean => positions.last.has(hostile);

export const isNewcomer = (hostile: string): boolean => firstSeen.get(hostile) === Game.time;

export const isStanding = (hostile: string): boolean => positions.last.get(hostile) === positions.now.get(hostile);

/** The closest of the threats that can hurt a creep. */
export const closestThreatTo = ({ room, tile }: Place): Threat | undefined =>
  minBy(threatsIn(room), threat => (threat.hurts.includes('creeps') ? range(threat.tile, tile) : Infinity));
