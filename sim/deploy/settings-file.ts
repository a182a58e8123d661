import { lstatSync } from 'node:fs';
import { getNodeValue } from 'jsonc-parser';
import { tsImport } from 'tsx/esm/api';
import { ownFile } from '../util/package';
import type { check as checkInConsole } from './console-rules';
import { readJson } from './json-file';

/** The file in the working folder, and the module that the bot requires. */
export const SETTINGS_FILE = 'picket.json';
const SAMPLE = ownFile('picket.sample.json');

export type Settings = Record<string, unknown>;

/** The settings of a picket.json as the console would store them, or undefined if there is no such file. */
export async function readSettings(file = SETTINGS_FILE): Promise<Settings | undefined> {
  // A broken symbolic link is an error. Treating it as a missing file would silently drop the list of allies.
  if (!lstatSync(file, { throwIfNoEntry: false })) return undefined;
  const { root, lineOf } = await readJson(file, SAMPLE);
  if (root.type !== 'object') {
    throw new Error(`${file} must hold settings by name, such as { "allies": ["Ada"] }. See ${SAMPLE}.`);
  }
  // The rules are loaded afresh, because they are part of src, which changes during a watch.
  const { check } = (await tsImport('./console-rules.ts', import.meta.url)) as { check: typeof checkInConsole };
  const settings = new Map<string, unknown>();
  const report: string[] = [];
  for (const { children: [key, given] = [] } of root.children ?? []) {
    const name = String(key.value);
    const { value, faults } = check(name, getNodeValue(given));
    if (settings.has(name)) faults.unshift(`${JSON.stringify(name)} is given twice. Keep one.`);
    settings.set(name, value);
    report.push(...faults.map(fault => `  line ${lineOf(key)}: ${fault}`));
  }
  if (report.length > 0) throw new Error([`Nothing was sent. Put these right in ${file}:`, ...report].join('\n'));
  return Object.fromEntries(settings);
}
