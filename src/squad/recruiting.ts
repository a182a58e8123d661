// Each missing member is asked of the colony that would have it at the rally soonest.
import { type Colony, workingColonies } from '../colony/colony';
import { AUXILIARY, commission } from '../colony/commissions';
import { storedIn } from '../colony/economy';
import { PRIORITY } from '../colony/priority';
import { ROOM_SIZE } from '../grid/tile';
import { type Parts, costOf, spawnTimeOf } from '../rules/body';
import type { Boosts } from '../rules/boosts';
import { paceOf } from '../rules/composition';
import { isUnderCurfew } from '../threat/curfew';
import { minBy, sumBy } from '../util/lists';
import { roomsApart } from '../world/atlas';
import { REACH } from './assessment';

/** Ways between rooms wind, and are this much longer than the map shows. */
const WINDING = 1.5;

/** `missing` is each one's place in the squad, and its body. */
export function recruitFor(
  post: string,
  home: string,
  missing: readonly [slot: number, parts: Parts][],
  boosts?: Boosts,
): void {
  const queued = new Map<Colony, number>();
  for (const [slot, parts] of missing) {
    const colony = minBy(workingColonies(), other => {
      const { name, room, spawns } = other;
      const distance = roomsApart(name, home);
      const canPay =
        costOf(parts) <= room.energyCapacityAvailable && (name === home || storedIn(other) >= costOf(parts));
      if (distance > (boosts ? 0 : REACH) || !canPay || isUnderCurfew(name)) return Infinity;
      const backlog = sumBy(spawns, ({ spawning }) => spawning?.remainingTime ?? 0) + (queued.get(other) ?? 0);
      return backlog / spawns.length + distance * ROOM_SIZE * WINDING * paceOf([parts]);
    });
    if (!colony) continue;
    queued.set(colony, (queued.get(colony) ?? 0) + spawnTimeOf(parts));
    commission(colony, {
      priority: PRIORITY.squad,
      parts,
      memory: { role: AUXILIARY, post, task: String(slot), boosts },
    });
  }
}
