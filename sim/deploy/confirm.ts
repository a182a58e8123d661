import { isDeepStrictEqual } from 'node:util';
import { commandLine } from '../util/package';
import type { Branch, Branches } from './branches';
import { addressOf } from '../api/destination';
import type { HeldModules } from './modules';
import { quote } from '../util/printable';

/** Checks that the branch holds what was sent, activates it if asked to, and returns a line that says where it runs. */
export async function confirm(branches: Branches, sent: HeldModules, activate = false): Promise<string> {
  const { destination, target, running } = branches;
  await readBack(branches, sent);
  if (activate) await branches.activate();

  const pushed = `Pushed to branch ${quote(destination.branch)} on ${addressOf(destination)}`;
  if (activate || target?.activeWorld) return `${pushed}. It is running in the world.`;

  const idle =
    `the world runs ${nameOf(running)}. To switch the world to it, run ` +
    `"${commandLine('push')} NAME --activate"; or choose it in the game client, for the world or the simulator.`;
  // A new branch may be a typing mistake, and a plain success message would suggest that the bot is running.
  if (!target) throw new Error(`${pushed}, but the branch is new and NOT running: ${idle}`);
  if (target.activeSim) return `${pushed}. It is running in the simulator only.`;
  return `${pushed}. It is NOT running: ${idle}`;
}

function nameOf(branch: Branch | undefined): string {
  if (!branch) return 'no branch';
  return quote(branch.branch);
}

/** The code is read once, without polling, because reads are limited. */
async function readBack(branches: Branches, sent: HeldModules): Promise<void> {
  const { branch } = branches.destination;
  const held = await branches.read(branch).catch((error: Error) => {
    throw new Error(`The code was sent, but could not be read back to confirm it: ${error.message}`);
  });
  if (isDeepStrictEqual(held, sent)) return;
  throw new Error(
    `The server took the upload, but branch ${quote(branch)} holds other code. ` +
      'Stop whatever else writes to it, such as a second watch or the GitHub sync, and push again.',
  );
}
