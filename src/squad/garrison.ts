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

/** The owner is taken to spend what it holds on defenders, with its best boosts, and the rest on repair. */
export function siegeOf(room: string, base: Base, { pathToRoom, path }: Route): Siege {
  const { blocks, towers, spawners, loot, level, towerPower = 1 } = base;
  const { core, sources = [] } = intelOf(room) ?? {};
  const hasSpawn = spawners.length > 0 && !core;
  const [defender, gunner] = [meleeDefender, rangedDefender].map(shape => largestBody(shape, capacityAt(level)));
  const standing = fightersFrom(base.hostileBodies);
  const armed = standing.filter(({ body }) => combatPower(body) > 0).length;
  const countOf = (parts: Parts): number =>
    hasSpawn ? Math.max(0, Math.min(MELEE_TILES - armed, Math.floor(base.energy / costOf(parts)))) : 0;
  const bought = (parts: Parts, use: Use): Fighter[] =>
    _.times(countOf(parts), i => recruit(parts, 0, boostFor(base, use, parts.attack ?? parts.ranged_attack, i)));
  const toBreak = new Set<Tile>([...path, ...towers, ...spawners, ...loot]);
  const wall = path.findIndex(tile => blocks.has(tile));
  const spare = base.energy - countOf(defender) * costOf(defender);
  // A repairer has as many WORK parts as a defender has weapons, and a boost makes its energy go further too.
  const { work } = boostFor(base, 'build', defender.attack);
  const byBoost = work ? BOOSTS.work[work as 'LH'].repair : 1;
  const guns = towersOfBase(base);
  return {
    towers: guns,
    garrison: [...standing, ...bought(defender, 'attack')],
    gunners: [...standing, ...bought(gunner, 'shoot')],
    breach: path[Math.max(0, wall - 1)],
    hottest: maxBy(path, tile => fireOf(guns, tile)) ?? path[0],
    hits: sumBy(toBreak, tile => blocks.get(tile) ?? 0),
    repair: {
      rate: towers.length * REPAIR.towerRate * towerPower + (defender.attack ?? 0) * REPAIR_POWER * byBoost,
      stored: hasSpawn ? spare * REPAIR.byCreep * byBoost + base.ammunition * REPAIR.byTower : 0,
      income: hasSpawn ? (sources.length * SOURCE_ENERGY_CAPACITY * REPAIR.byTower) / ENERGY_REGEN_TIME : 0,
    },
    hasFighters: hasSpawn || standing.length > 0,
    hasCore: !!core,
    isFortified: base.isFortified,
    hasSafeMode: base.hasSafeMode,
    life: CREEP_LIFE_TIME - SPAWNING_TICKS,
    steps: lengthOf([...pathToRoom, ...path.map(tile => ({ room, tile }))]),
  };
}
