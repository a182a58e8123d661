import type { Player } from './player';

/** What `bot.ledger()` says, which takes a tick. Another bot has no ledger, and a script that is cut short gives no answer. */
export async function ledgerOf(player: Player): Promise<string | undefined> {
  const ledger = await player.console(`global.bot && bot.ledger ? bot.ledger() : '-'`).catch(() => '-');
  return ledger === '-' ? undefined : ledger;
}
