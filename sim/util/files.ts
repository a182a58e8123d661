import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Checks a file before long work, so that the result is not lost to a bad path. It leaves the file as it was. */
export function checkWritable(file: string, what: string): void {
  try {
    const isNew = !existsSync(file);
    mkdirSync(path.dirname(file), { recursive: true });
    closeSync(openSync(file, 'a'));
    if (isNew) rmSync(file);
  } catch (cause) {
    throw new Error(`${what} cannot be written to ${file} (${(cause as NodeJS.ErrnoException).code}).`, { cause });
  }
}

/** Another process never reads half of the file. */
export function writeWhole(file: string, text: string, mode?: number): void {
  const partial = `${file}.${process.pid}`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(partial, text, { mode });
  renameSync(partial, file);
}
