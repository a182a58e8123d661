import { existsSync } from 'node:fs';
import { getNodeValue } from 'jsonc-parser';
import { ownFile } from '../util/package';
import { readJson } from './json-file';

export const SAMPLE = ownFile('screeps.sample.json');

/** The entries of a screeps.json, unchecked. */
export async function readEntries(file: string): Promise<Record<string, unknown>> {
  if (!existsSync(file)) throw new Error(`There is no ${file}. Copy ${SAMPLE} to it and fill in an entry.`);
  const entries: unknown = getNodeValue((await readJson(file, SAMPLE)).root);
  if (!isObject(entries) || !Object.values(entries).some(isObject)) {
    throw new Error(`${file} must hold named entries, such as { "main": { ... } }. See ${SAMPLE}.`);
  }
  return entries;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
