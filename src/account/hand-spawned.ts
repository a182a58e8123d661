// Leaves the creeps that the player spawns by hand to the player.
import { takeoverTime } from '../colony/inherited';
import { log } from '../runtime/journal';
import { allUnits, hasOwnName, setManual, type Unit } from '../world/units';

/** Whether Picket has ordered the creep, or has already decided what to do with it. */
function isKnown(unit: Unit): boolean {
  const { role, unloads, isManual } = unit.memory;
  if (role || hasOwnName(unit)) return true;
  return unloads === true || isManual === true;
}

/** A creep that is being spawned unasked is the player's. One that was there before Picket is put to work. */
export function noticeHandSpawned(): void {
  for (const unit of allUnits()) {
    if (!unit.spawning) continue;
    const { name, memory } = unit;
    if (isKnown(unit) || takeoverTime() === undefined) continue;
    memory.isManual = true;
    setManual(name, true);
    log(
      'waiting',
      `${name} was spawned by hand, and is left to you. To put it to work: bot.take(${JSON.stringify(name)}, false)`,
    );
  }
}
