import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { ownFile } from '../package';

export const SAMPLE = ownFile('screeps.sample.json');

/** The entries of a screeps.json, unchecked. The file holds secrets, so no error quotes it, as JSON.parse's would. */
export async function readEntries(file: string): Promise<Record<string, unknown>> {
  if (!existsSync(file)) throw new Error(`There is no ${file}. Copy ${SAMPLE} to it and fill in an entry.`);
  const text = decode(await readFile(file), file);
  const errors: ParseError[] = [];
  const entries: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const line = text.slice(0, errors[0].offset).split(/\r\n|\r|\n/).length;
    const fault = printParseErrorCode(errors[0].error);
    throw new Error(`${file} is not valid JSON: ${fault} on line ${line}. Compare it with ${SAMPLE}.`);
  }
  if (!isObject(entries) || !Object.values(entries).some(isObject)) {
    throw new Error(`${file} must hold named entries, such as { "main": { ... } }. See ${SAMPLE}.`);
  }
  return entries;
}

function decode(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
