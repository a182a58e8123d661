import { Command } from 'commander';
import { pushCommand } from './deploy/command';
import { playCommand } from './play/command';
import { serveCommand } from './serve/command';
import { testCommand } from './test/command';

const program = new Command('picket');
for (const command of [playCommand, serveCommand, pushCommand, testCommand]) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  // The commands' errors say what to do, and a stack would bury that.
  console.error(error instanceof Error && !process.env.PICKET_DEBUG ? error.message : error);
  process.exitCode = 1;
}
