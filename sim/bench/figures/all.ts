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
      const command = ['sim/launch.js', ...args];
      if (saves && world) command.push('--world', world);
      const { failed } = await execa(process.execPath, command, options);
      const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
      if (lines.length === 0) return undefined;
      result.tables.push(...lines.map(line => JSON.parse(line) as Table));
      if (failed) result.hasFailed = true;
      if (saves && world) rmSync(world);
    }
    return result;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

interface Code {
  commit: string;
  hasChanges: boolean;
}

async function readCode(): Promise<Code> {
  const commit = await git('log', '-1', '--format=%h');
  const changes = await git('status', '--porcelain');
  return { commit, hasChanges: changes !== '' };
}

/** The line under a block, which says where its figures came from. */
function sourceOf({ commit, hasChanges }: Code): string {
  const changes = hasChanges ? ' with changes' : '';
  return `_Commit ${commit}${changes}, on ${availableParallelism()} cores of ${cpus()[0].model.trim()}._`;
}

/** Where a long run is saved. Only a commit tells whether a saved game was played by the same code. */
function worldFileOf({ commit, hasChanges }: Code): string | undefined {
  if (hasChanges) return undefined;
  return path.join(tmpdir(), `picket-${commit}.world`);
}

function blocksToMeasure(names: readonly string[], page: string, code: Code): readonly string[] {
  // A missing block is reported before hours are spent on its figures.
  for (const name of names) blockOf(page, name);
  if (names.length > 0) return names;
  const isCurrent = (name: string): boolean => blockOf(page, name).includes(`${sourceOf(code)}\n`) && !code.hasChanges;
  return Object.keys(MEASUREMENTS).filter(name => !isCurrent(name));
}

/** With no names, it measures all that has not yet passed with this code and machine. Returns whether every run passed. */
export async function benchAll(names: readonly string[], file: string): Promise<boolean> {
  const code = await readCode();
  let hasPassed = true;
  for (const name of blocksToMeasure(names, readFileSync(file, 'utf8'), code)) {
    console.log(`Measuring ${name}`);
    const result = await measure(MEASUREMENTS[name], worldFileOf(code));
    if (!result) {
      hasPassed = false;
      console.error(`${name} gave no figures, so its block is left as it was.`);
      continue;
    }
    let source = sourceOf(code);
    if (result.hasFailed) {
      hasPassed = false;
      source += ' **This run failed, or missed a goal.**';
    }
    const page = withBlock(readFileSync(file, 'utf8'), name, result.tables, source);
    writeFileSync(file, await format(page, { ...(await resolveConfig(file)), parser: 'markdown' }));
  }
  return hasPassed;
}
