// With `retaliate` on, a player who attacks a colony is attacked in turn.
import _ from 'lodash';
import { attackOn } from '../colony/attack';
import { allColonies, workingColonies } from '../colony/colony';
import { CALL_PERIOD, callForTeam, orderFor, REACH } from '../combat/orders';
import { accountTask } from '../mission/mission';
import { setting } from '../runtime/settings/settings';
import { UNTIL_TICK } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { minBy } from '../util/lists';
import { roomsAway } from '../world/intel/portals';
import { holderOf, knownRooms } from '../world/intel/intel';
import { isRival } from '../world/intel/players';

/** Retaliation goes on for this long after a player's last attack: time for three squads, one after another. */
const GRUDGE_TICKS = 5000;

/** For each player who has attacked a colony, the tick until which we retaliate. */
const grudges = table('grudges', { keyedBy: 'player', ...UNTIL_TICK });

const distanceTo = (room: string): number => Math.min(...workingColonies().map(({ name }) => roomsAway(name, room)));

/** The nearest of the player's rooms is attacked. A refused order is called for too, or it would lapse and be retried. */
function strikeBackAt(player: string): void {
  const held = knownRooms().filter(room => holderOf(room) === player);
  const [refused, open] = _.partition(held, room => (orderFor(room)?.notBefore ?? 0) > Game.time);
  const inReach = open.filter(room => distanceTo(room) <= REACH);
  const target = minBy(inReach, distanceTo);
  const reason = `${player} has attacked a colony`;
  for (const room of refused) callForTeam(room, 'attack', reason);
  if (target) callForTeam(target, 'attack', reason);
}

function retaliate(): void {
  if (!setting('retaliate')) return;
  for (const colony of allColonies()) {
    const by = attackOn(colony)?.by;
    if (by !== undefined) grudges()[by] = Game.time + GRUDGE_TICKS;
  }
  for (const player of Object.keys(grudges()).filter(isRival)) strikeBackAt(player);
}

export const retaliating = accountTask('retaliating', CALL_PERIOD, retaliate);
