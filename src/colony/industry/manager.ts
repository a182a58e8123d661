import { canAfford } from '../../runtime/budget';
import { prune } from '../../runtime/memory';
import { setting } from '../../runtime/settings';
import { every } from '../../runtime/tick';
import { energyOf } from '../../world/energy';
import { ownStructures } from '../../world/structures';
import type { Colony } from '../colony';
import { batches } from './bench';
import { products, reviewFactory, runFactory } from './factory';
import { reviewLabs, runReactions } from './labs';

/** A batch lasts for hundreds of ticks, and the factory is stocked for several runs. */
const REVIEW_PERIOD = 40;

/** Turns power into the account's power level, for as long as the steward brings it. */
function processPower({ room }: Colony): void {
  for (const spawn of ownStructures(room, STRUCTURE_POWER_SPAWN))
    if (setting('power') && spawn.store.power > 0 && energyOf(spawn) >= POWER_SPAWN_ENERGY_RATIO) spawn.processPower();
}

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
