// A structure that should hold a certain amount asks for what it lacks, and offers what it has too much of.
import { canReach, type Colony } from '../colony/colony';
import { tileOf } from '../grid/tile';
import { amountOf, listOf, type Resources } from '../rules/resources';
import { spaceFor } from '../world/stocks';
import { type Entry, offerAt, requestAt } from './entries';

export interface StockLevel {
  holder: Id<AnyStoreStructure>;
  resource: ResourceConstant;
  priority: number;
  /** The amount that the holder should have. */
  amount: number;
  /** The holder is filled below `least`, and emptied above `most`. Between the two, no trip is worth making. */
  least: number;
  most: number;
  /** The holder's surplus may be dropped if nothing has space for it. */
  mayDrop?: boolean;
}

/** Stock levels for every resource that a holder has or should have. `slack` is the difference that can wait. */
export function levelsOf(
  holder: AnyStoreStructure,
  wanted: Resources,
  priority: number,
  slack: (resource: ResourceConstant) => number = () => 0,
): StockLevel[] {
  const resources = new Set([...listOf(holder.store), ...listOf(wanted)].map(([resource]) => resource));
  return [...resources].map(resource => {
    const amount = amountOf(wanted, resource);
    let margin = 0;
    if (amount > 0) margin = slack(resource);
    return {
      holder: holder.id,
      resource,
      priority,
      amount,
      least: Math.min(amount, Math.max(1, amount - margin)),
      most: amount + margin,
    };
  });
}

/** What is lacking comes before what is in surplus. A holder asks only for what it has space for. */
export function entriesFor(levels: readonly StockLevel[], colony: Colony): Entry[] {
  const offers: Entry[] = [];
  const requests: Entry[] = [];
  for (const { holder: id, resource, priority, amount, least, most, mayDrop } of levels) {
    const holder = Game.getObjectById(id);
    if (!holder) continue;
    const held = amountOf(holder.store, resource);
    if (held >= least && held <= most) continue;
    if (!canReach(colony, tileOf(holder.pos))) continue;
    if (held > most) offers.push({ ...offerAt(holder, resource, priority, held - amount), mayDrop });
    const lacking = Math.min(amount - held, spaceFor(holder, resource));
    if (lacking > 0) requests.push({ ...requestAt(holder, resource, priority, lacking), fetch: 'stores' });
  }
  return [...requests, ...offers];
}
