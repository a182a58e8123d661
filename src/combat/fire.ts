// The fire that a squad could come under on each tile of a room, and how much of it the squad can bear.
import _ from 'lodash';
import { blocking, type Costs, isSwamp, terrainCosts } from '../grid/costs';
import { reachOf } from '../grid/danger';
import { neighbours, type Tile, TILE_COUNT, tilesInRange } from '../grid/tile';
import { boostsOn } from '../rules/boosts';
import { paceOf } from '../rules/composition';
import { hasLiving, meleePower, rangedPower } from '../rules/damage';
import { bearable } from '../rules/endurance';
import { type Fighter, fighterFrom } from '../rules/fight';
import { RANGED_REACH } from '../rules/ranges';
import { isObstacle } from '../rules/structures';
import { volleyAt } from '../rules/tower';
import { HeapTable } from '../runtime/state/heap';
import { perTickBy } from '../runtime/tick';
import { threatsIn } from '../threat/tracker';
import { terrainOf } from '../world/ground/terrain';
import { isKeeper } from '../world/hostiles';
import { type Base, baseIn } from '../world/intel/bases';
import { tilesUnder } from '../world/place';
import { allStructures, structureAt } from '../world/structures';
import type { Unit } from '../world/units';
import { fighterOf, type Hostile, hostilesIn } from './fighters';

/** For each tile, the damage a tick. */
export type Fire = Float32Array;

/** Ticks added to a step of retreat: one for its intent, and one for an attack that was not foreseen. */
export const RETREAT_MARGIN = 2;

/** A squad is slow to leave a swamp, so there it reckons with hostiles that are this many steps farther off. */
const SWAMP_STEPS = 2;

/** The fire of each set of towers, by their tiles. */
const volleys = new HeapTable<string, Fire>({ most: 8 });

export function volleysOf(towers: readonly Tile[]): Fire {
  return volleys.ensure(towers.join(), () => new Float32Array(TILE_COUNT).map((_zero, tile) => volleyAt(towers, tile)));
}

/** A tower that is empty now may be filled in the next tick, so all count while the base has energy. */
export const towerFireIn = perTickBy((room: string): Fire => {
  const { towers, towerPower = 1, energy } = baseIn(room);
  const isLoaded = energy >= TOWER_CAPACITY || threatsIn(room).some(({ kind }) => kind === 'tower');
  return volleysOf(isLoaded ? towers : []).map(damage => damage * towerPower);
});

/** Where hostiles can walk in a room of theirs, which includes its ramparts. */
const hostileGroundIn = perTickBy((room: Room): Costs =>
  blocking(
    terrainCosts(terrainOf(room.name)),
    tilesUnder(allStructures(room).filter(({ structureType }) => isObstacle(structureType))),
  ),
);

/** The steps that a hostile can take in so many ticks. */
function stepsOf({ creep, body }: Hostile, ticks: number): number {
  if (!hasLiving(body, MOVE) || isKeeper(creep)) return 0;
  const isTired = 'fatigue' in creep && creep.fatigue > 0;
  return isTired ? ticks - 1 : ticks;
}

export const paceOfSquad = (members: readonly Unit[]): number =>
  Math.max(1, ...members.map(({ parts, creep }) => paceOf([parts], boostsOn(creep.body))));

/** The melee hostiles that could strike one tile, and the tiles that they could do it from. */
interface Melee {
  blows: number[];
  origins: Set<Tile>;
}

/** The tiles that a hostile could walk to while the squad is near, and what it could hit from each. */
interface Reach {
  /** For each of those tiles, the steps to it. */
  origins: Iterable<[origin: Tile, steps: number]>;
  /** Whether a hostile that has walked so many steps could hit a tile before the squad has left it. */
  isInTime: (steps: number, tile: Tile) => boolean;
}

function reachOfHostile(hostile: Hostile, room: Room, pace: number): Reach {
  const terrain = terrainOf(room.name);
  const usualSteps = stepsOf(hostile, pace);
  return {
    origins: reachOf(hostileGroundIn(room), hostile.tile, 0, stepsOf(hostile, pace + SWAMP_STEPS)),
    isInTime: (steps, tile) => steps <= usualSteps || isSwamp(terrain, tile),
  };
}

function addShot(fire: Fire, shot: number, { origins, isInTime }: Reach): void {
  const shotAt = new Set<Tile>();
  for (const [origin, steps] of origins) {
    for (const tile of tilesInRange(origin, RANGED_REACH)) if (isInTime(steps, tile)) shotAt.add(tile);
  }
  for (const tile of shotAt) fire[tile] += shot;
}

function meleeAt(melees: Map<Tile, Melee>, tile: Tile): Melee {
  const melee = melees.get(tile) ?? { blows: [], origins: new Set() };
  melees.set(tile, melee);
  return melee;
}

/** A defender is taken to keep to its ramparts until it has left them. */
function addBlow(melees: Map<Tile, Melee>, hostile: Hostile, room: Room, { origins, isInTime }: Reach): void {
  const keepsToRamparts = hostile.cover > 0;
  const struck = new Set<Melee>();
  for (const [origin, steps] of origins) {
    if (keepsToRamparts && !structureAt(room, STRUCTURE_RAMPART, origin)) continue;
    for (const tile of neighbours(origin)) {
      if (!isInTime(steps, tile)) continue;
      const melee = meleeAt(melees, tile);
      melee.origins.add(origin);
      struck.add(melee);
    }
  }
  const blow = meleePower(hostile.body);
  for (const { blows } of struck) blows.push(blow);
}

/** Only as many hostiles strike in melee as there are tiles to strike from, and those are taken to be the strongest. */
const damageOf = ({ blows, origins }: Melee): number => _.sum(blows.sort((a, b) => b - a).slice(0, origins.size));

/** What could land on each tile before the squad, having stepped there, could step off it again. */
function fireAround(members: readonly Unit[]): Fire {
  const { room } = members[0].creep;
  const pace = paceOfSquad(members);
  const fire = towerFireIn(room.name).slice();
  const melees = new Map<Tile, Melee>();
  for (const hostile of hostilesIn(room)) {
    const blow = meleePower(hostile.body);
    const shot = rangedPower(hostile.body);
    if (blow + shot === 0) continue;
    const reach = reachOfHostile(hostile, room, pace);
    if (shot > 0) addShot(fire, shot, reach);
    if (blow > 0) addBlow(melees, hostile, room, reach);
  }
  for (const [tile, melee] of melees) fire[tile] += damageOf(melee);
  return fire;
}

export const unhurt = ({ creep, tile }: Unit): Fighter => fighterFrom(creep.body, tile);

/** The most fire that leaves the squad time to step away. Pass `unhurt` as `fighter` to ignore its wounds. */
function limitOf(members: readonly Unit[], fighter = fighterOf): number {
  const [{ room, tile }] = members;
  return bearable(members.map(fighter), {
    ticks: paceOfSquad(members) + RETREAT_MARGIN,
    afterwards: towerFireIn(room)[tile],
  });
}

/** The tiles that are too hot for the squad, each with the damage beyond what it bears. */
export function hotTiles(members: readonly Unit[], fighter = fighterOf): Map<Tile, number> {
  const hot = new Map<Tile, number>();
  if (threatsIn(members[0].room).length === 0) return hot;
  const limit = limitOf(members, fighter);
  fireAround(members).forEach((damage, tile) => {
    if (damage > limit) hot.set(tile, damage - limit);
  });
  return hot;
}

export const towersOfBase = ({ towers, ammunition, energy, blocks, towerPower }: Base): Fighter[] =>
  towers.map(tile => ({
    tile,
    body: [],
    hits: TOWER_HITS,
    hitsMax: TOWER_HITS,
    cover: (blocks.get(tile) ?? TOWER_HITS) - TOWER_HITS,
    ammunition: (ammunition + energy) / towers.length,
    power: towerPower,
  }));
