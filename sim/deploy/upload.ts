import { backUp } from './backup';
import { Branches } from './branches';
import { confirm } from './confirm';
import type { Destination } from '../api/destination';
import { settleSettings } from './kept-settings';
import { lostModules } from './losses';
import type { Modules } from './modules';

const MIB = 1024 * 1024;
/** The game's limit on a branch, counted in characters of JSON. */
const CODE_LIMIT = 5 * MIB;

export interface UploadOptions {
  /** Makes the branch the one that runs in the world. */
  activate?: boolean;
  /** Seconds to wait for each answer. */
  timeout?: number;
}

/**
 * Returns a line for the user once the server holds exactly this bot, with the server's settings if it brings none.
 * Any other outcome throws. What is kept or saved is printed at once, so that a later failure does not hide it.
 */
export async function upload(destination: Destination, bot: Modules, options: UploadOptions = {}): Promise<string> {
  const { activate = false, timeout } = options;
  checkModules(bot);
  const branches = await Branches.open(destination, timeout);
  const held = await branches.readFirst(branches.target);
  const modules = await settleSettings(bot, held, branches, activate);
  await backUp(destination, held, lostModules(held, modules));
  await branches.write(modules);
  return confirm(branches, modules, activate);
}

function checkModules(modules: Modules): void {
  if (!modules.main) throw new Error('Nothing was sent: the game starts at main.js, and the build has no such file.');
  const size = JSON.stringify(modules).length;
  if (size <= CODE_LIMIT) return;
  throw new Error(
    `The code and its source map come to ${(size / MIB).toFixed(2)} MiB, over the game's limit of ` +
      `${CODE_LIMIT / MIB} MiB. Remove large data or dependencies from the bundle.`,
  );
}
