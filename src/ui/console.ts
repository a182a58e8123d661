// The `bot` object of the game's console. A command answers with text, and refuses bad input with the reason.
import _ from 'lodash';
import { colonyIn } from '../colony/colony';
import { asText } from '../runtime/log';
import { loadMemory } from '../runtime/memory';
import { changeSetting, isSettingName, setting, type SettingName, SETTINGS, sourcesOf } from '../runtime/settings';
import { isOnMap } from '../world/world-map';
import { type Command, quote } from './command';
import { EMPIRE_COMMANDS } from './empire-commands';
import { OVERLAYS } from './overlays';
import { ledgerReport, minesReport, missionsReport, profileReport, statusReport } from './reports';
import { checkSetting } from './setting-rules';
import { TAKEOVER_COMMANDS } from './takeover-commands';

const describe = (name: SettingName): string => `${name} = ${quote(setting(name))}`;

function describeSource(name: SettingName): string {
  const [first, second] = sourcesOf(name) as (ReturnType<typeof sourcesOf>[number] | undefined)[];
  if (!first) return 'default';
  return `from ${first[0] === 'console' ? 'the console' : first[0]}${second ? `, over ${quote(second[1])} from picket.json` : ''}`;
}

/** What only the game can tell: a name may be well formed and still have no effect. */
function refuseAvoided(rooms: readonly string[]): string | undefined {
  const added = _.difference(rooms, setting('avoided'));
  const own = added.find(colonyIn);
  if (own) return `${own} is yours, so it cannot be avoided.`;
  const unknown = added.find(room => !isOnMap(room));
  return unknown && `There is no room ${quote(unknown)} in this world.`;
}

function set(name: unknown, value: unknown): string {
  const checked = value === undefined && isSettingName(name) ? { name, value } : checkSetting(name, value);
  if (typeof checked === 'string') return checked;
  const refusal = checked.name === 'avoided' && refuseAvoided((checked.value ?? []) as string[]);
  if (refusal) return refusal;
  changeSetting(checked.name, checked.value as never);
  return describe(checked.name);
}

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
  settings: {
    usage: 'settings()',
    takes: 0,
    description: 'Lists the settings, with their values and where each comes from',
    run: () =>
      Object.keys(SETTINGS)
        .filter(isSettingName)
        .map(name => `${describe(name)}: ${SETTINGS[name].description} (${describeSource(name)})`)
        .join('\n'),
  },
  get: {
    usage: 'get(name)',
    takes: 1,
    description: 'Shows one setting',
    run: name => (isSettingName(name) ? describe(name) : set(name, undefined)),
  },
  set: {
    usage: 'set(name, value)',
    takes: 2,
    description: 'Changes a setting; with no value, back to that of picket.json, or the default',
    run: set,
  },
  show: {
    usage: 'show(...overlays)',
    takes: Infinity,
    description: `Draws overlays in our rooms (${Object.keys(OVERLAYS).join(', ')}); with none, hides them`,
    run: (...names) => set('overlays', names),
  },
  ledger: {
    usage: 'ledger()',
    takes: 0,
    description: "Shows where each colony's energy came from and went",
    run: ledgerReport,
  },
  mines: { usage: 'mines()', takes: 0, description: 'Lists the sources that each colony works', run: minesReport },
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
  ...EMPIRE_COMMANDS,
};

export function installConsole(): void {
  const bot: Record<string, (...args: unknown[]) => string> = { toString: () => COMMANDS.help.run() };
  for (const [name, command] of Object.entries(COMMANDS)) {
    bot[name] = (...args) => {
      // The player's previous console line may have wiped Memory.
      loadMemory();
      const surplus = args.slice(command.takes).find(arg => arg !== undefined);
      return asText(
        surplus === undefined
          ? command.run(...args)
          : `bot.${command.usage} has no use for ${quote(surplus)}. Nothing was changed.`,
      );
    };
  }
  Object.assign(global, { bot });
}
