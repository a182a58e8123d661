import type { Rank } from '../runtime/budget';
import type { Unit } from '../world/units';
import type { Colony } from './colony';
import type { SpawnRequest } from './spawn-queue';

/** One kind of creep. To add one, write a file in `roles/` and list it in `roles/index.ts`. */
export interface Role {
  name: string;
  /** None is spawned while an enemy keeps the colony behind its wall. */
  worksOutside?: true;
  /** It decides for itself when it is too badly hurt to go on. */
  fights?: true;
  /** How soon it stops when CPU is short. */
  rank(colony: Colony): Rank;
  /** Whether a creep that we have no record of could do this work. */
  suits(unit: Unit): boolean;
  /** The next creep that the colony needs in this role. It changes nothing, since the status asks too. */
  request(colony: Colony): SpawnRequest | undefined;
  run(unit: Unit, colony: Colony): void;
}
