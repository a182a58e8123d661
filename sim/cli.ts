import { Command } from 'commander';
import { benchCommand } from './bench/command';
import { compareCommand } from './compare/command';
import { pushCommand } from './deploy/command';
import { consoleCommand, watchCommand } from './live/command';
import { planCommand } from './plan/command';
import { playCommand } from './play/command';
import { pullCommand } from './pull/command';
import { serveCommand } from './serve/command';
import { soakCommand } from './soak/command';
import { testCommand } from './test/command';
import { IS_INSTALLED, VERSION } from './util/package';

/** What the user could have typed, if the error is about an unknown option or command. */
function choicesFor(command: Command, error: string): (string | undefined)[] {
  const help = command.createHelp();
  if (error.includes('unknown option')) return help.visibleOptions(command).map(({ long }) => long);
  if (error.includes('unknown command')) return help.visibleCommands(command).map(other => other.name());
  return [];
}

/** Makes the error for an unknown option or command one line that lists the valid choices. */
function listChoicesInErrors(command: Command): void {
  command.showSuggestionAfterError(false).configureOutput({
    outputError(text, write) {
      const choices = choicesFor(command, text);
      if (choices.length === 0) write(text);
      else write(`${text.trim()}. Choose from: ${choices.join(' ')}\n`);
    },
  });
  command.commands.forEach(listChoicesInErrors);
}

const program = new Command('picket').description('An autonomous bot for Screeps: World').version(VERSION);
const LIVE = [serveCommand, pushCommand, pullCommand, consoleCommand, watchCommand];
for (const command of [playCommand, planCommand, ...LIVE, testCommand, compareCommand, soakCommand])
  program.addCommand(command.version(VERSION));
if (!IS_INSTALLED) program.addCommand(benchCommand);
listChoicesInErrors(program);

try {
  await program.parseAsync();
} catch (error) {
  // The commands' errors say what to do, and a stack would bury that.
  if (error instanceof Error && !process.env.PICKET_DEBUG) console.error(error.message);
  else console.error(error);
  process.exitCode = 1;
}
