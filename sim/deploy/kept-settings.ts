// Which settings a branch holds after a push. Only a picket.json changes those on the server.
import { isDeepStrictEqual } from 'node:util';
import type { Branches } from './branches';
import type { HeldModules, Modules } from './modules';
import { quote } from '../util/printable';
import { SETTINGS_FILE } from './settings-file';
import { parseSettings, settingsModuleOf } from './settings-module';

/** A branch's settings module. */
interface Found {
  branch: string;
  text: string;
}

/** The bot with the settings that it is to have. Prints what becomes of those on the server. */
export async function settleSettings(
  bot: Modules,
  held: HeldModules,
  branches: Branches,
  activate: boolean,
): Promise<Modules> {
  const own = settingsIn(branches.destination.branch, held);
  const fromFile = settingsModuleOf(bot);
  if (fromFile) {
    if (own && differ(own.text, fromFile)) console.log(`They replace the settings of ${describe(own)}.`);
    return bot;
  }
  const kept = choose(own, await settingsOfWorld(branches), activate);
  if (!kept) {
    console.log(`No settings go with the code: there is no ${SETTINGS_FILE}, and there are none to keep.`);
    return bot;
  }
  console.log(`Kept the settings of ${describe(kept)}, because there is no ${SETTINGS_FILE}.`);
  return { ...bot, [SETTINGS_FILE]: kept.text };
}

/** The running branch's settings count even without --activate, because the game client can switch branches too. */
async function settingsOfWorld(branches: Branches): Promise<Found | undefined> {
  const { running, target } = branches;
  if (!running || running === target) return undefined;
  return settingsIn(running.branch, await branches.readFirst(running));
}

function choose(own: Found | undefined, world: Found | undefined, activate: boolean): Found | undefined {
  if (!own || !world) return own ?? world;
  if (!differ(own.text, world.text)) return own;
  // Either may be the newer one, and the wrong choice has the towers shoot an ally.
  if (activate) {
    throw new Error(
      `Nothing was sent. The world runs with the settings of ${describe(world)}, and would get those of ` +
        `${describe(own)}. Write the ones that you want in ${SETTINGS_FILE}, and try again.`,
    );
  }
  console.log(`The world runs with other settings, those of ${describe(world)}.`);
  return own;
}

function settingsIn(branch: string, modules: HeldModules): Found | undefined {
  const text = settingsModuleOf(modules);
  if (!text) return undefined;
  return { branch, text };
}

const meaningOf = (text: string): unknown => parseSettings(text) ?? text;

const differ = (one: string, other: string): boolean => !isDeepStrictEqual(meaningOf(one), meaningOf(other));

const describe = ({ branch, text }: Found): string => `branch ${quote(branch)}, ${quote(meaningOf(text))}`;
