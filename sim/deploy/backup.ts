// A branch's code in one JSON file. Module names stay inside the file, so that they never become paths.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import _ from 'lodash';
import { commandLine } from '../util/package';
import { readText } from '../util/text-file';
import { addressOf, type Destination } from '../api/destination';
import { isObject } from '../util/json-file';
import type { HeldModules } from './modules';
import { quote } from '../util/printable';

const FOLDER = 'screeps-backups';
/** A branch holds 5 Mi characters, of up to three bytes each. */
const LIMIT_IN_MIB = 16;
const MOST_NAMES_SHOWN = 5;
const LONGEST_NAME = 60;

/** Saves the whole branch if any of its modules would be lost, and prints where. Throws if it cannot. */
export async function backUp(destination: Destination, held: HeldModules, lost: string[]): Promise<void> {
  if (lost.length === 0) return;
  const branch = `branch ${quote(destination.branch)}`;
  const file = await save(destination, held).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      `Nothing was sent. The ${branch} holds ${listNames(lost)}, which could not be saved in ` +
        `${path.resolve(FOLDER)} (${code}). Make that a folder that you can write to, and try again.`,
    );
  });
  console.log(`Saved ${branch} in ${path.resolve(file)}, because ${listNames(lost)} would be lost.`);
  console.log(`To put it back: ${commandLine('push')} NAME --restore ${file}`);
}

export async function readBackup(file: string): Promise<HeldModules> {
  const text = await readText(file, LIMIT_IN_MIB);
  const backup: unknown = _.attempt(() => JSON.parse(text) as unknown);
  if (isObject(backup) && isObject(backup.modules)) return backup.modules;
  throw new Error(`${file} is not a whole backup. Give one of the files in ${FOLDER}.`);
}

async function save(destination: Destination, modules: HeldModules): Promise<string> {
  const { hostname, branch } = destination;
  const label = `${hostname}-${branch}`.slice(0, LONGEST_NAME);
  const name = `${new Date().toISOString()}-${label}`.replace(/\W+/g, '-');
  const file = `${FOLDER}/${name}.json`;
  await mkdir(FOLDER, { recursive: true });
  // The package may be used in a repository whose .gitignore does not know this folder.
  await writeFile(`${FOLDER}/.gitignore`, '*\n');
  const text = JSON.stringify({ server: addressOf(destination), branch, modules }, null, 2);
  // `wx` never replaces a file, and `flush` has the copy on the disk before the original is gone.
  await writeFile(file, `${text}\n`, { flag: 'wx', flush: true });
  return file;
}

function listNames(names: string[]): string {
  const shown = names.slice(0, MOST_NAMES_SHOWN).map(name => quote(_.trunc(name, LONGEST_NAME)));
  const rest = names.length - shown.length;
  if (rest === 0) return shown.join(', ');
  return `${shown.join(', ')} and ${rest} more`;
}
