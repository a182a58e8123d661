// The other players whom we have come across.
import { setting } from '../../runtime/settings/settings';
import { NUMBER } from '../../runtime/state/shapes';
import { table } from '../../runtime/state/tables';
import { foreignCreepsIn } from '../hostiles';
import { isAlly, isNeutral } from './diplomacy';
import { holderOf, intelOf, isHeld, knownRooms } from './intel';

/** A visitor is remembered for a few days of a shard's time. */
const REMEMBERED_TICKS = 100_000;

const NPCS = ['Invader', 'Source Keeper', 'Screeps'];

/** For each player, the last tick on which one of their creeps was seen. */
const visitors = table('visitors', {
  keyedBy: 'player',
  shape: NUMBER,
  isLive: time => Game.time - time < REMEMBERED_TICKS,
  outlastsRespawn: true,
  worth: 'sighting',
});

export const isPlayer = (name: string | undefined): name is string => name !== undefined && !NPCS.includes(name);

export function isRival(name: string | undefined): name is string {
  if (!isPlayer(name)) return false;
  return !isAlly(name) && !isNeutral(name);
}

/** Whether we fight a rival's reservation: in a room that we held, and elsewhere only if the player has said so. */
export function mayRetake(room: string): boolean {
  if (!isRival(intelOf(room)?.reserver)) return false;
  if (isHeld(room)) return true;
  return setting('seize') || setting('forcedRemotes').includes(room);
}

/** Whether another player reserves the room, and we leave it to them. */
export function isNeighbours(room: string): boolean {
  return isPlayer(intelOf(room)?.reserver) && !mayRetake(room);
}

export function noteVisitors(): void {
  for (const name in Game.rooms)
    for (const { owner } of foreignCreepsIn(Game.rooms[name])) visitors()[owner.username] = Game.time;
}

export function knownPlayers(): string[] {
  const names = new Set([...knownRooms().map(holderOf), ...Object.keys(visitors())]);
  return [...names].filter(isPlayer);
}
