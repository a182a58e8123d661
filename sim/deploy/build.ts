import { existsSync } from 'node:fs';
import path from 'node:path';
import { rollup, watch, type MergedRollupOptions, type Plugin, type RollupError } from 'rollup';
import { loadConfigFile } from 'rollup/loadConfigFile';
import { modulesOf, type Modules } from './modules';

/** Builds as `rollup -c` does, with these plugins as well. */
export async function build(plugins: Plugin[] = []): Promise<Modules> {
  const { config, printWarnings } = await loadConfig(plugins);
  try {
    const bundle = await rollup(config);
    const { output } = await bundle.write(config.output[0]).finally(() => bundle.close());
    return modulesOf(Object.fromEntries(output.map(file => [file.fileName, file])));
  } catch (error) {
    throw new Error(describe(error as RollupError));
  } finally {
    printWarnings();
  }
}

/** Builds now and after each change, until the process is stopped. A failed build is reported and waits for the next. */
export async function buildOnChange(plugins: Plugin[]): Promise<void> {
  const { config, printWarnings } = await loadConfig(plugins);
  watch(config).on('event', async event => {
    printWarnings();
    if (event.code === 'ERROR') console.error(describe(event.error));
    if (event.code === 'ERROR' || event.code === 'BUNDLE_END') await event.result?.close();
    if (event.code === 'END') console.log('Watching for changes. Ctrl-C stops.');
  });
}

async function loadConfig(plugins: Plugin[]): Promise<{ config: MergedRollupOptions; printWarnings: () => void }> {
  // A DEST left set in the shell would make the config push to a destination that this command did not name.
  delete process.env.DEST;
  if (!existsSync('rollup.config.js'))
    throw new Error('Run this in the checkout, or install the file that npm pack makes.');
  const { options, warnings } = await loadConfigFile(path.resolve('rollup.config.js'), {});
  const [config] = options;
  return { config: { ...config, plugins: [...plugins, ...config.plugins] }, printWarnings: () => warnings.flush() };
}

function describe({ message, loc, frame }: RollupError): string {
  let text = message;
  if (loc?.file) text = `${path.relative('.', loc.file)}:${loc.line}:${loc.column}: ${text}`;
  if (frame) text += `\n${frame}`;
  return text;
}
