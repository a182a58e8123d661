import { canAfford } from '../../runtime/budget';
import { prune } from '../../runtime/memory';
import { every } from '../../runtime/tick';
import type { Colony } from '../colony';
import { products, reviewFactory, runFactory } from './factory';
import { processPower } from './hub';
import { batches, reviewLabs, runReactions } from './labs';

/** A batch lasts for hundreds of ticks, and the factory is stocked for several runs. */
const REVIEW_PERIOD = 40;

export function runIndustry(colony: Colony): void {
  if (CONTROLLER_STRUCTURES.lab[colony.controller.level] === 0 || !canAfford('routine')) return;
  if (every(REVIEW_PERIOD)) {
    reviewLabs(colony);
    reviewFactory(colony);
  }
  runReactions(colony);
  runFactory(colony);
  processPower(colony);
}

export function forgetIndustryExcept(rooms: readonly string[]): void {
  prune(batches(), (_batch, room) => rooms.includes(room));
  prune(products(), (_product, room) => rooms.includes(room));
}
