// The `bot` object of the game's console. A command answers with text, and refuses bad input with the reason.
import { KINDS } from '../runtime/journal';
import { loadMemory } from '../runtime/state/load-memory';
import { asText } from '../runtime/text';
import { COLONY_COMMANDS } from './commands/colony';
import { type Command, quote } from './input/command';
import { EMPIRE_COMMANDS } from './commands/empire';
import { SETTING_COMMANDS } from './commands/settings';
import { SHARD_COMMANDS } from './commands/shards';
import { TAKEOVER_COMMANDS } from './commands/takeover';
import { journalReport } from './reports/journal';
import { ledgerReport, minesReport, missionsReport, profileReport, statusReport } from './reports/reports';
import { stockReport } from './reports/stock';
import { why } from './commands/why';

const COMMANDS: Record<string, Command> = {
  help: {
    usage: 'help()',
    takes: 0,
    description: 'Lists the commands',
    run: () =>
      Object.values(COMMANDS)
        .map(({ usage, description }) => `bot.${usage}: ${description}`)
        .join('\n'),
  },
  status: {
    usage: 'status([room])',
    takes: 1,
    description: 'Says what each colony is doing, what limits it, and what it spawns next',
    run: statusReport,
  },
  why: {
    usage: 'why(name)',
    takes: 1,
    description: 'Says what a creep, a room, a mission, an order or a flag is doing, for whom, and what it waits for',
    run: why,
  },
  log: {
    usage: 'log([room | kind])',
    takes: 1,
    description: `Shows the journal of what has happened; the kinds are ${KINDS.join(', ')}`,
    run: journalReport,
  },
  stock: {
    usage: 'stock([room])',
    takes: 1,
    description: 'Shows the resources, reactions, factory work and credits, and what each idle part lacks',
    run: stockReport,
  },
  ...SETTING_COMMANDS,
  ledger: {
    usage: 'ledger()',
    takes: 0,
    description: "Shows where each colony's energy came from and went",
    run: ledgerReport,
  },
  mines: {
    usage: 'mines()',
    takes: 0,
    description: 'Lists the sources that each colony works, and why it passes over the others',
    run: minesReport,
  },
  missions: {
    usage: 'missions([room])',
    takes: 1,
    description: 'Lists the missions, with their CPU, and what each creep is doing and why',
    run: missionsReport,
  },
  profile: {
    usage: 'profile()',
    takes: 0,
    description: 'Shows CPU by step and mission, while the profile setting is on',
    run: profileReport,
  },
  ...TAKEOVER_COMMANDS,
  ...COLONY_COMMANDS,
  ...EMPIRE_COMMANDS,
  ...SHARD_COMMANDS,
};

function runCommand(command: Command, args: unknown[]): string {
  // The player's previous console line may have wiped Memory.
  loadMemory();
  const extra = args.slice(command.takes).find(arg => arg !== undefined);
  if (extra !== undefined) return `bot.${command.usage} has no use for ${quote(extra)}. Nothing was changed.`;
  return command.run(...args);
}

export function installConsole(): void {
  const bot: Record<string, (...args: unknown[]) => string> = { toString: () => COMMANDS.help.run() };
  for (const [name, command] of Object.entries(COMMANDS)) bot[name] = (...args) => asText(runCommand(command, args));
  Object.assign(global, { bot });
}
