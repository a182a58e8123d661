// Colonies even out what they hold, and supply one that is besieged.
import { allColonies, type Colony, terminalOf } from '../colony/colony';
import { isBesieged } from '../defence/alarm';
import { resourcesIn, wantedIn } from '../industry/stock';
import { without } from '../rules/resources';
import { chooseShipment, type Trader } from '../rules/trade';
import { act } from '../runtime/intents';
import { setting } from '../runtime/settings';
import { offeredIn, transferCostBetween } from '../world/market';

/** A colony takes in nothing more with less than this free in its storage. */
const STORAGE_SPACE = 20_000;

export interface TradingColony extends Trader {
  colony: Colony;
  terminal: StructureTerminal;
}

export function allTraders(): TradingColony[] {
  return allColonies().flatMap(colony => {
    const terminal = terminalOf(colony);
    if (!terminal || !colony.store) return [];
    return {
      colony,
      terminal,
      room: colony.name,
      stock: resourcesIn(colony),
      wanted: wantedIn(colony),
      ready: terminal.cooldown > 0 ? {} : without(terminal.store, offeredIn(colony.name)),
      space: Math.min(terminal.store.getFreeCapacity(), colony.store.store.getFreeCapacity() - STORAGE_SPACE),
      isBesieged: isBesieged(colony),
    };
  });
}

/** Sends one shipment at a time, so that the next is planned on what has arrived. */
export function shareResources(): void {
  if (!setting('share') || allColonies().length < 2) return;
  const traders = allTraders();
  const shipment = chooseShipment(traders, transferCostBetween);
  const sender = traders.find(({ room }) => room === shipment?.from);
  if (shipment && sender) act(sender.terminal, 'send', shipment.resource, shipment.amount, shipment.to);
}
