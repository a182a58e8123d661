// Giving up a colony on the player's command, once its goods have been sent to the others.
import * as v from 'valibot';
import { type Colony, colonyIn, terminalOf, workingColonies } from '../colony/colony';
import { WORKING_ENERGY } from '../colony/evacuation';
import type { MissionType } from '../mission/mission';
import { GRACE_TICKS } from '../planner/manager';
import { type Resources, totalResources, without } from '../rules/resources';
import { describeGoods, valueOfResources } from '../rules/worth';
import { alert } from '../runtime/journal';
import { Records } from '../runtime/records';
import { FLAG, MAYBE_NUMBER, NUMBER } from '../runtime/state/shapes';
import { resourcesIn } from '../stock/holdings';
import { strayStoresIn } from '../world/stray-stores';
import { ownStructures, structures } from '../world/structures';
import { unclaimColony } from './claims';

const ABANDONING = v.object({
  /** The colony is not unclaimed before this tick. */
  notBefore: NUMBER,
  /** The player has accepted the loss of its goods. */
  leavesGoods: FLAG,
  /** The least that the goods left to send have been worth. */
  least: MAYBE_NUMBER,
  due: MAYBE_NUMBER,
});
type Abandoning = v.InferOutput<typeof ABANDONING>;

/** The colony goes on mining to the end, so goods worth this much energy count as none. */
const TRIFLE = 3000;

/** Even a dead hub manager is replaced well within this time, so the sending has stopped for good. */
const STUCK_TICKS = CREEP_LIFE_TIME;

const orders = new Records('abandoning', {
  keyedBy: 'colony',
  shape: ABANDONING,
  journal: 'claim',
  patience: STUCK_TICKS,
  isOrder: true,
});

export const isBeingAbandoned = (room: string): boolean => orders.has(room);

export function orderAbandoning(room: string, leavesGoods: boolean): void {
  orders.start(room, { notBefore: Game.time + GRACE_TICKS, leavesGoods: leavesGoods ? true : undefined });
}

export function cancelAbandoning(room: string): void {
  orders.discard(room);
}

/** All that would be lost with the colony, in stores that it does not use and in containers too. */
export function goodsOf(colony: Colony): Resources {
  const { room, store } = colony;
  const own = [...ownStructures(room, STRUCTURE_STORAGE), ...ownStructures(room, STRUCTURE_TERMINAL)];
  const unused = [...strayStoresIn(room), ...own].filter(each => each !== store && each !== terminalOf(colony));
  const inContainers = structures(room, STRUCTURE_CONTAINER).map(each => ({ ...each.store, energy: 0 }));
  return totalResources([resourcesIn(colony), ...unused.map(each => each.store), ...inContainers]);
}

const goodsLeftIn = (colony: Colony): Resources => without(goodsOf(colony), { energy: WORKING_ENERGY });

const waitsForGoods = (colony: Colony, { leavesGoods }: Abandoning): boolean =>
  !leavesGoods && valueOfResources(goodsLeftIn(colony)) >= TRIFLE;

/** When the colony is given up, if it is to be. */
export function describeAbandoning(colony: Colony): string | undefined {
  const order = orders.get(colony.name);
  if (!order) return undefined;
  if (waitsForGoods(colony, order)) return `once it has sent away ${describeGoods(goodsLeftIn(colony))}`;
  return `in ${Math.max(0, order.notBefore - Game.time)} ticks`;
}

function noteSending(colony: Colony, order: Abandoning): void {
  const worth = valueOfResources(goodsLeftIn(colony));
  if (worth >= (order.least ?? Infinity)) return;
  order.least = worth;
  orders.noteProgress(colony.name);
}

/** The player is told once, and the order goes on waiting. */
function tellOfStuckGoods(room: string): void {
  const colony = colonyIn(room);
  delete orders.get(room)?.due;
  if (!colony) return;
  alert(
    'waiting',
    `${room} is not abandoned yet: it cannot send away ${describeGoods(goodsLeftIn(colony))}. To leave that: bot.abandon('${room}', 'now')`,
  );
}

function reviewOrder(room: string): void {
  const colony = colonyIn(room);
  const order = orders.get(room);
  if (!colony || !order) return orders.discard(room);
  if (workingColonies().every(other => other === colony))
    return orders.fail(room, `${room} is kept: no other room has a spawn.`);
  if (waitsForGoods(colony, order)) return noteSending(colony, order);
  if (Game.time < order.notBefore) return;
  const left = describeGoods(goodsOf(colony));
  unclaimColony(colony);
  const loss = left ? `, with ${left}` : '';
  orders.end(room, `${room} is abandoned${loss}.`);
}

export const abandoning: MissionType<undefined> = {
  name: 'abandoning',
  roles: [],
  lasting: { records: orders, homeOf: colonyIn, onOverdue: tellOfStuckGoods },
  period: 1,
  rank: 'routine',
  defends: () => true,
  review: ({ target }) => reviewOrder(target),
};
