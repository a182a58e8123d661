// Measures the manual's figures again, and rewrites each block as soon as it has them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { format, resolveConfig } from 'prettier';
import { type Table, TABLES_VARIABLE } from '../../command-line/format';
import { MEASUREMENTS, type Run } from './measurements';
import { blockOf, withBlock } from './page';

/** The folders whose files can change a figure. */
const CODE = ['src', 'sim', 'test'];

const git = async (...args: string[]): Promise<string> => (await execa('git', [...args, '--', ...CODE])).stdout;

/** Undefined if a run printed no table. A benchmark that misses a goal fails too, but has its figures. */
async function measure(
  runs: readonly Run[],
  world: string | undefined,
): Promise<{ tables: Table[]; hasFailed: boolean } | undefined> {
  const folder = mkdtempSync(path.join(tmpdir(), 'picket-tables-'));
  const file = path.join(folder, 'tables');
  const result = { tables: [] as Table[], hasFailed: false };
  try {
    for (const { args, env, saves } of runs) {
      writeFileSync(file, '');
      const options = { env: { ...env, [TABLES_VARIABLE]: file }, stdio: 'inherit', reject: false } as const;
      const { failed } = await execa(
        process.execPath,
        ['sim/launch.js', ...args, ...(saves && world ? ['--world', world] : [])],
        options,
      );
      const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
      if (lines.length === 0) return undefined;
      result.tables.push(...lines.map(line => JSON.parse(line) as Table));
      result.hasFailed ||= failed;
      if (saves && world) rmSync(world);
    }
    return result;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** With no names, it measures all that has not yet passed with this code and machine. Returns whether every run passed. */
export async function benchAll(names: readonly string[], file: string): Promise<boolean> {
  const [commit, changes] = [await git('log', '-1', '--format=%h'), await git('status', '--porcelain')];
  const source = `Commit ${commit}${changes && ' with changes'}, on ${availableParallelism()} cores of ${cpus()[0].model.trim()}.`;
  const read = (): string => readFileSync(file, 'utf8');
  const isCurrent = (name: string): boolean => blockOf(read(), name).includes(`_${source}_\n`) && !changes;
  // A missing block is reported before hours are spent on its figures.
  for (const name of names) blockOf(read(), name);
  // Only a commit tells whether a saved game was played by the same code.
  const world = changes ? undefined : path.join(tmpdir(), `picket-${commit}.world`);
  let hasPassed = true;
  for (const name of names.length > 0 ? names : Object.keys(MEASUREMENTS).filter(each => !isCurrent(each))) {
    console.log(`Measuring ${name}`);
    const result = await measure(MEASUREMENTS[name], world);
    hasPassed &&= !!result && !result.hasFailed;
    if (!result) {
      console.error(`${name} gave no figures, so its block is left as it was.`);
      continue;
    }
    const verdict = result.hasFailed ? ' **This run failed, or missed a goal.**' : '';
    const page = withBlock(read(), name, result.tables, `_${source}_${verdict}`);
    writeFileSync(file, await format(page, { ...(await resolveConfig(file)), parser: 'markdown' }));
  }
  return hasPassed;
}
