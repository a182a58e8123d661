#!/usr/bin/env node
// The entry of the npm scripts and of `npx picket`. It is plain JavaScript with no dependencies, because it is what installs them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const readJson = file => JSON.parse(readFileSync(path.join(ROOT, file), 'utf8'));

function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode({ engines }) {
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  fail(`Picket needs Node ${oldest} or later, and this is ${process.versions.node}.`);
}

/** Whether each package is there in the version that is locked, which a pull may have changed. */
function isInstalled({ dependencies, devDependencies }) {
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...dependencies, ...devDependencies }).every(name => {
    const manifest = `node_modules/${name}/package.json`;
    if (!existsSync(path.join(ROOT, manifest))) return false;
    return readJson(manifest).version === packages[`node_modules/${name}`]?.version;
  });
}

function install() {
  // `npm ci` would first delete what is there.
  const verb = existsSync(path.join(ROOT, 'node_modules')) ? 'install' : 'ci';
  console.error(`Installing Picket's packages (npm ${verb})`);
  // The only script is the build, which each command does for itself. Through a shell, because npm is a batch file on Windows.
  const command = `npm ${verb} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`;
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  if (status !== 0) fail(`npm ${verb} failed. Put right what it reports, then run this command again.`);
}

const manifest = readJson('package.json');
checkNode(manifest);
// Only a checkout has a lock file.
if (existsSync(path.join(ROOT, 'package-lock.json')) && !isInstalled(manifest)) install();

const { register } = await import('tsx/esm/api');
register();
await import('./cli.ts');
