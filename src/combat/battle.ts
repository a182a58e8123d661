// What a colony's towers fire at in this tick. The defence chooses it, and every team in the room fires with them.
import type { Colony } from '../colony/colony';
import { perTick } from '../runtime/tick';
import type { Hostile } from './fighters';

export interface Battle {
  /** The hostile that dies if all towers and defenders fire at it. */
  target?: Hostile;
  /** The others that would, for the towers that the target leaves nothing to do. */
  nextTargets?: Hostile[];
  /** One shot at this hostile draws the healers away from a better target. */
  decoy?: Hostile;
}

const NO_BATTLE: Battle = {};

const battles = perTick(() => new Map<Colony, Battle>());

export function setBattle(colony: Colony, battle: Battle): void {
  battles().set(colony, battle);
}

export const battleOf = (colony: Colony): Battle => battles().get(colony) ?? NO_BATTLE;
