import { Command, Option } from 'commander';
import { commandLine, IS_INSTALLED } from '../util/package';
import { entryArgument, timeoutOption } from '../api/options';
import { botToUpload } from './built';
import type { Destination } from '../api/destination';
import type { UploadOptions } from './upload';

/** Without `--` before them, npm takes these options for itself, and the push would do something else than was asked. */
const TAKEN_BY_NPM = ['activate', 'watch', 'restore', 'dry-run'];

interface PushOptions extends UploadOptions {
  watch?: boolean;
  restore?: string;
}

export const pushCommand = new Command('push')
  .description('build the bot and upload it, with the settings of picket.json, to a server')
  .addArgument(entryArgument())
  .option('-w, --watch', 'push again whenever a source file or picket.json changes')
  .option('--activate', 'make the branch the one that runs in the world')
  .addOption(
    new Option('--restore <file>', 'upload a backup that a push saved, in place of the bot').conflicts('watch'),
  )
  .addOption(timeoutOption())
  .action(runPush);

// This function and its steps import their modules late, so that other commands start faster.
async function runPush(name: string, options: PushOptions): Promise<void> {
  refuseOptionsTakenByNpm();
  const { readDestination } = await import('../api/destination');
  // A watch outlives failed builds, so a wrong entry has to stop it before it starts.
  const destination = await readDestination(name);
  if (options.restore !== undefined) return pushBackup(destination, options.restore, options);
  if (IS_INSTALLED) return pushShippedBot(destination, options);
  return buildAndPush(name, options);
}

async function pushBackup(destination: Destination, file: string, options: PushOptions): Promise<void> {
  const { restore } = await import('./restore');
  console.log(await restore(destination, file, options));
}

async function pushShippedBot(destination: Destination, options: PushOptions): Promise<void> {
  if (options.watch) throw new Error('--watch needs a checkout of Picket: an installed package does not change.');
  const { upload } = await import('./upload');
  const bot = await botToUpload(console.log);
  console.log(await upload(destination, bot, options));
}

async function buildAndPush(name: string, options: PushOptions): Promise<void> {
  const { build, buildOnChange } = await import('./build');
  const { push } = await import('./plugins');
  const plugins = [push(name, options)];
  if (options.watch) await buildOnChange(plugins);
  else await build(plugins);
}

function refuseOptionsTakenByNpm(): void {
  const taken = TAKEN_BY_NPM.find(option => process.env[`npm_config_${option.replace('-', '_')}`]);
  if (!taken) return;
  throw new Error(
    `Nothing was sent: npm took --${taken} for itself. Options go last, as in "${commandLine('push')} NAME --activate".`,
  );
}
