import { existsSync } from 'node:fs';
import { getNodeValue, type Node } from 'jsonc-parser';
import { ownFile } from '../util/package';
import { FIELD_NAMES } from './entry';
import { readJson } from './json-file';
import { printable, quote } from './printable';

export const SAMPLE = ownFile('screeps.sample.json');

interface Property {
  key: string;
  value: Node;
}

/** One entry of a screeps.json, with its fields unchecked. */
export async function readEntry(file: string, name: string): Promise<unknown> {
  if (!existsSync(file)) throw new Error(`There is no ${file}. Copy ${SAMPLE} to it and fill in an entry.`);
  const { root, lineOf } = await readJson(file, SAMPLE);
  const entries = propertiesOf(root);
  if (!entries.some(({ value }) => value.type === 'object')) {
    throw new Error(`${file} must hold named entries, such as { "main": { ... } }. See ${SAMPLE}.`);
  }
  const named = entries.filter(({ key }) => key === name);
  if (named.length === 0) {
    const names = printable(entries.map(({ key }) => key).join(', '));
    throw new Error(`${file} has no entry "${name}". Choose one of: ${names}.`);
  }

  // A stray or repeated field would otherwise be ignored, and the push might go to another world or branch.
  const place = ({ key, value }: Property): string => `${quote(key)} on line ${lineOf(value)} of ${file}`;
  const stray = entries.find(isField);
  if (stray) throw new Error(`${place(stray)} is outside every entry. Move it into the entry that it is for.`);
  const repeated = firstRepeat(named) ?? firstRepeat(propertiesOf(named[0].value));
  if (repeated) throw new Error(`${place(repeated)} is given twice. Keep one.`);
  return getNodeValue(named[0].value);
}

function propertiesOf(node: Node): Property[] {
  if (node.type !== 'object') return [];
  return (node.children ?? []).map(({ children: [key, value] = [] }) => ({ key: String(key.value), value }));
}

/** An entry may have a field's name, as "season" does. */
function isField({ key, value }: Property): boolean {
  return value.type !== 'object' && FIELD_NAMES.includes(key.toLowerCase());
}

function firstRepeat(properties: Property[]): Property | undefined {
  return properties.find(({ key }, index) => properties.findIndex(other => other.key === key) < index);
}
