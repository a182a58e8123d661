// What each part of a colony's industry is doing, or else what it lacks.
import _ from 'lodash';
import { type Colony, creepsOf, isStorageFull, terminalOf } from '../../colony/colony';
import { isEvacuating } from '../../colony/evacuation';
import { isKept } from '../../colony/inherited';
import { mineralSiteOf, objectionToMineral } from '../../industry/minerals';
import { reagentsOf, shortagesOf } from '../../rules/chemistry';
import { componentsOf } from '../../rules/commodities';
import { amountOf, listOf, type Resources, without } from '../../rules/resources';
import { bestAsk, bestBid, leastPriceOf } from '../../rules/trade';
import { describeGoods } from '../../rules/worth';
import { setting, type SettingName } from '../../runtime/settings/settings';
import { isWellOff, reserveOf } from '../../stock/budget';
import { factoryOf } from '../../stock/factory-posts';
import { awaitsOperator, productOf } from '../../stock/factory-product';
import { compoundsWanted, labsOf, resourcesIn, usableIn } from '../../stock/holdings';
import { batches, reactionLabsOf } from '../../stock/reaction-labs';
import { surplusOf } from '../../trade/market';
import { freeCredits } from '../../trade/market-orders';
import { bookFor } from '../../trade/order-book';
import { hasMarket, priceOf } from '../../world/market';
import { ownStructures } from '../../world/structures';

/** What stops a part of the industry whatever is in stock. */
function hindranceTo(colony: Colony, part: SettingName): string | undefined {
  const off = (['hub', part] as const).find(name => !setting(name, colony.name));
  if (off) return `the setting ${off} is off`;
  if (setting('paused', colony.name)) return 'you have paused the colony';
  if (!colony.store) return 'there is no storage or terminal';
  if (isEvacuating(colony)) return 'the goods are being moved out';
  return undefined;
}

function lackOfEnergy(colony: Colony): string | undefined {
  if (isWellOff(colony)) return undefined;
  return `the storage is well short of its reserve of ${reserveOf(colony)} energy`;
}

function whyNotBought(colony: Colony, resource: ResourceConstant): string {
  if (isKept(resource)) return 'inherited, and waiting for bot.release()';
  if (!setting('buy', colony.name)) return 'not bought, because the setting buy is off';
  if (!hasMarket() || !terminalOf(colony)) return 'not bought, because there is no market or no terminal';
  if (priceOf(resource) === undefined) return 'not bought, because the market has too little history to trust a price';
  if (freeCredits() <= 0) return 'not bought, because spendingCap or creditFloor leaves no credits';
  const book = bookFor(colony.name, resource);
  if (!bestAsk(book.asks, book)) return 'not bought, because nobody sells near the usual price';
  return 'to be bought';
}

/** For example "1200 H, 1200 O (not bought, because the setting buy is off)". */
function describeLack(colony: Colony, lacking: Resources): string {
  const groups = _.groupBy(listOf(lacking), ([resource]) => whyNotBought(colony, resource));
  return Object.entries(groups)
    .map(([reason, goods]) => `${describeGoods(Object.fromEntries(goods))} (${reason})`)
    .join('; ');
}

function labsStatus(colony: Colony): string | undefined {
  if (labsOf(colony).length === 0) return undefined;
  const hindrance = hindranceTo(colony, 'labs');
  if (hindrance) return `idle: ${hindrance}`;
  const batch = batches()[colony.name];
  const { inputs, outputs } = reactionLabsOf(colony);
  if (outputs.length === 0) return 'idle: a reaction takes three labs that stand together';
  if (!batch) {
    // Each want's shortage is worked out alone, so the largest of a mineral would let any one of them go on.
    const shortages = _.sortBy(shortagesOf(compoundsWanted(colony), usableIn(colony)).flatMap(listOf), 1);
    if (shortages.length === 0) return 'idle: all that is wanted is in stock, or the next batch is being planned';
    return `idle for lack of ${describeLack(colony, Object.fromEntries(shortages))}`;
  }
  const reagents = reagentsOf(batch.product);
  const making = `making ${batch.amount} ${batch.product} from ${reagents.join(' and ')}`;
  if (reagents.every((reagent, i) => inputs[i].store[reagent] >= LAB_REACTION_AMOUNT)) return making;
  if (creepsOf(colony, 'labTech').length === 0) return `${making}, once a lab tech is spawned`;
  return `${making}, once the lab tech has loaded them`;
}

const NOTHING_TO_MAKE =
  'nothing needs packing or unpacking, and nothing that the spare stock would make has a usual price above its components';

function factoryStatus(colony: Colony): string | undefined {
  const factory = factoryOf(colony);
  if (!factory) return undefined;
  const hindrance = hindranceTo(colony, 'factory');
  if (hindrance) return `idle: ${hindrance}`;
  const product = productOf(colony);
  if (!product) return `idle: ${lackOfEnergy(colony) ?? NOTHING_TO_MAKE}`;
  if (awaitsOperator(colony)) return `making ${product}, once its operator has come`;
  const lacking = describeGoods(without(componentsOf(product), factory.store));
  if (lacking) return `making ${product}, once ${lacking} is brought`;
  return `making ${product}`;
}

function mineralStatus(colony: Colony): string | undefined {
  if (ownStructures(colony.room, STRUCTURE_EXTRACTOR).length === 0) return undefined;
  const site = mineralSiteOf(colony);
  const mineral = site && Game.getObjectById(site.mineralId);
  if (!mineral) return 'idle: it has no container yet';
  if (creepsOf(colony, 'mineralMiner').length > 0)
    return `mining ${mineral.mineralType}, of which ${mineral.mineralAmount} is left`;
  const hindrance = hindranceTo(colony, 'minerals') ?? objectionToMineral(colony, mineral);
  return `idle: ${hindrance ?? 'it waits for its miner'}`;
}

function powerStatus(colony: Colony): string | undefined {
  if (ownStructures(colony.room, STRUCTURE_POWER_SPAWN).length === 0) return undefined;
  const hindrance = hindranceTo(colony, 'power') ?? lackOfEnergy(colony);
  if (hindrance) return `idle: ${hindrance}`;
  if (amountOf(resourcesIn(colony), RESOURCE_POWER) === 0) return 'idle for lack of power';
  const lacking = [RESOURCE_POWER, RESOURCE_ENERGY].find(each => amountOf(usableIn(colony), each) === 0);
  if (lacking) return `idle: the ${lacking} is inherited or promised`;
  return 'processing power';
}

function nukerStatus(colony: Colony): string | undefined {
  const [nuker] = ownStructures(colony.room, STRUCTURE_NUKER) as (StructureNuker | undefined)[];
  if (!nuker) return undefined;
  const lacking = describeGoods(without({ energy: NUKER_ENERGY_CAPACITY, G: NUKER_GHODIUM_CAPACITY }, nuker.store));
  if (lacking) {
    const hindrance = hindranceTo(colony, 'nuker') ?? lackOfEnergy(colony);
    return `lacks ${lacking}: ${hindrance ?? 'it gets what the colony can spare'}`;
  }
  if (nuker.cooldown > 0) return `loaded, and ready in ${nuker.cooldown} ticks`;
  return 'loaded and ready';
}

function saleStatus(colony: Colony, [resource, amount]: [ResourceConstant, number]): string {
  const book = bookFor(colony.name, resource);
  if (bestBid(book.bids, resource, book)) return `${amount} ${resource}, to the best bid`;
  const least = leastPriceOf(resource, book.usual).toFixed(3);
  const history = book.usual === undefined ? ', and the market has too little history to trust a price' : '';
  return `${amount} ${resource} waits: no bid is taken at under ${least} after sending${history}`;
}

function salesStatus(colony: Colony): string[] {
  if (!hasMarket() || !terminalOf(colony)) return [];
  const sales = listOf(surplusOf(colony)).map(goods => saleStatus(colony, goods));
  if (isStorageFull(colony)) sales.push('the storage is nearly full');
  return sales;
}

/** Rows for a report, by label. What the colony has not built is left out. */
export function industryOf(colony: Colony): Record<string, string[]> {
  const rows = {
    Labs: labsStatus(colony),
    Factory: factoryStatus(colony),
    Mineral: mineralStatus(colony),
    'Power spawn': powerStatus(colony),
    Nuker: nukerStatus(colony),
    'For sale': salesStatus(colony),
  };
  return _.mapValues(rows, lines => [lines ?? []].flat());
}
