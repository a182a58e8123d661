import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import { build } from 'esbuild';
import { execa } from 'execa';
import getPort from 'get-port';
import { Api } from '../../sim/api/api';
import type { Modules } from '../../sim/deploy/modules';
import { localDestination, PASSWORD, USERNAME } from '../../sim/serve/account';
import { printed } from '../engine/support/printing';
import { scratchPath } from '../engine/support/scratch';
import { longIt } from '../engine/support/long';

/** Both are made from the last commit, so that packing does not rebuild the dist that other tests are reading. */
const SOURCES: Record<string, (folder: string) => Promise<string>> = {
  'a git URL': () => Promise.resolve(`git+file://${path.resolve('.')}`),
  async "npm pack's file"(folder) {
    const cwd = `${folder}-clone`;
    await execa('git', ['clone', '.', cwd]);
    await execa('npm', ['ci', '--include=dev', '--ignore-scripts'], { cwd });
    writeFileSync(path.join(cwd, 'picket.json'), '{ "allies": ["Packer"] }');
    const { stdout } = await execa('npm', ['pack'], { cwd });
    return path.join(cwd, stdout.split('\n').at(-1)!);
  },
};

for (const [source, make] of Object.entries(SOURCES))
  describe(`the package, installed in an empty folder from ${source}`, () => {
    const cwd = scratchPath(source.replace(/\W/g, ''));
    const installed = path.join(cwd, 'node_modules/screeps-bot-picket');
    const picket = (...args: string[]) => execa('npx', ['--no', '--', 'picket', ...args], { cwd, detached: true });

    before(async () => {
      if (!process.env.PICKET_LONG) return;
      mkdirSync(cwd);
      await execa('npm', ['install', '--prefix', cwd, await make(cwd)], { cwd });
    });

    longIt('tells its version and its commands', async () => {
      expect((await picket('--version')).stdout).to.equal(JSON.parse(readFileSync('package.json', 'utf8')).version);
      expect((await picket('--help')).stdout.match(/^ {2}[a-z]+/gm)).to.eql([
        '  play',
        '  plan',
        '  serve',
        '  push',
        '  pull',
        '  console',
        '  watch',
        '  test',
        '  compare',
        '  soak',
        '  help',
      ]);
    });

    longIt('plays and plans', async () => {
      expect((await picket('play', '--ticks', '60')).stdout).to.match(/^Harvested +[1-9]/m);
      await picket('plan', 'W7N3');

      expect(['replay.html', 'plans/W7N3.svg'].filter(file => !existsSync(path.join(cwd, file)))).to.eql([]);
    });

    longIt('tests, compares and soaks a bot of its user', async () => {
      writeFileSync(path.join(cwd, 'own.js'), 'module.exports.loop = () => null.fault;');
      const brief = ['--stage', 'start', '--games', '1', '--ticks', '20'];

      expect((await picket('test', '--grep', 'cannot tell the status of rooms')).stdout).to.include('1 passed');
      expect((await picket('compare', 'own.js', ...brief)).stdout).to.include('A had errors');
      const soaked = await picket('soak', '--bot', 'own.js', '--seed', '3').catch(failure => failure);
      expect(soaked.stdout).to.include('npx picket soak --seed 3 --only none --bot own.js');
    });

    longIt('serves, and pushes to that server', async () => {
      const port = await getPort({ host: '127.0.0.1' });
      const entry = {
        email: USERNAME,
        password: PASSWORD,
        protocol: 'http',
        hostname: '127.0.0.1',
        port,
        path: '/',
        branch: 'default',
      };
      writeFileSync(path.join(cwd, 'screeps.json'), JSON.stringify({ local: entry }));
      writeFileSync(path.join(cwd, 'picket.json'), '{ "allies": [" Ada "] }');
      const server = picket('serve', '--port', String(port));
      try {
        await printed(server, 'The server is ready');
        const api = new Api(localDestination(port));
        async function heldSettings() {
          await api.signIn();
          const { modules } = await api.get<{ modules: Modules }>('/api/user/code', { branch: 'default' });
          return modules['picket.json'];
        }
        expect(await heldSettings()).to.include('{"allies":["Ada"]}');

        copyFileSync(path.join(installed, 'picket.sample.json'), path.join(cwd, 'picket.json'));
        expect((await picket('push', 'local')).stdout)
          .to.include('default')
          .and.include('allies []');
        expect(await heldSettings()).to.include('{"allies":[],');

        rmSync(path.join(cwd, 'picket.json'));
        await picket('push', 'local');
        expect(await heldSettings()).to.include('{"allies":[],');

        expect((await picket('console', 'local', '-e', 'bot.log()')).stdout).to.include('The journal');
        await picket('pull', 'local', '--out', 'own.world');
        expect((await picket('play', '--world', 'own.world', '--ticks', '5')).stdout).to.match(/^Errors +none/m);
      } finally {
        if (server.exitCode === null) process.kill(-server.pid!, 'SIGINT');
        await server.catch(() => undefined);
      }
    });

    longIt("runs the manual's examples of the library, whose types check, also in another bot's bundle", async () => {
      const manual = readFileSync('docs/library.md', 'utf8');
      const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
      expect(examples).to.have.length(3);
      const files = examples.map((_code, index) => `example${index}.mjs`);
      for (const [index, code] of examples.entries()) {
        writeFileSync(path.join(cwd, files[index]), code);
        const expected = [...code.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, text]) => text).join('\n');
        expect((await execa(process.execPath, [files[index]], { cwd })).stdout).to.equal(expected);
        if (code.includes('/sim')) continue;
        const { outputFiles } = await build({
          entryPoints: [path.join(cwd, files[index])],
          bundle: true,
          write: false,
        });
        const lines: unknown[] = [];
        runInNewContext(outputFiles[0].text, {
          console: { log: (...parts: unknown[]) => lines.push(parts.join(' ')) },
        });
        expect(lines.join('\n')).to.equal(expected);
      }
      const strict = ['--noEmit', '--strict', '--allowJs', '--checkJs', '--module', 'nodenext'];
      await execa('npx', ['--no', '--', 'tsc', ...strict, ...files], { cwd });
    });

    longIt("has none of its maker's settings", () => {
      expect(readdirSync(installed, { recursive: true }).filter(name => name.includes('picket.json'))).to.eql([]);
      expect(readFileSync(path.join(installed, 'dist/main.js'), 'utf8')).not.to.include('Packer');
    });

    longIt("is a bot by the private server's convention", () => {
      const { screeps_bot, main } = JSON.parse(readFileSync(path.join(installed, 'package.json'), 'utf8'));

      expect([screeps_bot, path.basename(main)]).to.eql([true, 'main.js']);
      expect(readFileSync(path.join(installed, main), 'utf8')).to.include('exports.loop');
    });
  });
