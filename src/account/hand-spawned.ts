// Leaves the creeps that the player spawns by hand to the player.
import { takeoverTime } from '../colony/inherited';
import { log } from '../runtime/journal';
import { allUnits, hasOwnName, setManual } from '../world/units';

/** A creep that is being spawned unasked is the player's. One that was there before Picket is put to work. */
export function noticeHandSpawned(): void {
  for (const unit of allUnits()) {
    if (!unit.spawning) continue;
    const { name, memory } = unit;
    const isKnown = memory.role || memory.unloads || memory.isManual;
    if (isKnown || hasOwnName(unit) || takeoverTime() === undefined) continue;
    memory.isManual = true;
    setManual(name, true);
    log(
      'waiting',
      `${name} was spawned by hand, and is left to you. To put it to work: bot.take(${JSON.stringify(name)}, false)`,
    );
  }
}
