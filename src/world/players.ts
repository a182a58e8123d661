// The other players whom we have come across.
import { prune, section } from '../runtime/memory';
import { isAlly, strangersIn } from './hostiles';
import { holderOf, knownRooms } from './intel';

/** A few days on a shard. */
const REMEMBERED_TICKS = 100_000;

const NPCS = ['Invader', 'Source Keeper', 'Screeps'];

const visitors = section<number>('visitors');

export const isRival = (name: string | undefined): name is string =>
  name !== undefined && !NPCS.includes(name) && !isAlly(name);

export function noteVisitors(): void {
  for (const name in Game.rooms)
    for (const { owner } of strangersIn(Game.rooms[name])) visitors()[owner.username] = Game.time;
}

export function knownPlayers(): string[] {
  const holders = knownRooms().flatMap(room => holderOf(room) ?? []);
  return [...new Set([...holders, ...Object.keys(visitors())])].filter(name => !NPCS.includes(name));
}

export function forgetVisitors(): void {
  prune(visitors(), time => Game.time - time < REMEMBERED_TICKS);
}
