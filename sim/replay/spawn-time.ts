// The share of the first player's spawns that stand idle, and why. The energy tells one reason for any bot.
import type { Plots } from './plots';
import type { ReplayObject, Snapshot } from './replay';
import type { Tick } from './tick';
import { amountIn } from './words';

function isRoomFilled(now: Snapshot, { room, owner }: ReplayObject): boolean {
  for (const object of now.values()) {
    const { type, contents, capacity = 0 } = object;
    if (type !== 'spawn' && type !== 'extension') continue;
    if (object.room === room && object.owner === owner && amountIn(contents, 'energy') < capacity) return false;
  }
  return true;
}

export function plotSpawnTime(plots: Plots, { tick, players, now }: Tick, objects: readonly ReplayObject[]): void {
  if (players.length === 0) return;
  const spawns = objects.filter(({ type, owner }) => type === 'spawn' && owner === players[0]);
  const idle = spawns.filter(({ spawning }) => !spawning);
  const filled = idle.filter(spawn => isRoomFilled(now, spawn)).length;
  const percent = (count: number): number => (100 * count) / Math.max(1, spawns.length);
  const shares = { 'while energy is missing': percent(idle.length - filled), 'with full energy': percent(filled) };
  const explained = idle.find(({ reason }) => reason);
  const note = explained && `${explained.name} is ${explained.reason}`;
  plots.put(`${players[0]}'s idle spawn time, in %`, tick, shares, note);
}
