// Finds the code of a build that the command line names.
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { BUILT_BOT, builtBot } from '../deploy/built';
import { cacheFolder, fillOnce } from '../server/cache';
import { runInstaller } from '../server/tool';
import { IS_INSTALLED } from '../util/package';
import { type Modules, readModules } from '../world/modules';

export interface Build {
  label: string;
  modules: Modules;
}

export const WORKING_TREE = '.';

async function commitNamed(name: string): Promise<string> {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`];
  const { stdout, failed } = await execa('git', args, { reject: false });
  if (failed) throw new Error(`"${name}" is neither a built file or folder, nor a commit.`);
  return stdout;
}

/** By the commit's own `npm run build`, with the packages that are installed now. */
async function buildCommit(commit: string, into: string): Promise<void> {
  const tree = await mkdtemp(path.join(tmpdir(), 'picket-build-'));
  try {
    await execa('git', ['archive', commit], { encoding: 'buffer' }).pipe('tar', ['-x', '-C', tree]);
    await symlink(path.resolve('node_modules'), path.join(tree, 'node_modules'), 'junction');
    // With a DEST left set in the shell, the build would be pushed.
    await runInstaller('npm', ['run', 'build', '--prefix', tree], { log: `${into}.log`, env: { DEST: '' } });
    await mkdir(into);
    await cp(path.join(tree, 'dist'), into, { recursive: true });
  } finally {
    await rm(tree, { recursive: true, force: true });
  }
}

async function workingTree(): Promise<Build> {
  await builtBot(console.error);
  return { label: IS_INSTALLED ? 'Picket' : 'working tree', modules: readModules(BUILT_BOT) };
}

async function buildNamed(name: string): Promise<Build> {
  if (name === WORKING_TREE) return workingTree();
  if (existsSync(name)) return { label: name, modules: readModules(name) };
  const commit = await commitNamed(name);
  const folder = cacheFolder(`builds/${commit}`);
  await fillOnce(folder, () => {
    console.error(`Building ${name}`);
    return buildCommit(commit, folder);
  });
  return { label: name, modules: readModules(folder) };
}

/** Files are read before the working tree is built, so that `dist` means the build from before. */
export function findBuilds(names: readonly string[]): Promise<Build[]> {
  const builds = new Map<string, Promise<Build>>();
  const workingTreeLast = new Set([...names.filter(name => name !== WORKING_TREE), ...names]);
  for (const name of workingTreeLast) builds.set(name, buildNamed(name));
  return Promise.all(names.map(name => builds.get(name)!));
}
