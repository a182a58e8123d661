// The part of a colony's defence that needs no creeps. It runs before any mission, which reads its target and breach.
import { hasIntruders } from '../colony/attack';
import type { Colony } from '../colony/colony';
import { safely } from '../runtime/errors';
import { every } from '../runtime/tick';
import { foreignCreepsIn } from '../world/hostiles';
import { noteSiege, soundAlarm } from './alarm';
import { placeSecondLine, trackBreach } from './barriers/breach';
import { placeNukeRamparts } from './barriers/nuke-ramparts';
import { repairFromCover } from './barriers/outer-ramparts';
import { hasOpenRamparts, tendRamparts } from './barriers/public-ramparts';
import { lureInvaders } from './defenders/lure';
import { warnOfNukes } from './nuke-warnings';
import { recordLosses } from './safe-mode/losses';
import { chooseTarget } from './targeting';
import { runTowers } from './towers';

/** A nuke flies for 50,000 ticks, so its ramparts' sites can wait this long. */
const NUKE_RAMPART_PERIOD = 50;

/**
 * In peace, towers only heal a hurt creep or repair a new rampart, and neither needs to be checked more often. Keep
 * the periods of the steps below multiples of this one.
 */
const PEACE_PERIOD = 5;

function isAtPeace(colony: Colony): boolean {
  if (foreignCreepsIn(colony.room).length > 0) return false;
  return !hasOpenRamparts(colony) && !hasIntruders(colony);
}

/** Each step has its own error boundary, so that one failure does not stop the others. */
export function defend(colony: Colony): void {
  if (!every(PEACE_PERIOD) && isAtPeace(colony)) return;
  safely('alarm', () => soundAlarm(colony));
  safely('nukes', () => warnOfNukes(colony));
  safely('ramparts', () => tendRamparts(colony));
  safely('breach', () => trackBreach(colony));
  safely('target', () => chooseTarget(colony));
  safely('siege', () => noteSiege(colony));
  safely('towers', () => runTowers(colony));
  safely('outer ramparts', () => repairFromCover(colony));
  safely('lure', () => lureInvaders(colony));
  safely('losses', () => recordLosses(colony));
  safely('second line', () => placeSecondLine(colony));
  if (every(NUKE_RAMPART_PERIOD)) safely('nuke ramparts', () => placeNukeRamparts(colony));
}
