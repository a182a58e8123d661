import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

let folder: string | undefined;

/** A path in a folder that lasts as long as this test run. */
export function scratchPath(name: string) {
  if (!folder) {
    const made = (folder = mkdtempSync(path.join(tmpdir(), 'picket-test-')));
    process.on('exit', () => rmSync(made, { recursive: true, force: true }));
  }
  return path.join(folder, name);
}
