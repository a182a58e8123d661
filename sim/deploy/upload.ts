import { commandLine } from '../util/package';
import { isDeepStrictEqual } from 'node:util';
import { Api, DEFAULT_TIMEOUT } from './api';
import { addressOf, type Destination } from './destination';
import type { Modules } from './modules';
import { runPlugin } from './run-plugin';

const MIB = 1024 * 1024;
/** The game's limit on a branch, counted in characters of JSON. */
const CODE_LIMIT = 5 * MIB;

export interface UploadOptions {
  /** Makes the branch the one that runs in the world. */
  activate?: boolean;
  /** Seconds to wait for each answer. */
  timeout?: number;
}

interface Branch {
  branch: string;
  activeWorld?: boolean;
  activeSim?: boolean;
}

/** Returns a line for the user once the server holds exactly these modules. Any other outcome throws. */
export async function upload(destination: Destination, modules: Modules, options: UploadOptions = {}): Promise<string> {
  const { activate = false, timeout = DEFAULT_TIMEOUT } = options;
  const { branch } = destination;
  checkSize(modules);
  const api = new Api(destination, timeout);
  await api.signIn();
  const { list } = await api.get<{ list: Branch[] }>('/api/user/branches');
  await runPlugin(destination, modules, timeout);
  await readBack(api, branch, modules);

  const pushed = `Pushed to branch "${branch}" on ${addressOf(destination)}`;
  const existing = list.find(other => other.branch === branch);
  if (activate && !existing?.activeWorld) {
    await api.post('/api/user/set-active-branch', { branch, activeName: 'activeWorld' });
  }
  if (activate || existing?.activeWorld) return `${pushed}. It is running in the world.`;

  const active = list.find(other => other.activeWorld);
  const idle =
    `the world runs ${active ? `"${active.branch}"` : 'no branch'}. To switch the world to it, run ` +
    `"${commandLine('push')} NAME --activate"; or choose it in the game client, for the world or the simulator.`;
  // A new branch may be a typing mistake, and a plain success message would suggest that the bot is running.
  if (!existing) throw new Error(`${pushed}, but the branch is new and NOT running: ${idle}`);
  if (existing.activeSim) return `${pushed}. It is running in the simulator only.`;
  return `${pushed}. It is NOT running: ${idle}`;
}

function checkSize(modules: Modules): void {
  const size = JSON.stringify(modules).length;
  if (size <= CODE_LIMIT) return;
  throw new Error(
    `The code and its source map come to ${(size / MIB).toFixed(2)} MiB, over the game's limit of ` +
      `${CODE_LIMIT / MIB} MiB. Remove large data or dependencies from the bundle.`,
  );
}

/** The code is read once, without polling, because the official server allows a token 60 reads of code an hour. */
async function readBack(api: Api, branch: string, modules: Modules): Promise<void> {
  const held = await api.get<{ modules: Modules }>('/api/user/code', { branch }).catch((error: Error) => {
    throw new Error(`The code was sent, but could not be read back to confirm it: ${error.message}`);
  });
  if (isDeepStrictEqual(held.modules, modules)) return;
  throw new Error(
    `The server took the upload, but branch "${branch}" holds other code. ` +
      'Stop whatever else writes to it, such as a second watch or the GitHub sync, and push again.',
  );
}
