// Turns a full bucket into a pixel, while no work lacks CPU and no fight is on or near.
import { isUnderAttack } from '../colony/attack';
import { allColonies, type Colony } from '../colony/colony';
import { hostilesComing } from '../colony/warnings';
import { allOrders } from '../combat/orders';
import { isShortOfCpu } from '../mission/cpu-price';
import { accountTask } from '../mission/mission';
import { notePixel } from '../runtime/cpu/bucket';
import { accepted } from '../runtime/intents';
import { setting } from '../runtime/settings/settings';
import { saveBeforeActing } from '../runtime/state/parsed-memory';
import { ticksToLanding } from '../threat/nukes';

/** The bucket takes about this long to climb back to where all work runs. */
const RECOVERY_TICKS = 1000;

function isThreatened(colony: Colony): boolean {
  if (isUnderAttack(colony)) return true;
  return hostilesComing(colony).length > 0 || ticksToLanding(colony.name) < RECOVERY_TICKS;
}

/** A pixel takes the whole bucket, which is what a fight is paid from. Only the official servers have them. */
function generatePixel(): void {
  const cpu: Partial<CPU> = Game.cpu;
  if (!setting('pixels') || setting('paused')) return;
  if (!cpu.generatePixel || Game.cpu.bucket < PIXEL_CPU_COST) return;
  const isAtWar = allOrders().some(([, { kind }]) => kind === 'attack');
  if (isAtWar || allColonies().some(isThreatened)) return;
  // While work is paused for CPU, none is spare, however full the bucket is.
  if (isShortOfCpu()) return;
  notePixel();
  saveBeforeActing();
  accepted('generatePixel', {}, cpu.generatePixel());
}

/** The bucket gains little in this time. */
const PERIOD = 30;

export const pixels = accountTask('pixels', PERIOD, generatePixel);
