import { lstatSync } from 'node:fs';
import { getNodeValue, type Node } from 'jsonc-parser';
import { tsImport } from 'tsx/esm/api';
import { ownFile } from '../util/package';
import type * as ConsoleRules from './console-rules';
import { readJson } from './json-file';

/** The file in the working folder, and the module that the bot requires. */
export const SETTINGS_FILE = 'picket.json';
const SAMPLE = ownFile('picket.sample.json');

const ROOMS_EXAMPLE = '"rooms": { "W7N3": { "labs": false } }';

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
  const { check, clashesIn, roomRule } = (await tsImport('./console-rules.ts', import.meta.url)) as typeof ConsoleRules;
  const report: string[] = [];

  /** Reads each property of an object with `read`, which answers with its name and value as they are stored. */
  function tableOf(node: Node, read: (name: string, given: Node, faults: string[]) => [string, unknown]): Settings {
    const table = new Map<string, unknown>();
    for (const { children: [key, given] = [] } of node.children ?? []) {
      const [faults, earlier] = [[] as string[], report.length];
      const [name, value] = read(String(key.value), given, faults);
      if (table.has(name)) faults.unshift(`${JSON.stringify(name)} is given twice. Keep one.`);
      table.set(name, value);
      report.splice(earlier, 0, ...faults.map(fault => `  line ${lineOf(key)}: ${fault}`));
    }
    return Object.fromEntries(table);
  }

  function objectOr(given: Node, faults: string[], read: () => Settings): Settings {
    if (given.type !== 'object') faults.push(`Write settings by room as in ${ROOMS_EXAMPLE}.`);
    return given.type === 'object' ? read() : {};
  }

  const roomsOf = (node: Node): Settings =>
    tableOf(node, (typed, given, faults) => {
      const room = roomRule.read(typed);
      if (!room) faults.push(roomRule.refuse(typed));
      return [room ?? typed, objectOr(given, faults, () => settingsOf(given, true))];
    });

  const settingsOf = (node: Node, isForRoom: boolean): Settings =>
    tableOf(node, (name, given, faults) => {
      if (name === 'rooms' && !isForRoom) return [name, objectOr(given, faults, () => roomsOf(given))];
      const checked = check(name, getNodeValue(given), isForRoom);
      faults.push(...checked.faults);
      return [name, checked.value];
    });

  const settings = settingsOf(root, false);
  report.push(...clashesIn(settings).map(clash => `  ${clash}`));
  if (report.length > 0) throw new Error([`Nothing was sent. Put these right in ${file}:`, ...report].join('\n'));
  return settings;
}
