import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { scratchPath } from '../support/scratch';

describe('the launcher, in a fresh clone', () => {
  /** Runs it with an npm that only prints its arguments and fails. */
  function launch(name: string, node: string) {
    const clone = scratchPath(name);
    const write = (file: string, text: string) => writeFileSync(path.join(clone, file), text, { mode: 0o755 });
    mkdirSync(clone);
    cpSync('sim/launch.js', path.join(clone, 'sim/launch.js'));
    write('package.json', JSON.stringify({ type: 'module', engines: { node }, devDependencies: { tsx: '4' } }));
    write('package-lock.json', JSON.stringify({ packages: { 'node_modules/tsx': { version: '4.0.0' } } }));
    write('npm', '#!/bin/sh\necho "npm was told: $@"\nexit 1\n');
    write('npm.cmd', '@echo npm was told: %*\r\n@exit /b 1\r\n');
    const env = { PATH: clone + path.delimiter + process.env.PATH };
    return execa(process.execPath, ['sim/launch.js', 'play'], { cwd: clone, env, reject: false });
  }

  it('installs the packages, and stops if that fails', async () => {
    const { stderr, exitCode } = await launch('no-packages', '>=20.19');
    expect(stderr).to.match(/^Installing .*\s+npm was told: ci --include=dev.*\s+npm ci failed/);
    expect(exitCode).to.equal(1);
  });

  it('says which Node it needs', async () => {
    const { stderr, exitCode } = await launch('old-node', '>=100.1');
    expect(stderr).to.equal(`Picket needs Node 100.1 or later, and this is ${process.versions.node}.`);
    expect(exitCode).to.equal(1);
  });
});
