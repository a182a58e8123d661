import { lstatSync } from 'node:fs';
import path from 'node:path';
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { tsImport } from 'tsx/esm/api';
import { ownFile } from '../util/package';
import type * as ConsoleRules from './console-rules';
import { type JsonFile, readJson } from '../util/json-file';

/** The file in the working folder, and the module that the bot requires. */
export const SETTINGS_FILE = 'picket.json';
const SAMPLE = ownFile('picket.sample.json');

const NOT_BY_ROOM = 'Write settings by room as in "rooms": { "W7N3": { "labs": false } }.';

export type Settings = Record<string, unknown>;

/** The settings of a picket.json as the console would store them, or undefined if there is no such file. */
export async function readSettings(file = SETTINGS_FILE, refusal = 'Nothing was sent'): Promise<Settings | undefined> {
  // A broken symbolic link is an error. Treating it as a missing file would silently drop the list of allies.
  if (!lstatSync(file, { throwIfNoEntry: false })) return undefined;
  const { root, lineOf } = await readJson(file, SAMPLE);
  if (root.type !== 'object') {
    throw new Error(`${file} must hold settings by name, such as { "allies": ["Ada"] }. See ${SAMPLE}.`);
  }
  // The rules are loaded afresh, because they are part of src, which changes during a watch.
  const rules = (await tsImport('./console-rules.ts', import.meta.url)) as typeof ConsoleRules;
  const reader = new SettingsReader(rules, lineOf, await layoutsIn(root, file));
  const settings = reader.settingsOf(root, false);
  const clashes = rules.clashesIn(settings).map(clash => `  ${clash}`);
  const report = [...reader.report, ...clashes];
  if (report.length > 0) throw new Error([`${refusal}. Put these right in ${file}:`, ...report].join('\n'));
  return settings;
}

/** A property's name and value as they are stored, and what is wrong with the property. */
interface Property {
  name: string;
  value: unknown;
  faults: string[];
}

/** A room's `layout` may name a file, from the folder of picket.json. */
async function layoutsIn(root: Node, file: string): Promise<Map<Node, Omit<Property, 'name'>>> {
  const layouts = new Map<Node, Omit<Property, 'name'>>();
  const rooms = findNodeAtLocation(root, ['rooms']);
  if (rooms?.type !== 'object') return layouts;
  for (const { children: [room, settings] = [] } of rooms.children ?? []) {
    const node = findNodeAtLocation(settings, ['layout']);
    if (node?.type !== 'string') continue;
    const { readLayout } = await import('../util/layout-file');
    const named = path.resolve(path.dirname(file), String(node.value));
    const read = await readLayout(path.relative('.', named), String(room.value).trim().toUpperCase()).then(
      value => ({ value, faults: [] }),
      ({ message }: Error) => ({ value: false, faults: [message] }),
    );
    layouts.set(node, read);
  }
  return layouts;
}

/** Reads on after a fault, so that the player sees all faults at once. */
class SettingsReader {
  /** A line for each fault, in the order of the file. */
  readonly report: string[] = [];

  constructor(
    private readonly rules: typeof ConsoleRules,
    private readonly lineOf: JsonFile['lineOf'],
    private readonly layouts: ReadonlyMap<Node, Omit<Property, 'name'>>,
  ) {}

  settingsOf(node: Node, isForRoom: boolean): Settings {
    return this.tableOf(node, (name, given) => {
      if (name === 'rooms' && !isForRoom) return this.readRooms(name, given);
      const { value, faults } = this.layouts.get(given) ?? this.rules.check(name, getNodeValue(given), isForRoom);
      return { name, value, faults };
    });
  }

  private readRooms(name: string, given: Node): Property {
    if (given.type !== 'object') return { name, value: {}, faults: [NOT_BY_ROOM] };
    const value = this.tableOf(given, (typed, node) => this.readRoom(typed, node));
    return { name, value, faults: [] };
  }

  private readRoom(typed: string, given: Node): Property {
    const { roomRule } = this.rules;
    const room = roomRule.read(typed);
    const name = room ?? typed;
    const faults: string[] = [];
    if (!room) faults.push(roomRule.refuse(typed));
    if (given.type !== 'object') return { name, value: {}, faults: [...faults, NOT_BY_ROOM] };
    return { name, value: this.settingsOf(given, true), faults };
  }

  private tableOf(node: Node, read: (name: string, given: Node) => Property): Settings {
    const table = new Map<string, unknown>();
    for (const { children: [key, given] = [] } of node.children ?? []) {
      // A property's own faults go before those that `read` reports from inside its value.
      const place = this.report.length;
      const { name, value, faults } = read(String(key.value), given);
      if (table.has(name)) faults.unshift(`${JSON.stringify(name)} is given twice. Keep one.`);
      table.set(name, value);
      this.report.splice(place, 0, ...faults.map(fault => `  line ${this.lineOf(key)}: ${fault}`));
    }
    return Object.fromEntries(table);
  }
}
