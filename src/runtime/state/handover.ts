// A room that is unclaimed only to be claimed again is nobody's for a tick. Its creeps and its state wait for it.
import { NUMBER } from './shapes';
import { table } from './tables';

/** Time for a claimer that was pushed aside to step back. */
const HANDOVER_TICKS = 10;

const handovers = table('handovers', { keyedBy: 'room', shape: NUMBER, isLive: until => Game.time < until });

export function beginHandover(room: string): void {
  handovers()[room] = Game.time + HANDOVER_TICKS;
}

export const isInHandover = (room: string): boolean => Game.time < (handovers()[room] ?? 0);
