import type * as FirstStrike from '../../../src/threat/first-strike';
import type * as Tracker from '../../../src/threat/tracker';
import { addRoom, tick } from './game';
import { load } from './heap';

export const times = (count: number, ...parts: BodyPartConstant[]) =>
  parts.flatMap(part => Array<BodyPartConstant>(count).fill(part));

/** The next tick, in which the bot has looked at the threats. */
export function tickWithThreats() {
  tick();
  load<typeof Tracker>('threat/tracker').trackThreats();
}

/** A room in which the player Enemy is known to have struck first. */
export function addRoomWithFoe() {
  const room = addRoom();
  load<typeof FirstStrike>('threat/first-strike').noteFoe('Enemy');
  return room;
}
