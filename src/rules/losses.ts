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
  const destroyed: T[] = [];
  let left = damage;
  for (const asset of _.sortBy([...assets], ({ value, hits }) => hits / value)) {
    if (asset.hits > left) continue;
    left -= asset.hits;
    destroyed.push(asset);
  }
  return destroyed;
}

export const totalValue = (assets: readonly Asset[]): number => sumBy(assets, ({ value }) => value);
