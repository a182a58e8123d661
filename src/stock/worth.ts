// What energy is worth in each of its uses, beside one that goes into a controller below RCL 8.
import { type Colony, isStorageFull } from '../colony/colony';
import { energyOf } from '../world/stocks';
import { isWellOff, reserveOf } from './budget';
import { colonyFedBy } from './feeding';

export const WORTH_OF_ENERGY = {
  /** Each tick that a first spawn stands sooner is a tick more of the colony's whole income. */
  inFirstSpawn: 4,
  /** A wall below the height that the threat warrants protects all the rest. */
  inWeakWall: 2,
  /** Each RCL that a young colony gains sooner also brings its income sooner. */
  inYoungColony: 1.5,
  inController: 1,
  /** The terminal's fee takes the rest. */
  sentToColony: 0.8,
  /** It may pay for a siege, a new colony, power or a sale one day. */
  stored: 0.3,
  inStrongWall: 0.2,
};

/** With more in the storage, the space that is left is needed for goods. */
const MOST_STORED = 0.7 * STORAGE_CAPACITY;

/** What the best use that is left for a colony's energy is worth. */
export function worthOfEnergyIn(colony: Colony): number {
  const { controller, store } = colony;
  if (controller.level < 8 || !store || !isWellOff(colony)) return WORTH_OF_ENERGY.inController;
  if (colonyFedBy(colony)) return WORTH_OF_ENERGY.sentToColony;
  const hasSpace = energyOf(store) < Math.max(MOST_STORED, reserveOf(colony)) && !isStorageFull(colony);
  return hasSpace ? WORTH_OF_ENERGY.stored : WORTH_OF_ENERGY.inStrongWall;
}

/** Nothing is built that takes longer than this to pay back: a few days of a shard's time. */
const LONGEST_HORIZON = 50_000;

/** About what a colony puts into its controller in a tick, from RCL 3 on. */
const USUAL_UPGRADING = 50;

/** The ticks in which a road or a container has to pay back. One that took longer would delay the next RCL. */
export function horizonOf({ controller }: Colony): number {
  if (controller.level === 8) return LONGEST_HORIZON;
  return Math.min(LONGEST_HORIZON, CONTROLLER_LEVELS[controller.level] / USUAL_UPGRADING);
}
