// What follows a won attack: claimers for a player's controller, and looters for a stronghold's resources.
import type { Colony } from '../colony/colony';
import { nearestColony } from '../colony/nearest';
import { allOrders, orderFor, REACH, type SquadOrder } from '../combat/orders';
import type { MissionType } from '../mission/mission';
import { retire } from '../mission/registry';
import { PRIORITY } from '../mission/spawning/priority';
import { inside } from '../movement/cached-paths';
import { near, travel } from '../movement/travel';
import { largestBody } from '../rules/body';
import { recordBase } from '../world/intel/bases';
import { intelOf } from '../world/intel/intel';
import { isRival } from '../world/intel/players';
import { perform } from '../world/units';
import { hasLoot, lootFallenBase } from './looting';

/** The next claimer is spawned this long before the controller can be attacked again, for its spawning and its walk. */
const CLAIMER_LEAD = 300;

/** When this many claimers in a row have died on the path, the next would probably die too. */
const MOST_CLAIMERS_LOST = 3;

function areClaimersLost({ claimers }: SquadOrder): boolean {
  if (!claimers || claimers.sent.length < MOST_CLAIMERS_LOST) return false;
  return claimers.sent.every(name => !Game.creeps[name]);
}

/** Claimers go on until the controller is free, or too many in a row have not got there. */
function needsClaimers(room: string, order: SquadOrder): boolean {
  if (order.kind !== 'attack' || order.won === undefined) return false;
  const { owner, controller } = intelOf(room) ?? {};
  if (!isRival(owner) || controller === undefined) return false;
  return !areClaimersLost(order);
}

/** Records what is left of a beaten base, and tells whether claimers or looters still have work there. */
export function followUp(room: string, order: SquadOrder): boolean {
  recordBase(room);
  if (hasLoot(room, order)) lootFallenBase(room);
  return needsClaimers(room, order) || hasLoot(room, order);
}

/** A claimer costs 650 energy, which a colony can spend on one body from this RCL. */
const CLAIMER_RCL = 3;

export const downgrading: MissionType<undefined> = {
  name: 'downgrading',
  roles: ['claimer'],
  list: () =>
    allOrders()
      .filter(([room, order]) => needsClaimers(room, order))
      .map(([room]): [string, Colony | undefined] => [
        room,
        nearestColony(room, REACH, ({ controller }) => controller.level >= CLAIMER_RCL),
      ]),
  period: 50,
  rank: 'routine',
  worksOutside: true,

  plan({ colony, target, creeps }) {
    const isDue = creeps.length === 0 && Game.time >= (orderFor(target)?.claimers?.due ?? 0);
    const request = {
      role: 'claimer',
      priority: PRIORITY.guarding,
      parts: largestBody(size => ({ claim: size, move: size }), colony.room.energyCapacityAvailable),
      reason: `${target} has fallen`,
      destination: inside(target),
    };
    return { state: undefined, spawns: isDue ? [request] : [] };
  },

  runCreep(unit, _state, { target: room }) {
    const order = orderFor(room);
    const tile = intelOf(room)?.controller;
    if (!order || tile === undefined) return;
    order.claimers ??= { due: 0, sent: [] };
    if (!order.claimers.sent.includes(unit.name)) order.claimers.sent.push(unit.name);
    if (!travel(unit, near({ room, tile }))) return;
    const { controller } = unit.creep.room;
    if (!controller || !perform(unit, 'attackController', controller)) return;
    order.claimers = { due: Game.time + CONTROLLER_ATTACK_BLOCKED_UPGRADE - CLAIMER_LEAD, sent: [] };
    retire(unit);
  },

  /** A claimer may have to wait at the controller until the last claimer's attack has worn off. */
  patience: () => CREEP_CLAIM_LIFE_TIME,
  explain: (_unit, _state, { target }) =>
    `going to attack the controller of ${target}, so that its owner loses the room`,
};
