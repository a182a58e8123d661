// What Picket does on its first tick with an account, and after each push.
import { allColonies } from '../colony/colony';
import { isTakeoverDue, keptResources, recordInheritance, takeoverTime } from '../colony/inherited';
import { cancelRebuild, describeRebuild } from '../planner/manager';
import { alert, log } from '../runtime/journal';
import { dropOldOrders } from '../runtime/records';
import { isSettingName, reviewUnlisted, SETTINGS, unlistedIn } from '../runtime/settings/settings';
import { accountState } from '../runtime/state/heap';
import { describeResources, takeoverReport } from './reports/takeover';

/** The player may have changed their mind while something else ran the account, and the time to cancel is long over. */
function dropStaleOrders(): void {
  const rebuilt = allColonies().filter(({ room }) => describeRebuild(room));
  for (const { name } of rebuilt) cancelRebuild(name);
  const hadOrders = dropOldOrders();
  if (hadOrders || rebuilt.length > 0)
    alert('order', 'Picket has not run for long, so the orders that were under way are dropped.');
}

/** Records the inheritance on the first run, and after a wipe of Memory or a long pause, when its owner is unknown. */
export function takeOver(): void {
  if (!isTakeoverDue()) return;
  if (takeoverTime() !== undefined) dropStaleOrders();
  recordInheritance();
  log('base', takeoverReport());
  const kept = describeResources(keptResources());
  if (kept) alert('waiting', `Picket sells and uses up nothing that it found until bot.release(). It found ${kept}.`);
}

const unlisted = accountState(() => ({ isReviewed: false }));

/** Runs once after each global reset or respawn, and so after each push. */
export function tellOfUnlisted(): void {
  if (unlisted.isReviewed) return;
  unlisted.isReviewed = true;
  for (const name of Object.keys(SETTINGS).filter(isSettingName)) {
    reviewUnlisted(name);
    const names = unlistedIn(name).join(', ');
    if (names)
      log(
        'waiting',
        `picket.json has ${names} in ${name}, but the console took that off. To use the file's list: bot.set('${name}')`,
      );
  }
}
