// The console's rules for settings, as they run outside the game.
import '../util/game-constants';
import { checkSetting } from '../../src/ui/setting-rules';

/** The value as the console would store it, or all that is wrong with it. */
export function check(name: string, value: unknown): { value?: unknown; faults: string[] } {
  const result = checkSetting(name, value);
  if (typeof result !== 'string') return { value: result.value, faults: [] };
  if (!Array.isArray(value) || typeof checkSetting(name, []) === 'string') return { faults: [result] };
  // Each list item is checked alone, because the console reports only the first wrong item.
  const faults = value.map(item => checkSetting(name, [item])).filter(each => typeof each === 'string');
  return { faults: faults.length > 0 ? faults : [result] };
}
