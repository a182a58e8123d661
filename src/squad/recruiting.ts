// Each missing member is asked of the colony that would have it at the rally soonest.
import { type Colony, workingColonies } from '../colony/colony';
import { REACH } from '../combat/orders';
import { storedIn } from '../logistics/stores';
import type { SpawnRequest } from '../mission/mission';
import { isPausedByPlayer } from '../mission/pausing';
import { PRIORITY } from '../mission/spawning/priority';
import { inside } from '../movement/cached-paths';
import { ticksToReach } from '../movement/trips';
import { costOf, type Parts, spawnTimeOf } from '../rules/body';
import type { Boosts } from '../rules/boosts';
import { isInLockdown } from '../threat/lockdown';
import { minBy, sumBy } from '../util/lists';
import { roomsApart } from '../world/ground/world-map';

/** `missing` has each missing member's slot in the squad, and its body. */
export function recruitFor(
  room: string,
  home: string,
  missing: readonly [slot: number, parts: Parts][],
  boosts?: Boosts,
): SpawnRequest[] {
  const requests: SpawnRequest[] = [];
  const queued = new Map<Colony, number>();
  for (const [slot, parts] of missing) {
    const colony = minBy(workingColonies(), other => {
      const { name, spawns } = other;
      const canHelp = storedIn(other) >= costOf(parts) && !isPausedByPlayer(other);
      const canPay = costOf(parts) <= other.room.energyCapacityAvailable && (name === home || canHelp);
      if (roomsApart(name, home) > (boosts ? 0 : REACH) || !canPay || isInLockdown(name)) return Infinity;
      const backlog = sumBy(spawns, ({ spawning }) => spawning?.remainingTime ?? 0) + (queued.get(other) ?? 0);
      return backlog / spawns.length + (ticksToReach(other.anchor, inside(home), parts) ?? Infinity);
    });
    if (!colony) continue;
    queued.set(colony, (queued.get(colony) ?? 0) + spawnTimeOf(parts));
    const reason = `the squad for ${room} lacks a member`;
    requests.push({
      role: 'fighter',
      priority: PRIORITY.squad,
      parts,
      reason,
      boosts,
      colony,
      destination: inside(home),
      memory: { slot },
    });
  }
  return requests;
}
