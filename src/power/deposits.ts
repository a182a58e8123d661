// Sends a deposit miner to each deposit in reach, for as long as its cooldown pays.
import type { Colony } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { PLENTY, resourcesIn } from '../stock/holdings';
import { putAway } from '../logistics/carrier';
import type { MissionType } from '../mission/mission';
import { retire } from '../mission/registry';
import { near, travel } from '../movement/travel';
import { DEPOSIT_MINER, depositPays } from '../rules/highways';
import { amountOf } from '../rules/resources';
import { prune, section } from '../runtime/state/memory';
import { setting } from '../runtime/settings/settings';
import { type KnownDeposit, knownDeposits } from '../world/intel/highways';
import { isHarmful } from '../world/intel/intel';
import { priceOf } from '../world/market';
import { capacityOf } from '../world/stocks';
import { perform, ticksToLive, type Unit } from '../world/units';
import { type Expedition, highwayRequests, planExpedition } from './expeditions';

/** A deposit miner allows this many times the usual walk for going home, because of swamps. */
const CAUTION = 1.5;

/** The trip to each deposit, by its id. It `isOver` once no more deposit miners are to be sent. */
const trips = section<Expedition & { isOver?: true }>('depositTrips');

export function reviewDeposits(): void {
  const deposits = new Map(setting('deposits') ? knownDeposits() : []);
  prune(trips(), (_trip, id) => deposits.has(id));
  for (const [id, { room, type, cooldown, decay }] of deposits) {
    const plan = planExpedition(room, DEPOSIT_MINER, colony => amountOf(resourcesIn(colony), type) < PLENTY);
    const trip = trips()[id];
    const outlastsMiner = decay - Game.time > CREEP_LIFE_TIME;
    if (plan && outlastsMiner && depositPays(cooldown, plan.walk, priceOf(type), priceOf(RESOURCE_ENERGY)))
      trips()[id] = { home: plan.home, walk: plan.walk };
    else if (trip) trip.isOver = true;
  }
}

/** A deposit miner's `target` is its home while it takes a load there. */
function unload(unit: Unit, colony: Colony, { walk }: Expedition): void {
  if (!colony.store || ticksToLive(unit) < walk * (1 + CAUTION)) retire(unit);
  else if (!putAway(unit, colony, false)) unit.memory.target = undefined;
}

export const deposit: MissionType<KnownDeposit | undefined> = {
  name: 'deposit',
  roles: ['depositMiner'],
  list: () => Object.entries(trips()).map(([id, trip]) => [id, trip && homeFor(trip.home)]),
  period: 50,
  rank: 'routine',
  worksOutside: true,

  plan({ target, creeps }) {
    const [, known] = knownDeposits().find(([id]) => id === target) ?? [];
    const isDue = known && creeps.length === 0 && trips()[target] && !trips()[target]?.isOver;
    return {
      state: known,
      spawns: isDue ? highwayRequests(known.room, 'depositMiner', DEPOSIT_MINER, 'a deposit') : [],
    };
  },

  runCreep(unit, known, { target: id, colony }) {
    const trip = trips()[id];
    if (!known || !trip || ticksToLive(unit) < trip.walk * CAUTION || isHarmful(known.room)) return retire(unit);
    if (unit.creep.store[known.type] + unit.parts.work * HARVEST_DEPOSIT_POWER > capacityOf(unit))
      unit.memory.target = colony.name;
    if (unit.memory.target) return unload(unit, colony, trip);
    const found = travel(unit, near(known)) && Game.getObjectById(id as Id<Deposit>);
    if (found && found.cooldown === 0) perform(unit, 'harvest', found);
  },

  explain: ({ memory }, known) =>
    memory.target ? `bringing its ${known?.type} home` : `mining the ${known?.type} in ${known?.room}`,
};
