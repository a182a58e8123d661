// Destroys what the player has pointed at in a colony, once the time to cancel is over.
import { colonyIn } from '../../colony/colony';
import { hasHostiles } from '../../logistics/access';
import type { MissionType } from '../../mission/mission';
import { demolitions, objectionToDestroying, standingAt } from '../../planner/dismantling';
import { perTick } from '../../runtime/tick';
import { destroy } from '../../world/news';
import { describeStructures } from '../../world/structures';

/** One tile is cleared in a tick, so that the last two spawns do not go together. */
const thisTick = perTick(() => ({ hasCleared: false }));

function clearTile(target: string): void {
  const order = demolitions.get(target);
  const colony = order && colonyIn(order.room);
  if (!order || !colony) return demolitions.discard(target);
  // The game refuses among hostiles.
  if (thisTick().hasCleared || hasHostiles(colony)) return;
  const objection = objectionToDestroying(colony.room, order.tile);
  if (objection) return demolitions.end(target, `${target} is kept: ${objection}.`);
  const standing = standingAt(colony.room, order.tile);
  thisTick().hasCleared = true;
  if (standing.every(destroy)) demolitions.end(target, `${target} is cleared of ${describeStructures(standing)}.`);
}

export const demolishing: MissionType<undefined> = {
  name: 'demolishing',
  roles: [],
  lasting: { records: demolitions, homeOf: target => colonyIn(target.split(' ')[0]), onOverdue: clearTile },
  period: 15,
  rank: 'routine',
  defends: () => true,
};
