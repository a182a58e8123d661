// What a base will put against an attack, judged by what its owner has there.
import _ from 'lodash';
import { towersOfBase } from '../combat/fire';
import type { Tile } from '../grid/tile';
import { costOf, largestBody, type Parts } from '../rules/body';
import { type Boosts, strongestBoostSet, type Use } from '../rules/boosts';
import { combatPower } from '../rules/damage';
import { type Fighter, fightersFrom, recruit } from '../rules/fight';
import { MELEE_TILES } from '../rules/guard';
import { meleeDefender } from '../rules/shapes';
import { fireOf, type Siege } from '../rules/siege-forecast';
import { maxBy, sumBy } from '../util/lists';
import { lengthOf } from '../world/ground/walking';
import type { Base } from '../world/intel/bases';
import { intelOf } from '../world/intel/intel';
import type { Route } from './route';

/** How much a squad's first member has aged when the last has spawned. */
export const SPAWNING_TICKS = 300;

/** Hits that a unit of energy puts back, and that a tower does in a tick at a wall's usual distance. */
const REPAIR = { byCreep: 100, byTower: 80, towerRate: 600 };

/** The most that a body may cost at an RCL. */
export const capacityAt = (level: number): number =>
  CONTROLLER_STRUCTURES.spawn[level] * SPAWN_ENERGY_CAPACITY +
  CONTROLLER_STRUCTURES.extension[level] * EXTENSION_ENERGY_CAPACITY[level];

const rangedDefender = (size: number): Parts => ({ ranged_attack: size, move: Math.ceil(size / 2) });

/** The strongest boost that the base has enough of, for the next body after so many `others`. */
const boostFor = ({ compounds = {} }: Base, use: Use, parts = 0, others = 0): Boosts =>
  strongestBoostSet([use], compounds, parts * (others + 1));

/** The defenders that a base can buy. */
interface Recruits {
  melee: Fighter[];
  ranged: Fighter[];
}

const meleeDefenderAt = ({ level }: Base): Parts => largestBody(meleeDefender, capacityAt(level));

/** The owner is taken to fill the places beside our squad with its largest defenders, with its best boosts. */
function recruitsOf(base: Base, standing: readonly Fighter[]): Recruits {
  const places = MELEE_TILES - standing.filter(({ body }) => combatPower(body) > 0).length;
  function buy(parts: Parts, use: Use): Fighter[] {
    const count = Math.max(0, Math.min(places, Math.floor(base.energy / costOf(parts))));
    const weapons = parts.attack ?? parts.ranged_attack;
    return _.times(count, i => recruit(parts, 0, boostFor(base, use, weapons, i)));
  }
  return {
    melee: buy(meleeDefenderAt(base), 'attack'),
    ranged: buy(largestBody(rangedDefender, capacityAt(base.level)), 'shoot'),
  };
}

const NO_RECRUITS: Recruits = { melee: [], ranged: [] };

/** What the base's best boost multiplies the repair of so many WORK parts by. It makes the energy go further too. */
function repairBoostOf(base: Base, parts: number): number {
  const { work } = boostFor(base, 'build', parts);
  if (!work) return 1;
  return BOOSTS.work[work as 'LH'].repair;
}

/** The owner is taken to spend on repair all that it does not spend on the `bought` defenders. */
function repairOf(room: string, base: Base, hasSpawn: boolean, bought: number): Siege['repair'] {
  const { towers, towerPower = 1 } = base;
  const defender = meleeDefenderAt(base);
  // A repairer has as many WORK parts as a defender has weapons.
  const work = defender.attack ?? 0;
  const byBoost = repairBoostOf(base, work);
  const rate = towers.length * REPAIR.towerRate * towerPower + work * REPAIR_POWER * byBoost;
  if (!hasSpawn) return { rate, stored: 0, income: 0 };
  const spare = base.energy - bought * costOf(defender);
  const sources = intelOf(room)?.sources.length ?? 0;
  return {
    rate,
    stored: spare * REPAIR.byCreep * byBoost + base.ammunition * REPAIR.byTower,
    income: (sources * SOURCE_ENERGY_CAPACITY * REPAIR.byTower) / ENERGY_REGEN_TIME,
  };
}

/**
 * The siege if the owner does no more than he has been seen to do. `repaired` is the most that he has repaired in a
 * tick. Until that is known, he is taken to use his towers.
 */
export function asShown(siege: Siege, repaired = siege.towers.length * REPAIR.towerRate): Siege {
  const rate = Math.min(siege.repair.rate, repaired);
  return { ...siege, gunners: [], repair: { ...siege.repair, rate } };
}

/** What a squad would meet on this route, as the forecast takes it. */
export function siegeOf(room: string, base: Base, { pathToRoom, path }: Route): Siege {
  const { blocks, towers, spawners, loot } = base;
  const hasCore = !!intelOf(room)?.core;
  const hasSpawn = spawners.length > 0 && !hasCore;
  const standing = fightersFrom(base.hostileBodies);
  const { melee, ranged } = hasSpawn ? recruitsOf(base, standing) : NO_RECRUITS;
  const toBreak = new Set<Tile>([...path, ...towers, ...spawners, ...loot]);
  const wall = path.findIndex(tile => blocks.has(tile));
  const guns = towersOfBase(base);
  return {
    towers: guns,
    garrison: [...standing, ...melee],
    gunners: [...standing, ...ranged],
    breach: path[Math.max(0, wall - 1)],
    hottest: maxBy(path, tile => fireOf(guns, tile)) ?? path[0],
    hits: sumBy(toBreak, tile => blocks.get(tile) ?? 0),
    repair: repairOf(room, base, hasSpawn, melee.length),
    hasFighters: hasSpawn || standing.length > 0,
    hasCore,
    isFortified: base.isFortified,
    hasSafeMode: base.hasSafeMode,
    life: CREEP_LIFE_TIME - SPAWNING_TICKS,
    steps: lengthOf([...pathToRoom, ...path.map(tile => ({ room, tile }))]),
  };
}
