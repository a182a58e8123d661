import { range, type Tile } from '../grid/tile';
import { sumBy } from '../util/lists';

/** The share of a tower's full power that is left at a range. */
function towerFalloff(range: number): number {
  const beyond = Math.min(Math.max(range, TOWER_OPTIMAL_RANGE), TOWER_FALLOFF_RANGE) - TOWER_OPTIMAL_RANGE;
  return 1 - (TOWER_FALLOFF * beyond) / (TOWER_FALLOFF_RANGE - TOWER_OPTIMAL_RANGE);
}

export const towerDamage = (range: number): number => Math.round(TOWER_POWER_ATTACK * towerFalloff(range));

export const towerHealing = (range: number): number => Math.round(TOWER_POWER_HEAL * towerFalloff(range));

export const towerRepair = (range: number): number => Math.round(TOWER_POWER_REPAIR * towerFalloff(range));

/** The damage of all these towers together on a tile. */
export const volleyAt = (towers: readonly Tile[], tile: Tile): number =>
  sumBy(towers, tower => towerDamage(range(tower, tile)));

/** What operators' powers multiply a tower's effect by. */
export function towerPower(effects: readonly RoomObjectEffect[] = []): number {
  let power = 1;
  for (const effect of effects) {
    const isOnTower = effect.effect === PWR_OPERATE_TOWER || effect.effect === PWR_DISRUPT_TOWER;
    if (isOnTower) power *= POWER_INFO[effect.effect as PWR_OPERATE_TOWER].effect[effect.level - 1];
  }
  return power;
}
