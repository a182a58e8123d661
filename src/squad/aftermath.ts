// What follows a won attack: looters for a stronghold's resources, and claimers for a player's controller.
import type { Colony } from '../colony/colony';
import { nearestColony } from '../colony/nearest';
import { range, tileOf } from '../grid/tile';
import type { MissionType, SpawnRequest } from '../mission/mission';
import { PRIORITY } from '../mission/priority';
import { retire } from '../mission/registry';
import { inside } from '../movement/cached-paths';
import { near, travel } from '../movement/travel';
import { largestBody, type Parts } from '../rules/body';
import { listOf } from '../rules/resources';
import { minBy } from '../util/lists';
import { baseIn, lootIn, recordBase } from '../world/bases';
import { intelOf } from '../world/intel';
import { placeOf } from '../world/place';
import { isRival } from '../world/players';
import { perform } from '../world/units';
import { REACH } from './assessment';
import { allOrders, orderFor, type SquadOrder } from './orders';

/** Loot that two generations of looters have not brought home is out of their reach. */
const LOOTING_TICKS = 2 * CREEP_LIFE_TIME;

/** A claimer's spawning and walk. */
const CLAIMER_LEAD = 300;

/** When this many claimers in a row have died on the path, the next would probably die too. */
const MOST_CLAIMERS_LOST = 3;

function requestFrom(colony: Colony, room: string, role: string, shape: (size: number) => Parts): SpawnRequest {
  const parts = largestBody(shape, colony.room.energyCapacityAvailable);
  return { role, priority: PRIORITY.guarding, parts, reason: `${room} has fallen`, destination: inside(room) };
}

const hasLoot = (room: string, { won }: SquadOrder): boolean =>
  won !== undefined && baseIn(room).loot.length > 0 && Game.time - won < LOOTING_TICKS;

/** Claimers go on until the controller is free, or too many in a row have not got there. */
function needsClaimers(room: string, { won, claimers }: SquadOrder): boolean {
  const { owner, controller } = intelOf(room) ?? {};
  const areLost =
    claimers && claimers.sent.length >= MOST_CLAIMERS_LOST && claimers.sent.every(name => !Game.creeps[name]);
  return won !== undefined && isRival(owner) && controller !== undefined && !areLost;
}

const roomsWhere = (
  isDue: (room: string, order: SquadOrder) => boolean,
  suits: (colony: Colony) => boolean,
): [string, Colony | undefined][] =>
  allOrders().flatMap(([room, order]) => (isDue(room, order) ? [[room, nearestColony(room, REACH, suits)]] : []));

/** Tells whether anything is left to do. */
export function followUp(room: string, order: SquadOrder): boolean {
  recordBase(room);
  return needsClaimers(room, order) || hasLoot(room, order);
}

export const looting: MissionType<undefined> = {
  name: 'looting',
  roles: ['looter'],
  list: () => roomsWhere(hasLoot, ({ store }) => !!store),
  period: 50,
  rank: 'routine',
  worksOutside: true,

  plan: ({ colony, target, creeps }) => ({
    state: undefined,
    spawns: creeps.length === 0 ? [requestFrom(colony, target, 'looter', size => ({ carry: size, move: size }))] : [],
  }),

  runCreep(unit, _state, { target: room }) {
    const { creep } = unit;
    if (unit.room !== room) return void travel(unit, inside(room));
    const holder = minBy(lootIn(creep.room), ({ pos }) => range(tileOf(pos), unit.tile));
    if (!holder || creep.store.getFreeCapacity() === 0) return retire(unit);
    const resources = listOf(holder.store).find(([resource]) => resource !== RESOURCE_ENERGY);
    if (resources && travel(unit, near(placeOf(holder)))) perform(unit, 'withdraw', holder, resources[0]);
  },

  explain: (_unit, _state, { target }) => `fetching the loot of ${target}`,
};

/** A claimer costs 650 energy, which a colony can spend on one body from this RCL. */
const CLAIMER_RCL = 3;

export const downgrading: MissionType<undefined> = {
  name: 'downgrading',
  roles: ['claimer'],
  list: () => roomsWhere(needsClaimers, ({ controller }) => controller.level >= CLAIMER_RCL),
  period: 50,
  rank: 'routine',
  worksOutside: true,

  plan({ colony, target, creeps }) {
    const isDue = creeps.length === 0 && Game.time >= (orderFor(target)?.claimers?.due ?? 0);
    return {
      state: undefined,
      spawns: isDue ? [requestFrom(colony, target, 'claimer', size => ({ claim: size, move: size }))] : [],
    };
  },

  runCreep(unit, _state, { target: room }) {
    const [order, tile] = [orderFor(room), intelOf(room)?.controller];
    if (!order || tile === undefined) return;
    const record = (order.claimers ??= { due: 0, sent: [] });
    if (!record.sent.includes(unit.name)) record.sent.push(unit.name);
    const controller = travel(unit, near({ room, tile })) && unit.creep.room.controller;
    if (!controller || !perform(unit, 'attackController', controller)) return;
    order.claimers = { due: Game.time + CONTROLLER_ATTACK_BLOCKED_UPGRADE - CLAIMER_LEAD, sent: [] };
    retire(unit);
  },

  /** A claimer may have to wait at the controller until the last claimer's attack has worn off. */
  patience: () => CREEP_CLAIM_LIFE_TIME,
  explain: (_unit, _state, { target }) =>
    `going to attack the controller of ${target}, so that its owner loses the room`,
};
