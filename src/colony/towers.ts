import { type Tile, range, rangeToEdge, tileOf } from '../grid/tile';
import { damageTaken, healPower } from '../rules/power';
import { towerDamage } from '../rules/tower';
import { minBy, sumBy } from '../util/lists';
import { energyOf } from '../world/energy';
import { enemiesIn } from '../world/hostiles';
import { ownStructures } from '../world/structures';
import { allUnits } from '../world/units';
import type { Colony } from './colony';
import { book } from './ledger';

/** A new rampart has one hit, and decay would take it before a builder came. */
const FRAGILE_HITS = RAMPART_DECAY_AMOUNT * 3;

/** Often enough to reach a new rampart well before its first decay. */
const RAMPART_CHECK_PERIOD = 5;

function healingAt(tile: Tile, enemies: readonly Creep[]): number {
  return sumBy(enemies, ({ pos, body }) => {
    // A healer two tiles off steps in; one a little farther heals from range.
    const distance = range(tileOf(pos), tile);
    return distance > 4 ? 0 : healPower(body) * (distance > 2 ? RANGED_HEAL_POWER / HEAL_POWER : 1);
  });
}

function ticksToKill(enemy: Creep, guns: readonly Tile[], enemies: readonly Creep[]): number {
  const tile = tileOf(enemy.pos);
  const damage = damageTaken(
    enemy.body,
    sumBy(guns, gun => towerDamage(range(gun, tile))),
  );
  const net = damage - healingAt(tile, enemies);
  return net > 0 ? Math.ceil(enemy.hits / net) : Infinity;
}

/** Only one that can be healed gains by stepping out of the room, so only that one must die before it gets there. */
function canEscape(enemy: Creep, ticks: number, enemies: readonly Creep[]): boolean {
  return ticks > 1 + rangeToEdge(tileOf(enemy.pos)) && enemies.some(({ body }) => healPower(body) > 0);
}

/** The enemy that dies soonest under all our fire, or none: a shot that is healed away only drains the towers. */
function chooseTarget(enemies: readonly Creep[], guns: readonly Tile[]): Creep | undefined {
  return minBy(enemies, enemy => {
    const ticks = ticksToKill(enemy, guns, enemies);
    return canEscape(enemy, ticks, enemies) ? Infinity : ticks;
  });
}

export function runTowers(colony: Colony): void {
  const { room, name } = colony;
  const enemies = enemiesIn(room);
  if (enemies.length === 0 && Game.time % RAMPART_CHECK_PERIOD !== 0) return;
  const towers = ownStructures(room, STRUCTURE_TOWER).filter(tower => energyOf(tower) >= TOWER_ENERGY_COST);
  if (towers.length === 0) return;

  const target = chooseTarget(
    enemies,
    towers.map(({ pos }) => tileOf(pos)),
  );
  if (target) {
    for (const tower of towers) tower.attack(target);
    return book(colony, 'towers', towers.length * TOWER_ENERGY_COST);
  }
  const hurt = allUnits().filter(({ room: at, creep }) => at === name && creep.hits < creep.hitsMax);
  const fragile = ownStructures(room, STRUCTURE_RAMPART).filter(({ hits }) => hits < FRAGILE_HITS);
  for (const tower of towers) {
    const rampart = fragile.pop();
    const unit = rampart ? undefined : hurt.pop();
    if (rampart) tower.repair(rampart);
    else if (unit) tower.heal(unit.creep);
    if (rampart ?? unit) book(colony, 'towers', TOWER_ENERGY_COST);
  }
}
