import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Whether Picket was installed from npm, with a built bot and no rollup. In a checkout, the bot is built from src. */
export const IS_INSTALLED = path.basename(path.dirname(ROOT)) === 'node_modules';

/** The path from the working folder to one of the package's files. */
export function ownFile(name: string): string {
  if (IS_INSTALLED) return path.relative('.', path.join(ROOT, name));
  return name;
}

export const { version: VERSION } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8')) as {
  version: string;
};

/** How the user types a command. */
export function commandLine(name: string): string {
  if (IS_INSTALLED) return `npx picket ${name}`;
  if (name === 'play') return 'npm start --';
  return `npm run ${name} --`;
}

export function quoteForShell(file: string): string {
  if (/^[\w./-]+$/.test(file)) return file;
  return JSON.stringify(file);
}
