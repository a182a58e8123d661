import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import ts from 'typescript';
import type { Server } from '../server/install';
import { HOST, type Ports } from './ports';

export const LAUNCHER_FILE = 'picket-launcher.cjs';
const MOD_FILE = 'picket-mod.cjs';
const LOCK_FILE = 'picket.lock';

/** Keeps a second server out of the world's folder, where the two would overwrite each other's saves. */
export async function lockWorld(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true });
  // The lock grows old while a laptop sleeps. That is no reason to stop the server.
  const options = { lockfilePath: path.join(folder, LOCK_FILE), onCompromised: (): void => undefined };
  const release = await lock(folder, options).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw error;
    throw new Error(`Another server is using the world in ${folder}. Stop it, or choose another with --world.`);
  });
  return () => release().catch(() => undefined);
}

/** Makes a new world if the folder is empty. The settings are written afresh, as ports and paths change. */
export async function prepareWorld(folder: string, server: Server, ports: Ports): Promise<void> {
  const packages = path.join(server.directory, 'node_modules');
  const write = (name: string, text: string): Promise<void> => writeFile(path.join(folder, name), text);
  if (await holdsOtherFiles(folder)) {
    throw new Error(`${folder} holds files that are not a world of Picket's. Give --world a new or empty folder.`);
  }
  await write(LAUNCHER_FILE, await compile('launcher.ts'));
  await write(MOD_FILE, `${await compile('mod.ts')}module.exports = exports.default;\n`);
  // Picket's mod comes first, so that its routes hide the auth mod's outside logins.
  await write('mods.json', JSON.stringify({ mods: [MOD_FILE, path.join(packages, 'screepsmod-auth')] }, null, 2));
  await write('.screepsrc', screepsrc(ports));
  if (existsSync(path.join(folder, 'db.json'))) return;
  for (const name of ['assets', 'db.json']) {
    await cp(path.join(packages, '@screeps/launcher/init_dist', name), path.join(folder, name), { recursive: true });
  }
}

async function holdsOtherFiles(folder: string): Promise<boolean> {
  const isWorld = existsSync(path.join(folder, LAUNCHER_FILE));
  if (isWorld) return false;
  const names = await readdir(folder);
  return names.some(name => name !== LOCK_FILE);
}

function screepsrc(ports: Ports): string {
  const settings = {
    // Any Steam key works. With none, the backend looks for a running Steam client.
    steam_api_key: 'offline',
    host: HOST,
    port: ports.game,
    cli_host: HOST,
    cli_port: ports.cli,
    storage_port: ports.storage,
    // These few processes are enough for a handful of players.
    runner_threads: 2,
    processors_cnt: 1,
    db: 'db.json',
    assetdir: 'assets',
    logdir: 'logs',
  };
  return Object.entries(settings)
    .map(([name, value]) => `${name} = ${value}\n`)
    .join('');
}

async function compile(name: string): Promise<string> {
  const source = await readFile(new URL(name, import.meta.url), 'utf8');
  return ts.transpile(source, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 });
}
