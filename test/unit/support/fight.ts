import type * as Tracker from '../../../src/threat/tracker';
import { tick } from './game';
import { load } from './heap';

export const times = (count: number, ...parts: BodyPartConstant[]) =>
  parts.flatMap(part => Array<BodyPartConstant>(count).fill(part));

/** The next tick, in which the bot has looked at the threats. */
export function tickWithThreats() {
  tick();
  load<typeof Tracker>('threat/tracker').trackThreats();
}
