// screeps.json, the credentials file of the TypeScript starter kit.
import { getNodeValue, type Node } from 'jsonc-parser';
import { ownFile } from '../util/package';
import { checkEntry, type Credentials, FIELD_NAMES } from './entry';
import { readJson } from '../util/json-file';
import { quote } from '../util/printable';

export const SAMPLE = ownFile('screeps.sample.json');

interface Property {
  key: string;
  value: Node;
}

export async function readJsonCredentials(file: string): Promise<Credentials> {
  const { root, lineOf } = await readJson(file, SAMPLE);
  const entries = propertiesOf(root);
  if (!entries.some(({ value }) => value.type === 'object')) {
    throw new Error(`${file} must hold named entries, such as { "main": { ... } }. See ${SAMPLE}.`);
  }

  function entryNamed(name: string): ReturnType<typeof checkEntry> {
    const named = entries.filter(({ key }) => key === name);
    // A stray or repeated field would otherwise be ignored, and the push might go to another world or branch.
    const place = ({ key, value }: Property): string => `${quote(key)} on line ${lineOf(value)} of ${file}`;
    const stray = entries.find(isField);
    if (stray) throw new Error(`${place(stray)} is outside every entry. Move it into the entry that it is for.`);
    const repeated = firstRepeat(named) ?? firstRepeat(propertiesOf(named[0].value));
    if (repeated) throw new Error(`${place(repeated)} is given twice. Keep one.`);
    return checkEntry(getNodeValue(named[0].value));
  }
  return { file, sample: SAMPLE, names: entries.map(({ key }) => key), entryNamed };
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
