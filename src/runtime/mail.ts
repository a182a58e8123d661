// Mails the journal's entries that need the player. Each kind has its own allowance, so a rival who keeps causing one
// kind neither floods the player nor holds back another.
import { allEntries, type Entry, markMailed } from './journal';
import { UNTIL_TICK } from './state/shapes';
import { table } from './state/tables';
import { asText } from './text';
import { every } from './tick';

/** A kind may have three mails in a row, and then one in about three hours of a shard's time. */
const ALLOWANCE = { inARow: 3, ticksEach: 3000 };

/** What happens within this many ticks comes in one mail. */
const MAIL_PERIOD = 5;

/** The game cuts a message at 500 characters, and the last line needs the rest. */
const LONGEST_TEXT = 450;

/** For each kind, the tick on which its allowance is whole again. */
const wholeAt = table('mail', { keyedBy: 'name', ...UNTIL_TICK, outlastsRespawn: true });

const hasAllowance = ({ kind }: Entry): boolean =>
  (wholeAt()[kind] ?? 0) - Game.time <= (ALLOWANCE.inARow - 1) * ALLOWANCE.ticksEach;

function isDue(entry: Entry): boolean {
  if (!entry.isUnmailed) return false;
  if (entry.isGrave) return true;
  return hasAllowance(entry);
}

/** The newest entry comes first, since it tells how things stand. */
function messageOf(entries: readonly Entry[]): string {
  const lines = [...new Set(entries.map(({ text }) => text).reverse())];
  const shown = lines.filter((_line, index) => lines.slice(0, index + 1).join('\n').length <= LONGEST_TEXT);
  if (shown.length < lines.length) shown.push(`bot.log() has ${lines.length - shown.length} more.`);
  return asText(shown.join('\n'));
}

export function sendMail(): void {
  if (!every(MAIL_PERIOD)) return;
  const due = allEntries().filter(isDue);
  if (due.length === 0) return;
  Game.notify(messageOf(due));
  markMailed(due);
  for (const kind of new Set(due.map(entry => entry.kind)))
    wholeAt()[kind] = Math.max(Game.time, wholeAt()[kind] ?? 0) + ALLOWANCE.ticksEach;
}
