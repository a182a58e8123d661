// bot.stock: what the colonies hold, what their industry does with it, and the credits.
import type { Colony } from '../../colony/colony';
import { keptResources } from '../../colony/inherited';
import { amountOf, listOf } from '../../rules/resources';
import { describeGoods } from '../../rules/worth';
import { resourcesIn, wantedIn } from '../../stock/holdings';
import { freeCredits } from '../../trade/market-orders';
import { creditsSpent } from '../../trade/spending';
import { CAP_TICKS } from '../../world/deliveries';
import { hasMarket, priceOf } from '../../world/market';
import { industryOf } from './industry';
import { forColonies, row, statusLines } from './lines';
import { undertakingsIn } from './undertakings';

function colonyLines(colony: Colony): string[] {
  const [held, wanted] = [resourcesIn(colony), wantedIn(colony)];
  const table = listOf(held).map(([resource, amount]) =>
    row(resource, String(amount), String(amountOf(wanted, resource)), priceOf(resource)?.toFixed(3) ?? 'none'),
  );
  const { Market = [], Sending = [] } = undertakingsIn(colony.name);
  return [
    `Stock of ${colony.name}`,
    ...(table.length > 0 ? [row('', 'held', 'wanted', 'price'), ...table] : ['  Nothing is stored.']),
    ...statusLines({ ...industryOf(colony), Market, Sending }),
  ];
}

function describeCredits(): string {
  if (!hasMarket()) return 'there is no market';
  const [credits, spent, free] = [Game.market.credits, creditsSpent(), Math.max(0, freeCredits())].map(Math.floor);
  return `${credits}, of which ${free} may be spent; ${spent} were spent in the last ${CAP_TICKS} ticks`;
}

export function stockReport(given?: unknown): string {
  const kept = describeGoods(keptResources());
  const account = statusLines({ Credits: describeCredits(), Inherited: kept ? `${kept}; see bot.report()` : [] });
  return forColonies(given, colonyLines, ['Account', ...account]);
}
