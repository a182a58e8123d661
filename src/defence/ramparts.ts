import type { Colony } from '../colony/colony';
import { accepted } from '../runtime/intents';
import { log } from '../runtime/log';
import { every } from '../runtime/tick';
import { hostileCreepsIn } from '../world/hostiles';
import { ownStructures } from '../world/structures';

/** In peace a rampart that has been opened is noticed within this many ticks. */
const PEACE_PERIOD = 20;

/** A public rampart lets in hostiles as well as allies. */
export function closeRamparts({ name, room }: Colony): void {
  if (hostileCreepsIn(room).length === 0 && !every(PEACE_PERIOD)) return;
  const open = ownStructures(room, STRUCTURE_RAMPART).filter(({ isPublic }) => isPublic);
  // The typings leave out the code that the game answers with.
  for (const rampart of open) accepted('setPublic', rampart, rampart.setPublic(false) ?? OK);
  if (open.length > 0) log(`${name}: closing the public ramparts (${open.length}), which let hostiles in.`);
}
