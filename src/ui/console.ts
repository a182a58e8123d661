// The `bot` object of the game's console. A command answers with text, and refuses bad input with the reason.
import { orderRebuild } from '../planner/manager';
import { asText } from '../runtime/log';
import { loadMemory } from '../runtime/memory';
import { SETTINGS, type SettingName, changeSetting, isSettingName, setting } from '../runtime/settings';
import { type Command, noSuch, quote } from './command';
import { EMPIRE_COMMANDS } from './empire-commands';
import { OVERLAYS, refuseOverlays } from './overlays';
import { ledgerReport, minesReport, profileReport, statusReport } from './reports';

const describe = (name: SettingName): string => `${name} = ${quote(setting(name))}`;

function set(name: unknown, value: unknown): string {
  if (!isSettingName(name)) return noSuch('setting', name, Object.keys(SETTINGS));
  const refusal = name === 'overlays' && Array.isArray(value) && refuseOverlays(value);
  if (refusal) return refusal;
  if (value !== undefined && !SETTINGS[name].accepts(value))
    return `${name} must be ${SETTINGS[name].expects}, not ${quote(value)}.`;
  changeSetting(name, value as never);
  return describe(name);
}

function rebuild(name: unknown): string {
  const owned = Object.values(Game.rooms).filter(room => room.controller?.my);
  const room = owned.find(other => other.name === name);
  if (!room) return `${quote(name)} is not a room of yours. You have: ${owned.map(other => other.name).join(', ')}.`;
  orderRebuild(room);
  return `${room.name} will be planned afresh, and moved a few structures at a time.`;
}

const COMMANDS: Record<string, Command> = {
  help: {
    usage: 'help()',
    description: 'Lists the commands',
    run: () =>
      Object.values(COMMANDS)
        .map(({ usage, description }) => `bot.${usage}: ${description}`)
        .join('\n'),
  },
  status: {
    usage: 'status([room])',
    description: 'Says what each colony is doing, what limits it, and what it spawns next',
    run: statusReport,
  },
  settings: {
    usage: 'settings()',
    description: 'Lists the settings, with their values',
    run: () =>
      Object.keys(SETTINGS)
        .filter(isSettingName)
        .map(name => `${describe(name)}: ${SETTINGS[name].description}`)
        .join('\n'),
  },
  get: {
    usage: 'get(name)',
    description: 'Shows one setting',
    run: name => (isSettingName(name) ? describe(name) : set(name, undefined)),
  },
  set: { usage: 'set(name, value)', description: 'Changes a setting; with no value, back to its default', run: set },
  show: {
    usage: 'show(...overlays)',
    description: `Draws overlays in our rooms (${Object.keys(OVERLAYS).join(', ')}); with none, hides them`,
    run: (...names) => set('overlays', names),
  },
  ledger: { usage: 'ledger()', description: "Shows where each colony's energy came from and went", run: ledgerReport },
  mines: { usage: 'mines()', description: 'Lists the sources that each colony works', run: minesReport },
  profile: {
    usage: 'profile()',
    description: 'Shows CPU by step and role, while the profile setting is on',
    run: profileReport,
  },
  rebuild: {
    usage: 'rebuild(room)',
    description: 'Plans a room afresh, and demolishes and moves what stands',
    run: rebuild,
  },
  ...EMPIRE_COMMANDS,
};

export function installConsole(): void {
  const bot: Record<string, (...args: unknown[]) => string> = { toString: () => COMMANDS.help.run() };
  for (const [name, command] of Object.entries(COMMANDS)) {
    bot[name] = (...args) => {
      // The line before may have wiped Memory.
      loadMemory();
      return asText(command.run(...args));
    };
  }
  Object.assign(global, { bot });
}
