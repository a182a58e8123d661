// The bot's modules, loaded as CommonJS, whose cache can be emptied as the game empties the heap.
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../../../src/', import.meta.url));
const require = createRequire(import.meta.url);
const folders = new Set([SOURCE]);

/** A module of src, such as 'runtime/cache'. After a global reset, it and all that it imports start afresh. */
export function load<Module>(name: string): Module {
  return require(`${SOURCE}${name}.ts`) as Module;
}

/** Lets a module of src `require` what is in a folder, as it can the other modules of its branch in the game. */
export function addModuleFolder(name: string, folder: string) {
  folders.add(realpathSync(folder));
  load(name);
  require.cache[require.resolve(`${SOURCE}${name}.ts`)]!.paths.unshift(folder);
}

export function emptyHeap() {
  for (const file of Object.keys(require.cache)) {
    if ([...folders].some(folder => file.startsWith(folder))) delete require.cache[file];
  }
}
