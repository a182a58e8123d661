import { Command } from 'commander';
import { benchCommand } from './bench/command';
import { compareCommand } from './compare/command';
import { pushCommand } from './deploy/command';
import { planCommand } from './plan/command';
import { playCommand } from './play/command';
import { serveCommand } from './serve/command';
import { soakCommand } from './soak/command';
import { testCommand } from './test/command';
import { IS_INSTALLED, VERSION } from './util/package';

/** Makes the error for an unknown option or command one line that lists the valid choices. */
function listChoicesInErrors(command: Command): void {
  command.showSuggestionAfterError(false).configureOutput({
    outputError(text, write) {
      const help = command.createHelp();
      const options = help.visibleOptions(command).map(({ long }) => long);
      const commands = help.visibleCommands(command).map(other => other.name());
      const choices = text.includes('unknown option') ? options : text.includes('unknown command') ? commands : [];
      write(choices.length > 0 ? `${text.trim()}. Choose from: ${choices.join(' ')}\n` : text);
    },
  });
  command.commands.forEach(listChoicesInErrors);
}

const program = new Command('picket').description('An autonomous bot for Screeps: World').version(VERSION);
for (const command of [playCommand, planCommand, serveCommand, pushCommand, testCommand, compareCommand, soakCommand])
  program.addCommand(command.version(VERSION));
if (!IS_INSTALLED) program.addCommand(benchCommand);
listChoicesInErrors(program);

try {
  await program.parseAsync();
} catch (error) {
  // The commands' errors say what to do, and a stack would bury that.
  console.error(error instanceof Error && !process.env.PICKET_DEBUG ? error.message : error);
  process.exitCode = 1;
}
