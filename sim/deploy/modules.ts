import type { OutputBundle } from 'rollup';

/** A branch's code as the game holds it: the text of each module, by the name that `require` takes. */
export type Modules = Record<string, string>;

/** Any branch's code, as the server gives it. Another bot may have binary modules too. */
export type HeldModules = Record<string, unknown>;

export function modulesOf(bundle: OutputBundle): Modules {
  const files = Object.values(bundle).filter(file => file.fileName.endsWith('.js'));
  return Object.fromEntries(files.map(file => [file.fileName.replace(/\.js$/, ''), textOf(file)]));
}

function textOf(file: OutputBundle[string]): string {
  if (file.type === 'chunk') return file.code;
  return String(file.source);
}
