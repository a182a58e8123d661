// What each structure round the storage should hold.
import _ from 'lodash';
import { type Goods, amountOf, listOf, totalGoods, without } from '../../rules/goods';
import { setting } from '../../runtime/settings';
import { energyOf } from '../../world/energy';
import { ownStructures } from '../../world/structures';
import { type Colony, teamOf } from '../colony';
import { isFeedingDepot, isWellOff } from '../economy';
import { networkOf } from '../links';
import { reagentsInUse } from './bench';
import { type Gap, gapsOf } from './carrying';
import { factoryGaps } from './factory';
import { labGaps } from './labs';
import { OPS_WANTED, storesOf, TERMINAL_ENERGY, TERMINAL_SHELF, TERMINAL_SPACE, terminalOf } from './stock';

/** The terminal's share of the energy changes with every load that comes or goes, so it is followed loosely. */
const TERMINAL_SLACK = 800;

/** Everything passes through the storage, so when it has less than this free, the terminal takes more of the energy. */
const STORAGE_SPACE = 10_000;

/** The nuker would take all there is, so it stops sooner than the rest: at this share of the storage's reserve. */
const NUKER_SHARE = 0.95;

/** The power spawn is topped up when it is half empty. */
const TOP_UP_SHARE = 0.5;

function linkGaps(colony: Colony): Gap[] {
  const { hub } = networkOf(colony);
  return hub ? gapsOf(hub, { energy: isFeedingDepot(colony) ? LINK_CAPACITY : 0 }, () => LINK_CAPACITY / 2) : [];
}

/** The gaps of a structure that is only ever filled. */
function topUps(holder: StructurePowerSpawn | StructureNuker, resources: ResourceConstant[], share: number): Gap[] {
  const store = holder.store as StoreDefinition;
  return resources.flatMap(resource =>
    store[resource] < store.getCapacity(resource) * share
      ? [{ holder, resource, amount: store.getFreeCapacity(resource) }]
      : [],
  );
}

function luxuryGaps(colony: Colony): Gap[] {
  if (!isWellOff(colony)) return [];
  const { room } = colony;
  const powerSpawns = ownStructures(room, STRUCTURE_POWER_SPAWN).filter(
    ({ store }) => setting('power') && store.power + amountOf(storesOf(colony), RESOURCE_POWER) > 0,
  );
  const nukers = setting('nuker') && isWellOff(colony, NUKER_SHARE) ? ownStructures(room, STRUCTURE_NUKER) : [];
  return [
    ...powerSpawns.flatMap(spawn => topUps(spawn, [RESOURCE_POWER, RESOURCE_ENERGY], TOP_UP_SHARE)),
    ...nukers.flatMap(nuker =>
      topUps(nuker, _.difference([RESOURCE_GHODIUM, RESOURCE_ENERGY], reagentsInUse(colony)), 1),
    ),
  ];
}

/** A shelf of everything that there is, small enough to leave the terminal its space. */
function terminalStock(goods: Goods): Goods {
  const energy = Math.min(TERMINAL_ENERGY.most, Math.floor(amountOf(goods, RESOURCE_ENERGY) * TERMINAL_ENERGY.share));
  const kinds = listOf(goods);
  const shelf = Math.min(
    TERMINAL_SHELF,
    Math.floor((TERMINAL_CAPACITY - TERMINAL_SPACE - TERMINAL_ENERGY.most) / kinds.length),
  );
  return { ...Object.fromEntries(kinds.map(([resource, amount]) => [resource, Math.min(shelf, amount)])), energy };
}

/** What others are waiting for comes out of the terminal first, and then energy has its turn. */
function terminalGaps(colony: Colony, storage: StructureStorage, others: readonly Gap[]): Gap[] {
  const terminal = terminalOf(colony);
  if (!terminal) return [];
  const awaited = totalGoods(others.map(({ resource, amount }) => ({ [resource]: amount })));
  const goods = totalGoods([storesOf(colony), ...teamOf(colony, 'steward').map(({ creep }) => creep.store)]);
  // An operator takes its ops from the storage.
  const wanted = terminalStock(without(goods, { ...awaited, energy: 0, ops: OPS_WANTED }));
  const overflow = energyOf(terminal) + STORAGE_SPACE - storage.store.getFreeCapacity();
  wanted.energy = Math.max(wanted.energy ?? 0, Math.min(overflow, 2 * TERMINAL_ENERGY.most));
  const isAwaited = (resource: ResourceConstant): boolean =>
    resource !== RESOURCE_ENERGY && amountOf(awaited, resource) > amountOf(storage.store, resource);
  const urgency = ({ resource }: Gap): number => (isAwaited(resource) ? 2 : Number(resource === RESOURCE_ENERGY));
  // A small lot must reach the terminal too, or it could be neither sold nor shared.
  const slackOf = (resource: ResourceConstant): number =>
    isAwaited(resource) ? 0 : Math.min(TERMINAL_SLACK, amountOf(wanted, resource) / 2);
  return gapsOf(terminal, wanted, slackOf).sort((a, b) => urgency(b) - urgency(a));
}

/** The most urgent first. */
export function hubGaps(colony: Colony, storage: StructureStorage): Gap[] {
  const rest = [...factoryGaps(colony), ...luxuryGaps(colony)];
  return [...linkGaps(colony), ...terminalGaps(colony, storage, [...labGaps(colony), ...rest]), ...rest];
}
