// Once there is a store, fillers stay at home to keep the spawns and towers full from it.
import { isUnderAttack } from '../../colony/attack';
import { type Colony, creepsOf, spawnCapacityOf } from '../../colony/colony';
import { allOrders } from '../../combat/orders';
import { hasHostiles, isTrapped } from '../../logistics/access';
import { carry, wakeCarrier } from '../../logistics/carrier';
import type { Zone } from '../../logistics/entries';
import { networkOf } from '../../logistics/links';
import type { Carrier } from '../../logistics/next-trip';
import { reservesOf, storedIn } from '../../logistics/stores';
import { abandonTrip, describeTrip } from '../../logistics/trips';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../../mission/mission';
import { bodyBudget } from '../../mission/spawning/energy';
import { PRIORITY } from '../../mission/spawning/priority';
import { isQueueBusy } from '../../mission/spawning/queue';
import { lasting, partsIn, queueTicks } from '../../mission/spawning/staffing';
import { standBy } from '../../movement/moves';
import { FROM_RCL } from '../../planner/layout/schedule';
import { haulerBody } from '../../rules/worker-bodies';
import { setting } from '../../runtime/settings/settings';
import { cargoOf, totalOf } from '../../world/stocks';
import { miningPlanOf } from '../mining/mines';
import { needsRefill, refillRequest } from './refill';

/** A filler carries this share of a full refill, which it delivers faster than a spawn uses it. */
const LOAD_SHARE = 0.35;

/** The most CARRY that fits in one body, beside its MOVE parts. */
const MOST_CARRY = 32;

/** The largest filler keeps up with this many busy spawns. */
const SPAWNS_A_FILLER = 2;

/** With less, a filler takes too many trips over the towers when an attack begins. */
const LEAST_CARRY = 20;

/** With this share of the wanted CARRY, a filler from before the last extensions were built needs no second filler. */
const ENOUGH = 0.7;

const SPAWNS: Zone[] = ['spawns'];
const SPAWNS_AND_HUB: Zone[] = ['spawns', 'hub'];
const EVERYWHERE: Zone[] = ['spawns', 'hub', 'field'];

const hasHubManager = (colony: Colony): boolean =>
  setting('hub', colony.name) && creepsOf(colony, 'hubManager').length > 0;

function zonesOf(colony: Colony): Zone[] {
  // A colony that has lost its spawn or its store has more use for one more hauler.
  if (colony.spawns.length === 0 || !colony.store) return EVERYWHERE;
  return hasHubManager(colony) ? SPAWNS : SPAWNS_AND_HUB;
}

/** In a quiet colony the next refill may be far off, and the filler would die with its load. */
const FILLER: Carrier = { zones: zonesOf, keepsEnergy: colony => isQueueBusy(colony) || hasHostiles(colony) };

/** The CARRY that keeps up with the spawns. A fight keeps them all busy, and empties the towers too. */
function carryWanted(colony: Colony): number {
  const { room, spawns } = colony;
  const each = Math.min((room.energyCapacityAvailable * LOAD_SHARE) / CARRY_CAPACITY, MOST_CARRY);
  const most = each * Math.ceil(spawns.length / SPAWNS_A_FILLER);
  if (isUnderAttack(colony) || allOrders().some(([, { kind }]) => kind === 'attack')) return most;
  const busyShare = 1 - miningPlanOf(colony).spareParts / spawnCapacityOf(colony);
  const needed = (MOST_CARRY * spawns.length * busyShare) / SPAWNS_A_FILLER;
  return Math.min(most, Math.max(LEAST_CARRY, needed));
}

function nextFiller({ colony, creeps }: Mission): SpawnRequest | undefined {
  const { store, room } = colony;
  if (!store) return undefined;
  const isBare = totalOf(reservesOf(colony, RESOURCE_ENERGY)) < room.energyCapacityAvailable;
  if (isBare && !networkOf(colony).hub) return undefined;
  const wanted = carryWanted(colony);
  const free = creeps.filter(unit => !isTrapped(unit, colony));
  const carry = partsIn(lasting(free, queueTicks(colony) / 2), CARRY);
  if (carry >= wanted * ENOUGH) return undefined;
  // With nothing stored, one filler keeps up with what comes in.
  if (carry > 0 && isBare) return undefined;
  // Until there is energy to move, the miners come first.
  const hasEnergy = storedIn(colony) > 0 || creepsOf(colony, 'miner').length > 0;
  return {
    role: 'filler',
    priority: hasEnergy ? PRIORITY.refill : PRIORITY.relief,
    parts: haulerBody(bodyBudget(colony), colony.controller.level >= FROM_RCL.road, wanted),
    reason: 'the spawns have to be filled from the storage',
  };
}

export const filling: MissionType<undefined> = {
  name: 'filling',
  roles: ['filler'],
  period: 25,
  wakesOn: ['structures'],
  rank: 'vital',
  defends: () => true,
  plan: mission => ({ state: undefined, spawns: [nextFiller(mission)] }),

  runCreep(unit, _state, { colony }) {
    if (cargoOf(unit) > 0 && needsRefill(colony)) wakeCarrier(unit);
    if (!carry(unit, colony, FILLER)) standBy(unit);
  },

  logistics: { spawns: (_state, { colony }) => [refillRequest(colony)] },
  fit: fitByRole,
  onStall: (unit, _reason, _state, { colony }) => abandonTrip(unit, colony),
  explain: (unit, _state, { colony }) => describeTrip(unit, colony),
};
