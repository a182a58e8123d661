import { Command, InvalidArgumentError } from 'commander';
import { IS_INSTALLED } from '../util/package';
import { DEFAULT_TIMEOUT } from './api';
import { botToUpload } from './built';
import type { UploadOptions } from './upload';

/** The highest timeout, an hour: far longer than any response takes, and well within the range of a timer. */
const LONGEST_TIMEOUT = 3600;

export const pushCommand = new Command('push')
  .description('build the bot and upload it, with the settings of picket.json, to an entry of screeps.json')
  .argument('<name>', 'the entry, such as main')
  .option('-w, --watch', 'push again whenever a source file or picket.json changes')
  .option('--activate', 'make the branch the one that runs in the world')
  .option('--timeout <seconds>', 'how long to wait for each answer', parseSeconds, DEFAULT_TIMEOUT)
  .action(async (name: string, options: UploadOptions & { watch?: boolean }): Promise<void> => {
    // These modules are imported late, so that other commands start faster.
    const { readDestination } = await import('./destination');
    // A watch outlives failed builds, so a wrong entry has to stop it before it starts.
    const destination = await readDestination(name);
    if (IS_INSTALLED) {
      if (options.watch) throw new Error('--watch needs a checkout of Picket: an installed package does not change.');
      return console.log(await (await import('./upload')).upload(destination, await botToUpload(console.log), options));
    }
    const { build, buildOnChange } = await import('./build');
    const { push } = await import('./plugins');
    await (options.watch ? buildOnChange : build)([push(name, options)]);
  });

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds, up to ${LONGEST_TIMEOUT}.`);
}
