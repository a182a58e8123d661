// Calls for the teams that a colony's surroundings need: keeper killers, and squads for strongholds and walls.
import type { Colony } from '../../colony/colony';
import { goalsIn } from '../../combat/goals';
import { CALL_PERIOD, callForTeam, orderFor } from '../../combat/orders';
import type { MissionType } from '../../mission/mission';
import { isPausedByPlayer } from '../../mission/pausing';
import { KEEPER_KILLER } from '../../rules/worker-bodies';
import { baseIn } from '../../world/intel/bases';
import { holderOf, intelOf } from '../../world/intel/intel';
import { isPlayer } from '../../world/intel/players';
import { minesOf } from '../mining/mines';
import { isFreeToMine, surroundingsOf } from '../mining/territory';

/** Whether walls keep a colony from a source or the controller of a room that it could mine. */
function isWalledOff(colony: Colony, room: string): boolean {
  if (baseIn(room).blocks.size === 0 || intelOf(room)?.core) return false;
  if (!isFreeToMine(colony, room)) return false;
  return orderFor(room) !== undefined || goalsIn(room, { kind: 'open' }).length > 0;
}

/** A core with no towers is the guards' work. Once the towers have fallen, the attack goes on to the loot. */
function hasStronghold(room: string): boolean {
  const { towers, loot } = baseIn(room);
  const hasCore = intelOf(room)?.core === true;
  if (hasCore && towers.length > 0) return true;
  if (orderFor(room)?.kind !== 'attack') return false;
  return hasCore || loot.length > 0;
}

function secureSurroundings(colony: Colony): void {
  const { name } = colony;
  for (const { room, needsKeeperKiller } of minesOf(colony)) {
    if (needsKeeperKiller) callForTeam(room, 'hold', `${name} mines among its keepers`, [KEEPER_KILLER]);
  }
  for (const room of surroundingsOf(colony).keys()) {
    if (isPlayer(holderOf(room))) continue;
    if (hasStronghold(room)) callForTeam(room, 'attack', `its stronghold sends invaders to the remotes of ${name}`);
    else if (isWalledOff(colony, room)) callForTeam(room, 'open', `its walls keep the workers of ${name} out`);
  }
}

export const securing: MissionType<undefined> = {
  name: 'securing',
  roles: [],
  period: CALL_PERIOD,
  rank: 'routine',
  review({ colony }) {
    if (colony.spawns.length > 0 && !isPausedByPlayer(colony)) secureSurroundings(colony);
  },
};
