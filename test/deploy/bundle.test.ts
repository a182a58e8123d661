import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { parse } from 'acorn';
import { expect } from 'chai';
import _ from 'lodash';
import { longDescribe } from '../engine/support/long';
import { expectCleanFailure } from './support/failure';
import { Project } from './support/project';

longDescribe('the bundle', function () {
  this.timeout(300_000);
  let project: Project;
  beforeEach(() => (project = new Project()));
  afterEach(() => project.remove());

  it('is ES2019, libraries and all, and its source map leads back to both', async () => {
    project.copyRealBot();
    const { exitCode, output } = await project.rollup().result;
    expect(exitCode, output).to.equal(0);

    const [code, mapModule] = ['main.js', 'main.js.map.js'].map(name =>
      readFileSync(project.path(`dist/${name}`), 'utf8'),
    );
    for (const text of [code, mapModule]) parse(text, { ecmaVersion: 2019 });
    const map = new TraceMap(runInNewContext(mapModule, { module: {} }));
    const lines = code.split('\n');
    for (const [text, file] of [
      ['function leven(', 'node_modules/leven/index.js'],
      ['characterCodeCache[index]', 'node_modules/leven/index.js'],
      ['function checkSetting(', 'src/ui/commands/setting-rules.ts'],
    ]) {
      const index = lines.findIndex(line => line.includes(text));
      const { source, line } = originalPositionFor(map, { line: index + 1, column: lines[index].indexOf(text) });
      expect(source?.slice(-file.length)).to.equal(file);
      expect(readFileSync(file, 'utf8').split('\n')[line! - 1]).to.include(text);
    }
  });

  it('loads where lodash is only the global _', async () => {
    project.write('src/main.ts', "import _ from 'lodash'; export const loop = (): number => _.sum([1, 2]);");
    await project.rollup().result;

    const code = readFileSync(project.path('dist/main.js'), 'utf8');

    expect(runInNewContext(`${code}; exports.loop()`, { exports: {}, _ })).to.equal(3);
  });

  it("has a library's newer syntax compiled, and working", async () => {
    // Picket gives leven no options, so rollup may drop the line that reads them with `?.`.
    project.write(
      'src/main.ts',
      `import leven from 'leven';
      export const loop = (options?: { maxDistance: number }): number => leven('kitten', 'sitting', options);`,
    );
    const { exitCode, output } = await project.rollup().result;
    expect(exitCode, output).to.equal(0);

    const code = readFileSync(project.path('dist/main.js'), 'utf8');
    parse(code, { ecmaVersion: 2019 });
    expect(runInNewContext(`${code}; [loop(), loop({ maxDistance: 2 })].join()`, { exports: {} })).to.equal('3,2');
  });

  it('is not built if newer syntax is left in it', async () => {
    const config = JSON.parse(readFileSync(project.path('tsconfig.json'), 'utf8'));
    config.compilerOptions.target = 'ES2022';
    project.write('tsconfig.json', JSON.stringify(config));
    expectCleanFailure(await project.rollup().result, 'main.js is not ES2019');
  });
});
