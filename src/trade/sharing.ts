// Colonies even out what they hold, feed one that is growing, and supply one that is besieged.
import { allColonies, type Colony, type MainStore, terminalOf } from '../colony/colony';
import { isCondemned, isEvacuating } from '../colony/evacuation';
import { keptEnergyIn } from '../colony/inherited';
import { isBesieged } from '../defence/alarm';
import { stockSetFor } from '../stock/budget';
import { colonyFedBy } from '../stock/feeding';
import { componentsFor } from '../stock/chain';
import { compoundsWanted, resourcesIn, wantedIn } from '../stock/holdings';
import { shortagesOf } from '../rules/chemistry';
import { amountOf, listOf, type Resources, without } from '../rules/resources';
import { chooseShipment, LEAST_SHIPMENT, type Trader } from '../rules/trade';
import { act } from '../runtime/intents';
import { setting } from '../runtime/settings/settings';
import { offeredIn, transferCostBetween } from '../world/market';
import { isBeingAbandoned } from '../expansion/abandoning';
import { reviewEvacuations, sendGoodsAway } from './evacuating';
import { remainingIn } from './market-orders';

/** A colony takes in nothing more with less than this free in its storage. */
const STORAGE_SPACE = 20_000;

export interface TradingColony extends Trader {
  colony: Colony;
  terminal: StructureTerminal;
}

/** A colony whose goods are leaving takes none in, unless a siege calls for them and its terminal is safe. */
function spaceIn(colony: Colony, terminal: StructureTerminal, store: MainStore): number {
  if (isEvacuating(colony) && (isCondemned(terminal) || !isBesieged(colony))) return 0;
  return Math.min(terminal.store.getFreeCapacity(), store.store.getFreeCapacity() - STORAGE_SPACE);
}

export function allTraders(): TradingColony[] {
  return allColonies().flatMap(colony => {
    const terminal = terminalOf(colony);
    if (!terminal || !colony.store) return [];
    // The hub manager refills what is taken from under an order of Picket's.
    const promised = without(offeredIn(colony.name), remainingIn(colony.name, ORDER_SELL));
    return {
      colony,
      terminal,
      room: colony.name,
      stock: resourcesIn(colony),
      wanted: wantedIn(colony),
      components: componentsFor(colony.name),
      ready: terminal.cooldown > 0 || isEvacuating(colony) ? {} : without(terminal.store, promised),
      space: spaceIn(colony, terminal, colony.store),
      isBesieged: isBesieged(colony),
      keptEnergy: keptEnergyIn(colony.name),
      isGrown: colony.controller.level === 8,
      feeds: colonyFedBy(colony)?.name,
    };
  });
}

/** What holds up a colony's labs, or is short of the stock that the player has set. More than that stock would be sold again. */
export function shortIn({ colony, room, stock }: TradingColony): Resources {
  const forLabs = setting('labs', room) ? shortagesOf(compoundsWanted(colony), stock) : [];
  // A colony earns its own energy.
  const chosen = { ...stockSetFor(colony), energy: 0 };
  const needed = forLabs.flatMap(listOf).filter(([resource]) => !(resource in chosen));
  return { ...Object.fromEntries(needed), ...without(chosen, stock) };
}

/** What a colony is short of, and no other colony can spare. */
export function lackingIn(trader: TradingColony, traders: readonly TradingColony[]): Resources {
  const isSpareSomewhere = (resource: ResourceConstant): boolean =>
    setting('share', trader.room) &&
    traders.some(
      other =>
        setting('share', other.room) &&
        amountOf(other.stock, resource) >= amountOf(other.wanted, resource) + LEAST_SHIPMENT,
    );
  return Object.fromEntries(listOf(shortIn(trader)).filter(([resource]) => !isSpareSomewhere(resource)));
}

/** Sends one shipment at a time, so that the next is planned on what has arrived. */
function shareResources(): void {
  if (allColonies().filter(({ name }) => setting('share', name)).length < 2) return;
  const isAtWar = allColonies().some(isBesieged);
  const traders = allTraders().filter(({ room }) => setting('share', room) && (isAtWar || !setting('paused', room)));
  const shipment = chooseShipment(traders, transferCostBetween);
  const sender = traders.find(({ room }) => room === shipment?.from);
  if (shipment && sender) act(sender.terminal, 'send', shipment.resource, shipment.amount, shipment.to);
}

export function runTerminals(): void {
  reviewEvacuations(isBeingAbandoned);
  allColonies().filter(isEvacuating).forEach(sendGoodsAway);
  shareResources();
}
