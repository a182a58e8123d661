// A colony whose goods have to leave stores that are about to be lost. `trade/evacuating.ts` decides that.
import { TEXTS } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import type { Colony } from './colony';

/** For each such colony, the ids of those stores. */
export const evacuations = table('evacuations', { keyedBy: 'colony', shape: TEXTS });

export const isEvacuating = ({ name }: Pick<Colony, 'name'>): boolean => evacuations()[name] !== undefined;

export function isCondemned(structure: Structure | undefined): boolean {
  if (!structure) return false;
  const ids = evacuations()[structure.pos.roomName];
  return ids !== undefined && ids.includes(structure.id);
}

/** Whether a lab or a factory holds on to its goods, because the main store that would take them is to be lost. */
export const isHaven = ({ store }: Colony, structure: Structure): boolean =>
  isCondemned(store) && !isCondemned(structure);

/** The terminal keeps this much energy to the end: for sending, and for the spawns and towers. */
export const WORKING_ENERGY = 10_000;
