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

function tableOf(colony: Colony): string[] {
  const held = listOf(resourcesIn(colony));
  if (held.length === 0) return ['  Nothing is stored.'];
  const wanted = wantedIn(colony);
  const rows = held.map(([resource, amount]) =>
    row(resource, String(amount), String(amountOf(wanted, resource)), priceOf(resource)?.toFixed(3) ?? 'none'),
  );
  return [row('', 'held', 'wanted', 'price'), ...rows];
}

function colonyLines(colony: Colony): string[] {
  const { Market = [], Sending = [] } = undertakingsIn(colony.name);
  return [`Stock of ${colony.name}`, ...tableOf(colony), ...statusLines({ ...industryOf(colony), Market, Sending })];
}

function describeCredits(): string {
  if (!hasMarket()) return 'there is no market';
  const credits = Math.floor(Game.market.credits);
  const spent = Math.floor(creditsSpent());
  const free = Math.floor(Math.max(0, freeCredits()));
  return `${credits}, of which ${free} may be spent; ${spent} were spent in the last ${CAP_TICKS} ticks`;
}

export function stockReport(given?: unknown): string {
  const kept = describeGoods(keptResources());
  const account: Record<string, string> = { Credits: describeCredits() };
  if (kept) account.Inherited = `${kept}; see bot.report()`;
  return forColonies(given, colonyLines, ['Account', ...statusLines(account)]);
}
