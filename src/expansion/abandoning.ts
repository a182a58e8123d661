// Giving up a colony on the player's command, once its goods have been sent to the others.
import { type Colony, colonyIn, terminalOf, workingColonies } from '../colony/colony';
import { WORKING_ENERGY } from '../colony/evacuation';
import { resourcesIn } from '../stock/holdings';
import { GRACE_TICKS } from '../planner/manager';
import { type Resources, totalResources, without } from '../rules/resources';
import { describeGoods, valueOfResources } from '../rules/worth';
import { alert, log } from '../runtime/journal';
import { prune, section } from '../runtime/state/memory';
import { strayStoresIn } from '../world/stray-stores';
import { ownStructures, structures } from '../world/structures';
import { unclaimColony } from './claiming';

interface Abandoning {
  /** The colony is not unclaimed before this tick. */
  due: number;
  /** The player has accepted the loss of its goods. */
  leavesGoods?: true;
  /** The least that the goods left to send have been worth, and when that last fell. */
  least?: number;
  fellAt?: number;
}

/** The colony goes on mining to the end, so goods worth this much energy count as none. */
const TRIFLE = 3000;

/** Even a dead hub manager is replaced well within this time, so the sending has stopped for good. */
const STUCK_TICKS = CREEP_LIFE_TIME;

const abandoning = section<Abandoning>('abandoning');

export const isBeingAbandoned = (room: string): boolean => abandoning()[room] !== undefined;

export function orderAbandoning(room: string, leavesGoods: boolean): void {
  abandoning()[room] = { due: Game.time + GRACE_TICKS, leavesGoods: leavesGoods || undefined };
}

export function cancelAbandoning(room: string): void {
  delete abandoning()[room];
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
  const order = abandoning()[colony.name];
  if (order && waitsForGoods(colony, order)) return `once it has sent away ${describeGoods(goodsLeftIn(colony))}`;
  return order && `in ${Math.max(0, order.due - Game.time)} ticks`;
}

function watchSending(colony: Colony, order: Abandoning): void {
  const worth = valueOfResources(goodsLeftIn(colony));
  if (worth < (order.least ?? Infinity)) Object.assign(order, { least: worth, fellAt: Game.time });
  if (Game.time - (order.fellAt ?? Infinity) < STUCK_TICKS) return;
  delete order.fellAt;
  alert(
    'waiting',
    `${colony.name} is not abandoned yet: it cannot send away ${describeGoods(goodsLeftIn(colony))}. To leave that: bot.abandon('${colony.name}', 'now')`,
  );
}

export function runAbandoning(): void {
  prune(abandoning(), (order, room) => {
    const colony = colonyIn(room);
    if (!colony || typeof order.due !== 'number') return false;
    if (workingColonies().every(other => other === colony)) {
      alert('claim', `${room} is kept: no other room has a spawn.`);
      return false;
    }
    const isWaiting = waitsForGoods(colony, order);
    if (isWaiting) watchSending(colony, order);
    if (isWaiting || Game.time < order.due) return true;
    const left = describeGoods(goodsOf(colony));
    unclaimColony(colony);
    log('claim', `${room} is abandoned${left ? `, with ${left}` : ''}.`);
    return false;
  });
}
