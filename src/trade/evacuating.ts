// Gets the goods out of stores that a nuke will destroy, or of a colony that is being given up.
import _ from 'lodash';
import { allColonies, type Colony, colonyIn, terminalOf } from '../colony/colony';
import { evacuations, isCondemned, isEvacuating, WORKING_ENERGY } from '../colony/evacuation';
import { moveInheritedEnergy } from '../colony/inherited';
import { tileOf } from '../grid/tile';
import { missionById, missionId } from '../mission/registry';
import { stackedDamage } from '../rules/nuke';
import { listOf, type Resources, totalResources, without } from '../rules/resources';
import { sendable } from '../rules/trade';
import { dearestFirst, dearestOf, describeGoods } from '../rules/worth';
import { alert, log } from '../runtime/journal';
import { HeapTable } from '../runtime/state/heap';
import { TERMINAL_SPACE } from '../stock/holdings';
import { isTerminalReady, sendFrom } from '../stock/terminals';
import { nukesIn } from '../threat/nukes';
import { maxBy, minBy, sumBy } from '../util/lists';
import { transferCostBetween } from '../world/market';
import { type GoodsStore, STORE_TYPES } from '../world/stray-stores';
import { describeStructures, ownStructures, structureAt } from '../world/structures';

/** Ticks between two shipments from one terminal. */
export const SHIPPING_PERIOD = 15;

/** A hub manager moves 800 in two ticks, and has other work for about half of its time. */
const MOVED_IN_A_TICK = 200;

/** A hub manager is slow, and leaves the room about this long before the landing. */
const LEAVING_TICKS = 250;

/** Time for that, and to replace a hub manager that dies meanwhile. */
const SPARE_TICKS = 1000;

/** More than it takes to move a full storage and a full terminal. */
const LONGEST_LEAD = 10_000;

const goodsStoresOf = ({ room }: Colony): GoodsStore[] =>
  STORE_TYPES.flatMap((type): GoodsStore[] => ownStructures(room, type));

const goodsIn = (stores: readonly GoodsStore[]): Resources => totalResources(stores.map(({ store }) => store));

const amountIn = (goods: Resources): number => sumBy(listOf(goods), ([, amount]) => amount);

/** The ticks until nukes destroy the store, if its rampart gets no stronger. */
function ticksLeftOf({ room, pos, hits }: GoodsStore): number {
  const landings = _.sortBy([...nukesIn(room.name)], 'landTime');
  const cover = structureAt(room, STRUCTURE_RAMPART, tileOf(pos))?.hits ?? 0;
  const fatal = landings.find(({ landTime }, index) => {
    const tiles = landings.slice(0, index + 1).map(({ tile }) => tile);
    const decay = ((landTime - Game.time) / RAMPART_DECAY_TIME + 1) * RAMPART_DECAY_AMOUNT;
    return stackedDamage(tiles, tileOf(pos)) >= Math.max(0, cover - decay) + hits;
  });
  if (!fatal) return Infinity;
  return fatal.landTime - Game.time;
}

const ticksToMove = (goods: Resources): number =>
  SPARE_TICKS + amountIn(goods) / MOVED_IN_A_TICK + listOf(goods).length * SHIPPING_PERIOD;

/** The stores that have to be emptied now. Until then the colony works on, and their ramparts may still be raised. */
function doomedStoresOf(colony: Colony): GoodsStore[] {
  if (nukesIn(colony.name).length === 0) return [];
  const stores = goodsStoresOf(colony).filter(store => ticksLeftOf(store) < Infinity);
  const lead = ticksToMove(goodsIn(stores));
  // A store stays condemned as it empties, though what is left would take less time.
  const leadOf = (store: GoodsStore): number => (isCondemned(store) ? LONGEST_LEAD : lead);
  return stores.filter(store => ticksLeftOf(store) <= leadOf(store));
}

/** The terminals of the other colonies that the goods could be sent to. */
export function refugesFor(colony: Colony): StructureTerminal[] {
  if (!terminalOf(colony)) return [];
  return allColonies()
    .filter(other => other !== colony && !isEvacuating(other))
    .map(other => terminalOf(other))
    .filter(terminal => terminal !== undefined);
}

/** What there is no time or no space for, once the dearest goods have been saved. */
function unsavedOf(colony: Colony, doomed: readonly GoodsStore[], ticks: number): Resources {
  const safe = _.uniq([colony.store, terminalOf(colony)]).filter(store => store && !isCondemned(store));
  const others = refugesFor(colony).flatMap(terminal => _.uniq([terminal, colonyIn(terminal.room.name)?.store]));
  const space = sumBy([...safe, ...others], each => each?.store.getFreeCapacity() ?? 0);
  const movable = dearestOf(goodsIn(doomed), Math.max(0, ticks - LEAVING_TICKS) * MOVED_IN_A_TICK);
  // What is safe already gives up its place to dearer goods.
  const alreadySafe = totalResources(safe.map(each => each?.store ?? {}));
  const saved = dearestOf(totalResources([movable, alreadySafe]), space + amountIn(alreadySafe));
  return without(totalResources([goodsIn(doomed), alreadySafe]), saved);
}

function tellOfDoom(colony: Colony, doomed: readonly GoodsStore[]): void {
  const ticks = Math.min(...doomed.map(ticksLeftOf));
  const goods = describeGoods(goodsIn(doomed));
  const unsaved = describeGoods(unsavedOf(colony, doomed, ticks));
  if (!goods) return;
  alert('nuke', `${colony.name}: in ${ticks} ticks a nuke destroys ${describeStructures(doomed)}, with ${goods}.`);
  if (unsaved) alert('nuke', `${colony.name}: this cannot be saved: ${unsaved}.`);
  else alert('nuke', `${colony.name}: the goods are being moved out.`);
}

/** By id, the stores whose loss has been told. After a console command, there are two reviews in one period. */
const toldOfLoss = new HeapTable<string, true>({ ticks: 2 * SHIPPING_PERIOD });

/** Tells what is still in a store, in the last shipping period before the landing. */
function tellOfLoss({ name }: Colony, doomed: readonly GoodsStore[]): void {
  const lost = doomed.filter(store => ticksLeftOf(store) <= SHIPPING_PERIOD && !toldOfLoss.has(store.id));
  for (const { id } of lost) toldOfLoss.set(id, true);
  const goods = describeGoods(goodsIn(lost));
  if (goods) log('loss', `${name} loses ${goods} to a nuke.`);
}

const isGivenUp = (room: string): boolean => missionById(missionId('abandoning', room)) !== undefined;

/** Decides which stores are condemned. In a colony that is being given up, all are. */
export function reviewEvacuations(): void {
  for (const colony of allColonies()) {
    const doomed = doomedStoresOf(colony);
    const isNews = !doomed.every(isCondemned);
    if (isGivenUp(colony.name)) evacuations()[colony.name] = goodsStoresOf(colony).map(({ id }) => id);
    else if (doomed.length > 0) evacuations()[colony.name] = doomed.map(({ id }) => id);
    else delete evacuations()[colony.name];
    if (isNews) tellOfDoom(colony, doomed);
    tellOfLoss(colony, doomed);
  }
}

/** What the terminal should send, the first choice first. Goods stay at home while a safe store has space for them. */
function goodsToSend(colony: Colony, terminal: StructureTerminal): [ResourceConstant, number][] {
  const goods = without(terminal.store, { energy: WORKING_ENERGY });
  const haven = [colony.store, terminal].find(store => store && !isCondemned(store));
  if (haven && haven.store.getFreeCapacity() >= TERMINAL_SPACE) return [];
  if (haven === terminal) return _.sortBy(listOf(goods), ([, amount]) => -amount);
  return dearestFirst(goods);
}

/** Sends one load to the nearest colony that has space for all of it, or else to the one that has the most. */
export function sendGoodsAway(colony: Colony): void {
  const terminal = terminalOf(colony);
  if (!terminal || !isTerminalReady(terminal)) return;
  const spaceIn = ({ store }: StructureTerminal): number => store.getFreeCapacity();
  const costTo = ({ room }: StructureTerminal): number => transferCostBetween(colony.name, room.name);
  for (const [resource, amount] of goodsToSend(colony, terminal)) {
    const refuges = refugesFor(colony);
    const roomy = refuges.filter(each => spaceIn(each) >= amount);
    const to = minBy(roomy, costTo) ?? maxBy(refuges, spaceIn);
    if (!to) continue;
    const load = Math.min(amount, spaceIn(to), sendable(terminal.store, resource, costTo(to)));
    if (load <= 0) continue;
    const isSent = sendFrom(terminal, resource, load, to.room.name);
    if (isSent && resource === RESOURCE_ENERGY) moveInheritedEnergy(colony.name, to.room.name, load);
    return;
  }
}
