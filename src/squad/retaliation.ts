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
import { roomsApart } from '../world/ground/world-map';
import { holderOf, knownRooms } from '../world/intel/intel';
import { isRival } from '../world/intel/players';

/** Retaliation goes on for this long after a player's last attack: time for three squads, one after another. */
const GRUDGE_TICKS = 5000;

/** For each player who has attacked a colony, the tick until which we retaliate. */
const grudges = table('grudges', { keyedBy: 'player', ...UNTIL_TICK });

function retaliate(): void {
  if (!setting('retaliate')) return;
  for (const colony of allColonies()) {
    const by = attackOn(colony)?.by;
    if (by !== undefined) grudges()[by] = Game.time + GRUDGE_TICKS;
  }

  const distanceTo = (room: string): number => Math.min(...workingColonies().map(({ name }) => roomsApart(name, room)));
  for (const player of Object.keys(grudges()).filter(isRival)) {
    const held = knownRooms().filter(room => holderOf(room) === player);
    // The nearest of the player's rooms is attacked, leaving out those for which an attack was refused.
    const [refused, open] = _.partition(held, room => (orderFor(room)?.notBefore ?? 0) > Game.time);
    const target = minBy(open, room => (distanceTo(room) <= REACH ? distanceTo(room) : Infinity));
    for (const room of target ? [...refused, target] : refused)
      callForTeam(room, 'attack', `${player} has attacked a colony`);
  }
}

export const retaliating = accountTask('retaliating', CALL_PERIOD, retaliate);
