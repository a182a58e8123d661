import { VARIABLES } from '../../../sim/test/variables';
import { type Modules, readModules } from '../../../sim/world/modules';
import type { Player } from '../../../sim/world/player';
import type { World } from '../../../sim/world/world';

export const BOT_PATH = process.env[VARIABLES.bot] ?? 'dist';

/** Picket as it is built, source map included. */
export const PICKET = readModules(BOT_PATH);

/** Picket, with this JavaScript run before each tick. It is appended, so that the source map still fits. */
export function picketAfter(mischief: string): Modules {
  const wrapper = `{ const { loop } = exports; exports.loop = () => { ${mischief}; loop(); }; }`;
  return { ...PICKET, main: `${PICKET.main}\n${wrapper}` };
}

/** The bot's own running totals. */
export function countersOf(player: Player) {
  return (player.memory as { picket: { counters?: Record<string, number> } }).picket.counters ?? {};
}

/** Picket as it is pushed with this picket.json. */
export const pushedWith = (settings: object): Modules => ({
  ...PICKET,
  'picket.json': `module.exports = ${JSON.stringify(settings)};`,
});

/** The messages that the game has been asked to mail to the player, the oldest first. */
export const mailOf = (world: World, { id }: Player) =>
  world.engine.storage.find<{ message: string }>('users.notifications', { user: id }).map(({ message }) => message);
