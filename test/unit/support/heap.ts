// The bot's modules, loaded as CommonJS, whose cache can be emptied as the game empties the heap.
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import _ from 'lodash';

const SOURCE = fileURLToPath(new URL('../../../src/', import.meta.url));
const require = createRequire(import.meta.url);
const folders = new Set([SOURCE]);

/** Compiling all of src again for each test would be most of the suite's time, so each file is compiled once. */
const compiled = new Map<string, (module: NodeJS.Module) => void>();

function compile(first: NodeJS.Module, code: string, file: string) {
  const run = compileFunction(code, ['module', 'exports', 'require'], { filename: file });
  const resolve = _.memoize(createRequire(file).resolve) as (name: string) => string;
  return (module: NodeJS.Module) => {
    const requireQuickly = (name: string) =>
      name.startsWith('.')
        ? (require.cache[resolve(name)]?.exports ?? first.require(resolve(name)))
        : module.require(name);
    run(module, module.exports, requireQuickly);
  };
}

const loadAsUsual = require.extensions['.ts']!;
require.extensions['.ts'] = (module, file) => {
  if (!file.startsWith(SOURCE)) return loadAsUsual(module, file);
  if (compiled.has(file)) return compiled.get(file)!(module);
  const compiling = module as NodeJS.Module & { _compile(code: string, file: string): unknown };
  const { _compile } = compiling;
  compiling._compile = code => (compiled.set(file, compile(module, code, file)), _compile.call(module, code, file));
  return loadAsUsual(module, file);
};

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
