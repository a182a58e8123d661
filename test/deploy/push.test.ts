import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { expect } from 'chai';
import { execa } from 'execa';
import { longDescribe } from '../engine/support/long';
import { expectCleanFailure, SECRET } from './support/failure';
import { startMockServer, type MockServer } from './support/mock-server';
import { Project } from './support/project';
import { backupsIn } from './support/workplace';

const TYPE_ERROR = 'export const loop: number = "text";';

longDescribe('the build and push commands', function () {
  this.timeout(240_000);
  let project: Project;
  let server: MockServer;
  const held = () => server.branches.default as Record<string, string>;
  const heldSettings = () => JSON.stringify(runInNewContext(held()['picket.json'], { module: {} }));

  beforeEach(async () => {
    project = new Project();
    server = await startMockServer();
    project.write('screeps.json', JSON.stringify({ mock: server.entry, wrong: { ...server.entry, token: SECRET } }));
  });
  afterEach(async () => {
    await project.remove();
    await server.stop();
  });

  it('pushes with rollup -c the bundle and a source map that require can load, and nothing stale', async () => {
    project.write('dist/stale.js', '');

    const { exitCode, output } = await project.rollup('--environment', 'DEST:mock').result;

    expect(exitCode, output).to.equal(0);
    expect(readdirSync(project.path('dist'))).to.have.members(['main.js', 'main.js.map.js']);
    expect(held()).to.have.all.keys('main', 'main.js.map');
    expect(held().main).to.equal(readFileSync(project.path('dist/main.js'), 'utf8'));
    expect(held().main, 'syntax newer than ES2019').not.to.match(/\?\.|\?\?/);
    const map = runInNewContext(held()['main.js.map'], { module: {} });
    expect(map.sourcesContent).to.equal(undefined);
    const lines = held().main.split('\n');
    const line = lines.findIndex(text => text.includes('=Memory'));
    const place = { line: line + 1, column: lines[line].indexOf('=Memory') + 1 };
    expect(originalPositionFor(new TraceMap(map), place)).to.include({ source: 'src/main.ts', line: 2 });
  });

  it('pushes to the season for "season": true', async () => {
    await server.stop();
    server = await startMockServer('/season');
    project.write('screeps.json', JSON.stringify({ mock: { ...server.entry, path: undefined, season: true } }));
    const { exitCode, output } = await project.picket('push', 'mock').result;
    expect(exitCode, output).to.equal(0);
    expect(held().main).to.include('first');
  });

  for (const option of ['--activate', '--dry-run']) {
    it(`sends nothing when npm takes ${option} for itself`, async () => {
      const npm = execa({ cwd: project.folder, all: true, reject: false });
      const { exitCode, all } = await npm`npm run push mock ${option} --no-update-notifier`;
      expectCleanFailure({ exitCode, output: all }, `npm took ${option}`);
      expect(server.requests).to.deep.equal([]);
    });
  }

  for (const [command, run] of Object.entries({
    'rollup -c': (name: string) => project.rollup('--environment', `DEST:${name}`).result,
    push: (name: string) => project.picket('push', name).result,
  })) {
    describe(command, () => {
      it('fails cleanly on an unknown entry', async () => expectCleanFailure(await run('nope'), 'mock, wrong'));

      it('fails cleanly on a failed upload', async () => expectCleanFailure(await run('wrong'), 'refused the token'));

      it('sends picket.json beside the code and not through dist, and keeps its settings when it is gone', async () => {
        project.write('picket.json', '{ "allies": [" Ada "], "avoided": ["w7n4"] }');
        expect((await run('mock')).output).to.include('go with the code: allies ["Ada"], avoided ["W7N4"].');
        expect(heldSettings()).to.equal('{"allies":["Ada"],"avoided":["W7N4"]}');
        expect(readdirSync(project.path('dist'))).to.have.members(['main.js', 'main.js.map.js']);
        expect(held().main).not.to.include('Ada');

        rmSync(project.path('picket.json'));
        expect((await run('mock')).output).to.include('Kept the settings of branch "default"');
        expect(heldSettings()).to.equal('{"allies":["Ada"],"avoided":["W7N4"]}');
      });

      it('saves another bot but not an earlier build, and --restore puts the bot back', async () => {
        const otherBot = { main: 'another bot', paths: { binary: 'AGFzbQEAAAA=' } };
        server.branches.default = otherBot;
        const file = /--restore (\S+)/.exec((await run('mock')).output)![1];
        project.writeBot('second');
        await run('mock');
        expect(held().main).to.include('second');
        expect(backupsIn(project.folder)).to.deep.equal([{ file: project.path(file), modules: otherBot }]);

        const { exitCode, output } = await project.picket('push', 'mock', '--restore', file).result;
        expect(exitCode, output).to.equal(0);
        expect(held()).to.deep.equal(otherBot);
      });

      it('fails cleanly on a bad picket.json, and sends nothing', async () => {
        project.write('picket.json', '{ "alies": ["Ada"] }');
        expectCleanFailure(await run('mock'), 'picket.json:\n  line 1: There is no setting "alies"');
        expect(server.requests).to.deep.equal([]);
      });

      it('fails cleanly on a type error, and sends nothing', async () => {
        project.write('src/main.ts', TYPE_ERROR);
        const result = await run('mock');
        expectCleanFailure(result, 'TS2322');
        expect(result.output).to.include('src/main.ts');
        expect(server.requests).to.deep.equal([]);
      });
    });
  }

  for (const [command, start] of [
    ['rollup -cw', () => project.rollup('-w', '--environment', 'DEST:mock')],
    ['push --watch', () => project.picket('push', 'mock', '--watch')],
  ] as const) {
    it(`${command} pushes each change, and outlives type errors, at the start too`, async () => {
      project.write('src/main.ts', TYPE_ERROR);
      const watch = start();
      // Rollup starts to watch a file just after it reports the build, and would miss an edit at that instant.
      const reported = (text: string) => watch.prints(text).then(() => setTimeout(1000));

      await reported('TS2322');
      project.writeBot('first');
      await reported('Pushed');
      expect(held().main).to.include('first');

      project.write('src/main.ts', TYPE_ERROR);
      await reported('TS2322');
      expect(held().main).to.include('first');

      project.writeBot('second');
      await watch.prints('Pushed');
      expect(held().main).to.include('second');
    });

    it(`${command} pushes when picket.json is mended, changed, removed or made`, async () => {
      project.write('picket.json', '{ "buy": 1 }');
      const watch = start();
      const reported = (text: string) => watch.prints(text).then(() => setTimeout(1000));
      await reported('buy must be true or false');

      let lastText: string | undefined;
      for (const text of ['{"buy":true}', '{"sell":false}', undefined, '{"hub":false}', '{"labs":false}']) {
        if (text) project.write('picket.json', text);
        else rmSync(project.path('picket.json'));
        await reported('Pushed');
        lastText = text ?? lastText;
        expect(heldSettings()).to.equal(lastText);
      }
    });
  }
});
