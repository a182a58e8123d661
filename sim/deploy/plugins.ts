import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Plugin } from 'rollup';
import { readDestination } from './destination';
import { modulesOf } from './modules';
import { upload, type UploadOptions } from './upload';

export { typeCheck } from './type-check';

/** Leaves in the output folder just what the game should load: the bundle, and its source map as a module. */
export function gameModules(): Plugin {
  return {
    name: 'game-modules',
    onLog(_level, log): void {
      // Rollup would leave it to `require`, which then fails in the game on every tick.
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
      // `rollup -o` can name any folder, and only dist is ours to tidy.
      if (path.resolve(folder) !== path.resolve('dist')) return;
      const stale = (await readdir(folder)).filter(name => !(name in bundle));
      await Promise.all(stale.map(name => rm(path.join(folder, name), { recursive: true, force: true })));
    },
  };
}

/** Uploads each build to the entry `name` of screeps.json, and fails the build unless the server then holds it. */
export function push(name: string, options: UploadOptions = {}): Plugin {
  return {
    name: 'push',
    // A mistake in screeps.json should not wait for the compiler.
    options: () => withoutTrace(async () => void (await readDestination(name))),
    // Read again, because the git branch behind "auto" can change during a watch.
    writeBundle: (_options, bundle) =>
      withoutTrace(async () => console.log(await upload(await readDestination(name), modulesOf(bundle), options))),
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
