import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Plugin } from 'rollup';
import { readDestination } from '../api/destination';
import { modulesOf } from './modules';
import { readSettings, SETTINGS_FILE, type Settings } from './settings-file';
import { describeSettings, withSettings } from './settings-module';
import { upload, type UploadOptions } from './upload';

export { oldSyntax } from './old-syntax';
export { stamp } from './stamp';
export { typeCheck } from './type-check';

/** Lodash is the game's own. Every server has it as `_`, and some have no module of that name. */
export function gameLodash(): Plugin {
  const id = '\0lodash';
  return {
    name: 'game-lodash',
    resolveId: source => (source === 'lodash' ? id : null),
    load: other => (other === id ? "export default typeof _ === 'function' ? _ : require('lodash');" : null),
  };
}

/** Leaves in the output folder just what the game should load: the bundle, and its source map as a module. */
export function gameModules(): Plugin {
  return {
    name: 'game-modules',
    onLog(_level, log): void {
      // An unresolved import is an error. Rollup would leave it to `require`, which fails in the game on every tick.
      if (log.code === 'UNRESOLVED_IMPORT') this.error(`Cannot find "${log.exporter}", which ${log.id} imports.`);
    },
    buildEnd(error): void {
      // A type error comes with its file and line; a trace through the compiler would only bury them.
      if (error) error.stack = '';
    },
    outputOptions: options => ({
      ...options,
      sourcemapPathTransform: source => source.replaceAll('\\', '/').replace(/^(\.\.\/)+/, ''),
    }),
    generateBundle(_options, bundle): void {
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type !== 'asset' || !name.endsWith('.map')) continue;
        delete bundle[name];
        this.emitFile({ type: 'asset', fileName: `${name}.js`, source: `module.exports = ${String(file.source)};\n` });
      }
    },
    async writeBundle(options, bundle): Promise<void> {
      const folder = options.dir ?? path.dirname(options.file ?? '');
      // Old files are deleted only from dist, because `rollup -o` can name any folder.
      if (path.resolve(folder) !== path.resolve('dist')) return;
      const stale = (await readdir(folder)).filter(name => !(name in bundle));
      await Promise.all(stale.map(name => rm(path.join(folder, name), { recursive: true, force: true })));
    },
  };
}

/** Uploads each build, with picket.json, to the entry `name`. It fails unless the server then holds it. */
export function push(name: string, options: UploadOptions = {}): Plugin {
  let settings: Settings | undefined;
  return {
    name: 'push',
    // A mistake in the entry should not wait for the compiler.
    options: () =>
      withoutTrace(async () => {
        await readDestination(name);
      }),
    buildStart: {
      // A mistake in picket.json should not wait for the compiler either. Unlike `options`, this hook can add files to
      // watch.
      sequential: true,
      handler(): Promise<void> {
        for (const watched of [SETTINGS_FILE, 'src']) this.addWatchFile(path.resolve(watched));
        return withoutTrace(async () => {
          settings = await readSettings();
        });
      },
    },
    writeBundle: (_options, bundle) =>
      withoutTrace(async () => {
        // The destination is read again, because the git branch behind "auto" can change during a watch.
        const destination = await readDestination(name);
        if (settings) console.log(describeSettings(settings));
        console.log(await upload(destination, withSettings(modulesOf(bundle), settings), options));
      }),
  };
}

/** Rollup's command line prints an error's stack and causes, which would bury the remedy. */
async function withoutTrace(step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    throw Object.assign(new Error((error as Error).message), { stack: '' });
  }
}
