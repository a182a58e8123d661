// What an attack can cost, in energy.
import _ from 'lodash';
import { sumBy } from '../util/lists';

export interface Asset {
  value: number;
  /** The asset's hits, and those of a rampart over it. */
  hits: number;
}

/** What an attacker with this much damage to deal destroys, taking the most value for each hit first. */
export function destroyedBy<T extends Asset>(damage: number, assets: readonly T[]): T[] {
  let left = damage;
  return _.sortBy([...assets], ({ value, hits }) => hits / value).filter(({ hits }) => {
    if (hits > left) return false;
    left -= hits;
    return true;
  });
}

export const totalValue = (assets: readonly Asset[]): number => sumBy(assets, ({ value }) => value);
