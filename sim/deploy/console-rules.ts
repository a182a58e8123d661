// The console's rules for settings, as they run outside the game.
import '../util/game-constants';
import { checkSetting, refuseClash, ROOMS } from '../../src/ui/commands/setting-rules';

/** The value as the console would store it, or all that is wrong with it. */
export function check(name: string, value: unknown, isForRoom = false): { value?: unknown; faults: string[] } {
  const checked = (given: unknown): ReturnType<typeof checkSetting> => checkSetting(name, given, isForRoom);
  const result = checked(value);
  if (typeof result !== 'string') return { value: result.value, faults: [] };
  const isListForListSetting = Array.isArray(value) && typeof checked([]) !== 'string';
  if (!isListForListSetting) return { faults: [result] };
  // Each list item is checked alone, because the console reports only the first wrong item.
  const faults = value.map(item => checked([item])).filter(each => typeof each === 'string');
  if (faults.length > 0) return { faults };
  return { faults: [result] };
}

/** What is wrong with the settings when they are taken together. */
export function clashesIn(settings: Record<string, unknown>): string[] {
  const names = ['simpleAllies', 'forcedRemotes'] as const;
  const clashes = names.map(name => refuseClash(other => settings[other], name));
  return clashes.filter(clash => clash !== undefined);
}

export const roomRule = ROOMS;
