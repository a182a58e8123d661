import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { printTable } from '../command-line/format';
import { MATCHES } from '../sparring/matches';
import { playMatch } from '../sparring/play';
import type { Modules } from '../world/modules';

function verdictOn({ hasHeld, isOutlasted, errors }: Awaited<ReturnType<typeof playMatch>>): string {
  if (errors.length > 0) return 'error';
  if (!hasHeld) return 'lost';
  if (isOutlasted) return 'outlasted';
  return 'held';
}

/** Plays each match in each room. Returns whether the bot held in all of them, with no error. */
export async function benchWar(modules: Modules, rooms: readonly string[], names: readonly string[]): Promise<boolean> {
  const folder = mkdtempSync(path.join(tmpdir(), 'picket-'));
  const width = Math.max(...names.map(({ length }) => length));
  const rows = names.map(name => [name]);
  let failures = 0;
  try {
    for (const [row, name] of names.entries())
      for (const room of rooms) {
        const result = await playMatch(modules, MATCHES[name], room, folder);
        const { figures, errors } = result;
        const verdict = verdictOn(result);
        if (verdict === 'error' || verdict === 'lost') failures++;
        rows[row].push(verdict);
        console.log(`${name.padEnd(width)}  ${room}  ${verdict.padEnd('outlasted'.length)}  ${errors[0] ?? figures}`);
      }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable([['Match', ...rooms], ...rows]);
  console.log(`Held in ${names.length * rooms.length - failures} of ${names.length * rooms.length}.`);
  return failures === 0;
}
