import { range, tileOf } from '../grid/tile';
import { rangedPower, siegePower } from '../rules/power';
import { log } from '../runtime/log';
import { setting } from '../runtime/settings';
import { sumBy } from '../util/lists';
import { enemiesIn } from '../world/hostiles';
import { structureAt } from '../world/structures';
import type { Colony } from './colony';

/** It takes effect a tick after it is asked for, and more attackers may step in meanwhile. */
const WARNING_TICKS = 10;

function isFalling(spawn: StructureSpawn, enemies: readonly Creep[]): boolean {
  const tile = tileOf(spawn.pos);
  const damage = sumBy(enemies, ({ pos, body }) => {
    const distance = range(tileOf(pos), tile);
    return (distance <= 2 ? siegePower(body) : 0) + (distance <= 4 ? rangedPower(body) : 0);
  });
  const cover = structureAt(spawn.room, STRUCTURE_RAMPART, tile)?.hits ?? 0;
  return damage * WARNING_TICKS >= spawn.hits + cover;
}

/** The last resort: only when a spawn has a few ticks left. */
export function considerSafeMode({ name, room, controller, spawns }: Colony): void {
  const enemies = enemiesIn(room);
  if (enemies.length === 0 || controller.safeMode || !setting('safeMode')) return;
  if (spawns.some(spawn => isFalling(spawn, enemies)) && controller.activateSafeMode() === OK)
    log(`${name}: safe mode is on, because a spawn was about to fall.`);
}
