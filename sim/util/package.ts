import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Whether Picket was installed from npm, with a built bot and no rollup. In a checkout, the bot is built from src. */
export const IS_INSTALLED = path.basename(path.dirname(ROOT)) === 'node_modules';

/** The path from the working folder to one of the package's files. */
export const ownFile = (name: string): string => (IS_INSTALLED ? path.relative('.', path.join(ROOT, name)) : name);

export const { version: VERSION } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8')) as {
  version: string;
};

/** How the user types a command. */
export const commandLine = (name: string): string => (IS_INSTALLED ? `npx picket ${name}` : `npm run ${name} --`);
