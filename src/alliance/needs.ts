// What Picket asks of its allies. A public segment can be read by anyone, so it says no more than that.
import { attackOn, isBesieged } from '../colony/attack';
import { allColonies } from '../colony/colony';
import { listOf, type Resources, without } from '../rules/resources';
import { isBoost, isShortOfEnergy, LEAST_SHIPMENT } from '../rules/trade';
import { allTraders, lackingIn, type TradingColony } from '../stock/traders';
import type { Requests, ResourceRequest } from './protocol';

/** On the protocol's scale of 0 to 1. A besieged colony that still has a safe mode is in less need of a squad. */
const PRIORITY = { siege: 1, withSafeMode: 0.6, energy: 0.4, labs: 0.1 };

function requestsOf(trader: TradingColony, traders: readonly TradingColony[]): ResourceRequest[] {
  const { room, stock, wanted, space } = trader;
  const short = without(wanted, stock);
  const ask = (resources: Resources, priority: number): ResourceRequest[] =>
    listOf(resources)
      .map(([resourceType, amount]) => ({
        priority,
        roomName: room,
        resourceType,
        amount: Math.min(amount, space),
        terminal: true,
      }))
      .filter(({ amount }) => amount >= LEAST_SHIPMENT);
  if (trader.isBesieged) {
    const boosts = Object.fromEntries(listOf(short).filter(([resource]) => isBoost(resource)));
    return ask({ ...boosts, energy: short.energy }, PRIORITY.siege);
  }
  const forLabs = ask(lackingIn(trader, traders), PRIORITY.labs);
  if (!isShortOfEnergy(trader)) return forLabs;
  return [...ask({ energy: short.energy }, PRIORITY.energy), ...forLabs];
}

export function ourRequests(): Requests {
  const traders = allTraders();
  return {
    resource: traders.flatMap(trader => requestsOf(trader, traders)),
    defense: allColonies()
      .filter(colony => isBesieged(colony) && attackOn(colony)?.needsRelief)
      .map(({ name, controller }) => ({
        roomName: name,
        priority: controller.safeModeAvailable > 0 ? PRIORITY.withSafeMode : PRIORITY.siege,
      })),
  };
}
