import { range } from '../grid/tile';
import { isWithin, near, travel } from '../movement/travel';
import { isSafeAt } from '../threat/field';
import { minBy } from '../util/lists';
import { type Stock, spaceOf, stockOf, stocksIn, take } from '../world/energy';
import type { Unit } from '../world/units';
import { type Colony, canReach } from './colony';

/** Ticks of walking that a full load is worth, against an empty one. */
const FULL_LOAD_TICKS = 30;

/** Takes energy from the best place at home for it, near and plentiful. False if there is none. */
export function fetchEnergy(unit: Unit, colony: Colony): boolean {
  const stocks = [...stocksIn(colony.name), ...(colony.storage ? [stockOf(colony.storage)] : [])];
  const from = unit.room === colony.name ? unit.tile : colony.heart.tile;
  const cost = ({ tile, amount }: Stock): number =>
    amount > 0 && canReach(colony, tile) && isSafeAt(colony.name, tile)
      ? range(from, tile) - FULL_LOAD_TICKS * Math.min(1, amount / spaceOf(unit))
      : Infinity;
  const stock = minBy(stocks, cost);
  if (!stock) return false;
  if (isWithin(unit, stock, 1)) take(unit, stock);
  else travel(unit, near(stock));
  return true;
}
