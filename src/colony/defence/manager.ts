import { guard } from '../../runtime/errors';
import { every } from '../../runtime/tick';
import type { Colony } from '../colony';
import { soundAlarm } from './alarm';
import { placeSecondLine } from './breach';
import { considerSafeMode } from './safe-mode';
import { placeShields } from './shields';
import { runTowers } from './towers';

/** A nuke flies for 50,000 ticks. */
const SHIELD_PERIOD = 50;

/** No part's failure may keep another from acting. */
export function defend(colony: Colony): void {
  guard('alarm', () => soundAlarm(colony));
  guard('towers', () => runTowers(colony));
  guard('safe mode', () => considerSafeMode(colony));
  guard('second line', () => placeSecondLine(colony));
  if (every(SHIELD_PERIOD)) guard('shields', () => placeShields(colony));
}
