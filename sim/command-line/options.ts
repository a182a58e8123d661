// What the commands that play a bot have in common.
import { InvalidArgumentError } from 'commander';
import { BUILT_BOT, builtBot } from '../deploy/built';
import { canHostEngine, relaunch } from '../engine/process';
import { type Modules, readModules } from '../world/modules';

/** The highest CPU limit that the game gives an account. */
export const MAX_CPU = 300;

export function parseRoom(text: string): string {
  if (/^[WE]\d+[NS]\d+$/i.test(text)) return text.toUpperCase();
  throw new InvalidArgumentError('Give a room name such as W7N3.');
}

export function wholeNumber(most = Infinity): (text: string) => number {
  return text => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    if (most === Infinity) throw new InvalidArgumentError('Give a whole number above 0.');
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

/** Builds Picket unless a built `bot` is given, and hands it to `play` in a process that can host the engine. */
export async function playBot(bot: string | undefined, play: (modules: Modules) => Promise<boolean>): Promise<void> {
  if (bot === undefined) await builtBot(console.error);
  const location = bot ?? BUILT_BOT;
  const modules = readModules(location);
  if (!canHostEngine()) {
    process.exitCode = await relaunch(['--bot', location]);
    return;
  }
  const hasPassed = await play(modules);
  if (!hasPassed) process.exitCode = 1;
}
