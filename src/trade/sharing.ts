// Colonies even out what they hold, feed one that is growing, and supply one that is besieged.
import { isBesieged } from '../colony/attack';
import { allColonies } from '../colony/colony';
import { isEvacuating } from '../colony/evacuation';
import { accountTask } from '../mission/mission';
import { chooseShipment } from '../rules/trade';
import { setting } from '../runtime/settings/settings';
import { sendFrom } from '../stock/terminals';
import { allTraders } from '../stock/traders';
import { transferCostBetween } from '../world/market';
import { reviewEvacuations, sendGoodsAway, SHIPPING_PERIOD } from './evacuating';

/** Sends one shipment at a time, so that the next is planned on what has arrived. */
function shareResources(): void {
  if (allColonies().filter(({ name }) => setting('share', name)).length < 2) return;
  const isAtWar = allColonies().some(isBesieged);
  function takesPart(room: string): boolean {
    if (!setting('share', room)) return false;
    return isAtWar || !setting('paused', room);
  }
  const traders = allTraders().filter(({ room }) => takesPart(room));
  const shipment = chooseShipment(traders, transferCostBetween);
  const sender = traders.find(({ room }) => room === shipment?.from);
  if (shipment && sender) sendFrom(sender.terminal, shipment.resource, shipment.amount, shipment.to);
}

function runTerminals(): void {
  reviewEvacuations();
  allColonies().filter(isEvacuating).forEach(sendGoodsAway);
  shareResources();
}

export const sharing = accountTask('sharing', SHIPPING_PERIOD, runTerminals);
