import { createRequire } from 'node:module';
import path from 'node:path';
import { execaNode } from 'execa';
import type { Plugin } from 'rollup';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

/**
 * Fails the build with all of its type errors. @rollup/plugin-typescript can do so only by throwing from inside the
 * compiler's watcher, which crashes a watch and keeps any other process from ending.
 */
export function typeCheck(): Plugin {
  return {
    name: 'type-check',
    async buildStart(): Promise<void> {
      // Rollup itself watches only the files in the bundle, and none if the first build fails.
      this.addWatchFile(path.resolve('src'));
      const { failed, all } = await execaNode(TSC, ['--noEmit'], { nodeOptions: [], all: true, reject: false });
      if (failed) this.error(`The code does not compile.\n${all}`);
    },
  };
}
