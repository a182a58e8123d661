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
import { roomsApart } from '../world/intel/world-map';

/** The squad's home pays in any case. Another colony helps only out of its store, and not with a boosted member. */
function canSpawn(colony: Colony, parts: Parts, home: string, boosts: Boosts | undefined): boolean {
  const { name, room } = colony;
  if (costOf(parts) > room.energyCapacityAvailable || isInLockdown(name)) return false;
  if (name === home) return true;
  if (boosts || roomsApart(name, home) > REACH) return false;
  return storedIn(colony) >= costOf(parts) && !isPausedByPlayer(colony);
}

/** Ticks until a member from this colony would be at the squad's home. `queued` is the spawn time asked of it already. */
function ticksToArrive({ spawns, anchor }: Colony, parts: Parts, home: string, queued = 0): number {
  const backlog = sumBy(spawns, ({ spawning }) => spawning?.remainingTime ?? 0) + queued;
  const walk = ticksToReach(anchor, inside(home), parts) ?? Infinity;
  return backlog / spawns.length + walk;
}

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
    const able = workingColonies().filter(other => canSpawn(other, parts, home, boosts));
    const colony = minBy(able, other => ticksToArrive(other, parts, home, queued.get(other)));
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
