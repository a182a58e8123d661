// What `screeps-bot-picket/sim` exports.
import { canHostEngine, relaunch } from '../engine/process';

export { INVADER, KEEPER, type RoomObject } from '../engine/objects';
export { Recorder } from '../replay/recorder';
export { replayWriter } from '../replay/write';
export { type Modules, readModules } from '../world/modules';
export type { Player } from '../world/player';
export type { Room } from '../world/room';
export { World, type WorldOptions } from '../world/world';

/**
 * Call it first. If this process cannot host the engine, it installs the server, runs the same script in a process that
 * can, and exits with that script's code.
 */
export async function hostEngine(): Promise<void> {
  if (!canHostEngine()) process.exit(await relaunch());
}
