// What follows a won attack: looters for a stronghold's goods, and claimers for a player's controller.
import _ from 'lodash';
import { type Colony, nearestColony } from '../colony/colony';
import { AUXILIARY, commission, detail } from '../colony/commissions';
import { PRIORITY } from '../colony/priority';
import { range, tileOf } from '../grid/tile';
import { inside } from '../movement/trails';
import { near, travel } from '../movement/travel';
import { type Parts, largestBody } from '../rules/body';
import { minBy } from '../util/lists';
import { baseIn, lootIn, recordBase } from '../world/bases';
import { intelOf } from '../world/intel';
import { placeOf } from '../world/place';
import { isRival } from '../world/players';
import type { Unit } from '../world/units';
import { REACH } from './assessment';
import type { Order } from './orders';

/** Loot that two generations of looters have not brought home is out of their reach. */
const LOOTING_TICKS = 2 * CREEP_LIFE_TIME;

/** A claimer's spawning and walk. */
const CLAIMER_LEAD = 300;

const MOST_CLAIMERS_LOST = 3;

function send(room: string, post: string, shape: (size: number) => Parts, suits: (colony: Colony) => boolean): void {
  const colony = nearestColony(room, REACH, suits);
  const parts = colony && largestBody(shape, colony.room.energyCapacityAvailable);
  if (colony && parts)
    commission(colony, {
      priority: PRIORITY.guarding,
      reason: `${room} has fallen`,
      parts,
      memory: { role: AUXILIARY, post },
    });
}

function loot(unit: Unit, room: string): void {
  const { creep, memory } = unit;
  if (unit.room !== room) return void travel(unit, inside(room));
  const holder = minBy(lootIn(creep.room), ({ pos }) => range(tileOf(pos), unit.tile));
  // With no post it takes its load home.
  if (!holder || creep.store.getFreeCapacity() === 0) memory.post = undefined;
  else if (travel(unit, near(placeOf(holder)))) {
    const goods = Object.entries(holder.store).find(([type, amount]) => type !== RESOURCE_ENERGY && amount > 0);
    creep.withdraw(holder, goods?.[0] as ResourceConstant);
  }
}

function runLooters(room: string): void {
  const looters = detail(`loot ${room}`);
  if (looters.length === 0)
    send(
      room,
      `loot ${room}`,
      size => ({ carry: size, move: size }),
      ({ storage }) => !!storage,
    );
  for (const unit of looters) if (!unit.spawning) loot(unit, room);
}

/** False once too many in a row have not got there. */
function runClaimers(room: string, tile: number, order: Order): boolean {
  const record = (order.claimers ??= { due: 0, sent: [] });
  const claimers = detail(`unclaim ${room}`);
  record.sent = _.union(
    record.sent,
    claimers.map(({ name }) => name),
  );
  if (claimers.length === 0 && record.sent.length >= MOST_CLAIMERS_LOST) return false;
  if (claimers.length === 0 && Game.time >= record.due)
    send(
      room,
      `unclaim ${room}`,
      size => ({ claim: size, move: size }),
      ({ controller }) => controller.level >= 3,
    );
  for (const unit of claimers.filter(({ spawning }) => !spawning)) {
    const { controller } = unit.creep.room;
    if (!travel(unit, near({ room, tile })) || !controller || unit.creep.attackController(controller) !== OK) continue;
    order.claimers = { due: Game.time + CONTROLLER_ATTACK_BLOCKED_UPGRADE - CLAIMER_LEAD, sent: [] };
    unit.memory.post = undefined;
  }
  return true;
}

/** Tells whether anything is left to do. */
export function followUp(room: string, order: Order): boolean {
  const { owner, controller } = intelOf(room) ?? {};
  recordBase(room);
  const isLooting = baseIn(room).loot.length > 0 && Game.time - (order.won ?? 0) < LOOTING_TICKS;
  if (isLooting) runLooters(room);
  return (isRival(owner) && controller !== undefined && runClaimers(room, controller, order)) || isLooting;
}
