import { Command } from 'commander';
import { benchCommand } from './bench/command';
import { pushCommand } from './deploy/command';
import { planCommand } from './plan/command';
import { playCommand } from './play/command';
import { serveCommand } from './serve/command';
import { testCommand } from './test/command';

const program = new Command('picket');
for (const command of [playCommand, planCommand, serveCommand, pushCommand, testCommand, benchCommand])
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  // The commands' errors say what to do, and a stack would bury that.
  console.error(error instanceof Error && !process.env.PICKET_DEBUG ? error.message : error);
  process.exitCode = 1;
}
