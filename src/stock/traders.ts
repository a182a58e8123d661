// Each colony with a terminal, as trade and allies see it: what it holds, wants and has space for.
import { isBesieged } from '../colony/attack';
import { allColonies, type Colony, type MainStore, terminalOf } from '../colony/colony';
import { isCondemned, isEvacuating } from '../colony/evacuation';
import { keptEnergyIn } from '../colony/inherited';
import { shortagesOf } from '../rules/chemistry';
import { amountOf, listOf, type Resources, without } from '../rules/resources';
import { LEAST_SHIPMENT, type Trader } from '../rules/trade';
import { setting } from '../runtime/settings/settings';
import { offeredIn } from '../world/market';
import { stockSetFor } from './budget';
import { componentsFor } from './chain';
import { colonyFedBy } from './feeding';
import { compoundsWanted, resourcesIn, wantedIn } from './holdings';
import { remainingIn } from './placed-orders';
import { isTerminalReady } from './terminals';

/** A colony takes in nothing more with less than this free in its storage. */
const LEAST_SPACE = 20_000;

export interface TradingColony extends Trader {
  colony: Colony;
  terminal: StructureTerminal;
}

/** A colony whose goods are leaving takes none in, unless a siege calls for them and its terminal is safe. */
function spaceIn(colony: Colony, terminal: StructureTerminal, store: MainStore): number {
  if (isEvacuating(colony)) {
    if (isCondemned(terminal) || !isBesieged(colony)) return 0;
  }
  return Math.min(terminal.store.getFreeCapacity(), store.store.getFreeCapacity() - LEAST_SPACE);
}

/** What the terminal could send in this tick. */
function readyIn(colony: Colony, terminal: StructureTerminal): Resources {
  if (!isTerminalReady(terminal) || isEvacuating(colony)) return {};
  // The hub manager refills what is taken from under an order of Picket's.
  const promised = without(offeredIn(colony.name), remainingIn(colony.name, ORDER_SELL));
  return without(terminal.store, promised);
}

function traderOf(colony: Colony): TradingColony | undefined {
  const terminal = terminalOf(colony);
  if (!terminal || !colony.store) return undefined;
  return {
    colony,
    terminal,
    room: colony.name,
    stock: resourcesIn(colony),
    wanted: wantedIn(colony),
    components: componentsFor(colony.name),
    ready: readyIn(colony, terminal),
    space: spaceIn(colony, terminal, colony.store),
    isBesieged: isBesieged(colony),
    keptEnergy: keptEnergyIn(colony.name),
    isGrown: colony.controller.level === 8,
    feeds: colonyFedBy(colony)?.name,
  };
}

export function allTraders(): TradingColony[] {
  return allColonies()
    .map(traderOf)
    .filter(trader => trader !== undefined);
}

/** What a colony lacks for its labs, or for the stock that the player has set. More than that would be sold again. */
export function shortIn({ colony, room, stock }: TradingColony): Resources {
  let forLabs: Resources[] = [];
  if (setting('labs', room)) forLabs = shortagesOf(compoundsWanted(colony), stock);
  // A colony earns its own energy.
  const chosen = { ...stockSetFor(colony), energy: 0 };
  const needed = forLabs.flatMap(listOf).filter(([resource]) => !(resource in chosen));
  return { ...Object.fromEntries(needed), ...without(chosen, stock) };
}

/** What a colony is short of, and no other colony can spare. */
export function lackingIn(trader: TradingColony, traders: readonly TradingColony[]): Resources {
  const sharers = traders.filter(({ room }) => setting('share', room));
  const canSpare = ({ stock, wanted }: TradingColony, resource: ResourceConstant): boolean =>
    amountOf(stock, resource) >= amountOf(wanted, resource) + LEAST_SHIPMENT;
  const isSpareSomewhere = (resource: ResourceConstant): boolean =>
    setting('share', trader.room) && sharers.some(other => canSpare(other, resource));
  return Object.fromEntries(listOf(shortIn(trader)).filter(([resource]) => !isSpareSomewhere(resource)));
}
