// Colonies even out what they hold, and supply one that is besieged.
import { type Colony, allColonies } from '../colony/colony';
import { isBesieged } from '../colony/defence/alarm';
import { goodsIn, terminalOf, wantedIn } from '../colony/industry/stock';
import { type Trader, chooseShipment } from '../rules/trade';
import { setting } from '../runtime/settings';
import { tollBetween } from '../world/market';

/** A colony takes in nothing more with less than this free in its storage. */
const STORAGE_SPACE = 20_000;

export interface Outlet extends Trader {
  colony: Colony;
  terminal: StructureTerminal;
}

export function allOutlets(): Outlet[] {
  return allColonies().flatMap(colony => {
    const terminal = terminalOf(colony);
    if (!terminal || !colony.storage) return [];
    return {
      colony,
      terminal,
      room: colony.name,
      stock: goodsIn(colony),
      wanted: wantedIn(colony),
      ready: terminal.cooldown > 0 ? {} : terminal.store,
      space: Math.min(terminal.store.getFreeCapacity(), colony.storage.store.getFreeCapacity() - STORAGE_SPACE),
      isBesieged: isBesieged(colony),
    };
  });
}

/** One shipment at a time, so that the next is planned on what has arrived. */
export function shareGoods(): void {
  if (!setting('share') || allColonies().length < 2) return;
  const outlets = allOutlets();
  const shipment = chooseShipment(outlets, tollBetween);
  if (shipment)
    outlets.find(({ room }) => room === shipment.from)?.terminal.send(shipment.resource, shipment.amount, shipment.to);
}
