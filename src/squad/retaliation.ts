// The orders that the bot gives itself. None of them is against another player's room, unless retaliation is allowed.
import _ from 'lodash';
import { allColonies, type Colony, workingColonies } from '../colony/colony';
import { attackOn } from '../defence/alarm';
import { KEEPER_KILLER } from '../rules/worker-bodies';
import { minesOf } from '../economy/mining/mines';
import { isFreeToMine, surroundingsOf } from '../economy/remotes/territory';
import { isPausedByPlayer } from '../mission/pausing';
import { prune, section } from '../runtime/state/memory';
import { setting } from '../runtime/settings/settings';
import { REACH } from './assessment';
import { orderFor, renew } from '../combat/orders';
import { goalsIn } from './route';
import { minBy } from '../util/lists';
import { baseIn } from '../world/intel/bases';
import { holderOf, intelOf, knownRooms } from '../world/intel/intel';
import { isPlayer, isRival } from '../world/intel/players';
import { roomsApart } from '../world/ground/world-map';

/** Retaliation goes on for this long after a player's last attack: time for three squads, one after another. */
const GRUDGE_TICKS = 5000;

/** For each player who has attacked a colony, the tick until which we retaliate. */
const grudges = section<number>('grudges');

/** Whether walls keep a colony from a source or the controller of a room that it could mine. */
function isWalledOff(colony: Colony, room: string): boolean {
  if (baseIn(room).blocks.size === 0 || intelOf(room)?.core || !isFreeToMine(colony, room)) return false;
  return orderFor(room) !== undefined || goalsIn(room, { kind: 'open', failures: [] }).length > 0;
}

function secureSurroundings(colony: Colony): void {
  for (const { room, needsKeeperKiller } of minesOf(colony))
    if (needsKeeperKiller) renew(room, 'hold', [KEEPER_KILLER]);
  for (const room of surroundingsOf(colony).keys()) {
    if (isPlayer(holderOf(room))) continue;
    const { towers, loot } = baseIn(room);
    // A core with no towers is the guards' work.
    const isStronghold = intelOf(room)?.core ? towers.length > 0 : false;
    const isUnderWay = orderFor(room)?.kind === 'attack' && (intelOf(room)?.core ?? loot.length > 0);
    if (isStronghold || isUnderWay) renew(room, 'attack');
    else if (isWalledOff(colony, room)) renew(room, 'open');
  }
}

function retaliate(): void {
  for (const colony of allColonies()) {
    const by = attackOn(colony)?.by;
    if (by !== undefined) grudges()[by] = Game.time + GRUDGE_TICKS;
  }
  prune(grudges(), (until, player) => until > Game.time && isRival(player));
  const distanceTo = (room: string): number => Math.min(...workingColonies().map(({ name }) => roomsApart(name, room)));
  for (const player of Object.keys(grudges())) {
    const held = knownRooms().filter(room => holderOf(room) === player);
    // The nearest of the player's rooms is attacked, leaving out those for which an attack was refused.
    const [refused, open] = _.partition(held, room => (orderFor(room)?.notBefore ?? 0) > Game.time);
    const target = minBy(open, room => (distanceTo(room) <= REACH ? distanceTo(room) : Infinity));
    for (const room of target ? [...refused, target] : refused) renew(room, 'attack');
  }
}

export function reviewWar(): void {
  if (setting('retaliate')) retaliate();
  for (const colony of workingColonies()) if (!isPausedByPlayer(colony)) secureSurroundings(colony);
}
