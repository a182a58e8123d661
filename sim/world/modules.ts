import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/** A bot's code, by module name. The game starts at `main`. */
export type Modules = Record<string, string | { binary: string }>;

/** Reads a built bot: one file, or a folder of modules. */
export function readModules(location: string): Modules {
  if (!existsSync(location)) throw new Error(`There is no bot at ${location}`);
  if (statSync(location).isFile()) return { main: readFileSync(location, 'utf8') };
  const modules: Modules = {};
  for (const file of readdirSync(location)) {
    const { name, ext } = path.parse(file);
    if (ext === '.js') modules[name] = readFileSync(path.join(location, file), 'utf8');
    if (ext === '.wasm') modules[name] = { binary: readFileSync(path.join(location, file), 'base64') };
  }
  if (!modules.main) throw new Error(`There is no main.js in ${location}`);
  return modules;
}
