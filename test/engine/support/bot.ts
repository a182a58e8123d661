import { type Modules, readModules } from '../../../sim/world/modules';
import type { Player } from '../../../sim/world/player';

/** Picket as it is built, source map included. */
export const PICKET = readModules('dist');

/** Picket, with this JavaScript run before each tick. It is appended, so that the source map still fits. */
export function picketAfter(mischief: string): Modules {
  const wrapper = `{ const { loop } = exports; exports.loop = () => { ${mischief}; loop(); }; }`;
  return { ...PICKET, main: `${PICKET.main}\n${wrapper}` };
}

/** The bot's own running totals. */
export function countersOf(player: Player) {
  return (player.memory as { picket: { counters?: Record<string, number> } }).picket.counters ?? {};
}
