import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { cacheFolder, fillOnce } from './cache';
import { ensureNode } from './node';
import { isInstalled, runInstaller } from './tool';

const SERVER_VERSION = '4.3.0';
const AUTH_MOD_VERSION = '2.7.2';

const MANIFEST = {
  private: true,
  dependencies: { screeps: SERVER_VERSION, 'screepsmod-auth': AUTH_MOD_VERSION },
  // The driver asks for a git commit of isolated-vm; this is a registry release with prebuilt binaries.
  overrides: { 'isolated-vm': '6.2.0' },
  // npm 11 wants install scripts approved. These three build the path finder, the sandbox and the players' runtime.
  allowScripts: {
    '@screeps/driver': true,
    'isolated-vm': true,
    screeps: true,
    'es5-ext': false,
    fsevents: false,
    'uglifyjs-webpack-plugin': false,
  },
};

export interface Server {
  /** The Node binary to run the server with. It needs the flag `--no-node-snapshot`. */
  node: string;
  /** The folder that holds the server's `node_modules`. */
  directory: string;
}

/** Installs the official server into the user's cache, unless it is there already. */
export async function ensureServer(): Promise<Server> {
  const { binary: node, major } = await ensureNode();
  // Native modules fit one major version of Node only.
  const directory = cacheFolder(`screeps-${SERVER_VERSION}-auth-${AUTH_MOD_VERSION}-node-${major}`);
  await fillOnce(directory, async () => {
    checkBuildTools();
    console.error(`Installing the official Screeps server ${SERVER_VERSION} into ${directory} (about a minute, once)`);
    await mkdir(directory);
    await writeFile(path.join(directory, 'package.json'), JSON.stringify(MANIFEST, null, 2));
    const args = ['install', '--prefix', directory, '--ignore-scripts=false', '--no-audit', '--no-fund'];
    await runInstaller('npm', args, { log: `${directory}.log`, env: buildEnvironment(node) });
  });
  return { node, directory };
}

function checkBuildTools(): void {
  if (process.platform === 'win32') return; // Visual Studio is not on PATH; node-gyp finds it or says what to install
  const needs = {
    'a C++ compiler': [compilerName()],
    make: ['make', 'gmake'],
    Python: [pythonName(), 'python'],
  };
  const missing = Object.entries(needs).filter(([, programs]) => !programs.some(isInstalled));
  if (missing.length === 0) return;
  throw new Error(
    `The Screeps server compiles its path finder, which needs ${missing.map(([name]) => name).join(' and ')}. ` +
      'Run "apt install build-essential python3" on Debian or Ubuntu, or "xcode-select --install" on macOS.',
  );
}

function compilerName(): string {
  const chosen = process.env.CXX?.split(' ')[0];
  if (chosen) return chosen;
  return process.platform === 'linux' ? 'g++' : 'c++';
}

function pythonName(): string {
  if (process.env.PYTHON) return process.env.PYTHON;
  return 'python3';
}

/** Puts a folder at the front of a list such as PATH. */
function prepend(folder: string, list: string | undefined): string {
  if (!list) return folder;
  return folder + path.delimiter + list;
}

/** Makes npm's install scripts run on the server's Node, and compile against that Node's headers. */
function buildEnvironment(node: string): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = { PATH: prepend(path.dirname(node), process.env.PATH) };
  const prefix = path.resolve(node, '../..');
  const include = path.join(prefix, 'include');
  if (existsSync(path.join(include, 'node/node.h'))) env.npm_config_nodedir = prefix;
  // conda's Node links a shared libuv, whose headers lie beside Node's own.
  if (existsSync(path.join(prefix, 'conda-meta')))
    env.CPLUS_INCLUDE_PATH = prepend(include, process.env.CPLUS_INCLUDE_PATH);
  return env;
}
