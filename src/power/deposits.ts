// Sends a deposit miner to each deposit in reach, for as long as its cooldown pays.
import * as v from 'valibot';
import type { Colony } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { putAway } from '../logistics/carrier';
import { accountTask, type MissionType } from '../mission/mission';
import { retire } from '../mission/registry';
import { near, travel } from '../movement/travel';
import { DEPOSIT_MINER, depositPays } from '../rules/highways';
import { amountOf } from '../rules/resources';
import { Records } from '../runtime/records';
import { setting } from '../runtime/settings/settings';
import { FLAG } from '../runtime/state/shapes';
import { PLENTY, resourcesIn } from '../stock/holdings';
import { type KnownDeposit, knownDeposits } from '../world/intel/highways';
import { isHarmful } from '../world/intel/intel';
import { priceOf } from '../world/market';
import { capacityOf } from '../world/stocks';
import { perform, ticksToLive, type Unit } from '../world/units';
import { type Expedition, EXPEDITION_FIELDS, highwayRequests, planExpedition, PROSPECTING_PERIOD } from './expeditions';

/** A deposit miner allows this many times the usual walk for going home, because of swamps. */
const CAUTION = 1.5;

/** The trip to each deposit, by its id. It `isOver` once no more deposit miners are to be sent. */
const trips = new Records('depositTrips', {
  keyedBy: 'object',
  shape: v.object({ ...EXPEDITION_FIELDS, isOver: FLAG }),
  journal: 'order',
});

/** A trip to the deposit, if another miner would pay. */
function planTrip({ room, type, cooldown, decay }: KnownDeposit): Expedition | undefined {
  const outlastsMiner = decay - Game.time > CREEP_LIFE_TIME;
  if (!outlastsMiner) return undefined;
  const expedition = planExpedition(room, DEPOSIT_MINER, colony => amountOf(resourcesIn(colony), type) < PLENTY);
  if (!expedition) return undefined;
  const { home, walk } = expedition;
  if (!depositPays(cooldown, walk, priceOf(type), priceOf(RESOURCE_ENERGY))) return undefined;
  return { home, walk };
}

function considerDeposit(id: string, known: KnownDeposit): void {
  const next = planTrip(known);
  const trip = trips.get(id);
  if (next) trips.start(id, next);
  else if (trip) trip.isOver = true;
}

export const choosingDeposits = accountTask('choosingDeposits', PROSPECTING_PERIOD, () => {
  if (!setting('deposits')) return;
  for (const [id, known] of knownDeposits()) considerDeposit(id, known);
});

const depositWith = (id: string): KnownDeposit | undefined => knownDeposits().find(([other]) => other === id)?.[1];

/** A deposit miner's `target` is its home while it takes a load there. */
function unload(unit: Unit, colony: Colony, { walk }: Expedition): void {
  if (!colony.store || ticksToLive(unit) < walk * (1 + CAUTION)) retire(unit);
  else if (!putAway(unit, colony, false)) unit.memory.target = undefined;
}

export const deposit: MissionType<KnownDeposit | undefined> = {
  name: 'deposit',
  roles: ['depositMiner'],
  lasting: { records: trips, homeOf: id => homeFor(trips.get(id)!.home) },
  period: 50,
  rank: 'routine',
  worksOutside: true,

  review({ target }) {
    if (!setting('deposits') || !depositWith(target)) trips.discard(target);
  },
  plan({ target, creeps }) {
    const known = depositWith(target);
    const trip = trips.get(target);
    if (!known || !trip) return { state: known, spawns: [] };
    if (trip.isOver || creeps.length > 0) return { state: known, spawns: [] };
    return { state: known, spawns: highwayRequests(known.room, 'depositMiner', DEPOSIT_MINER, 'a deposit') };
  },

  runCreep(unit, known, { target: id, colony }) {
    const trip = trips.get(id);
    if (!known || !trip) return retire(unit);
    if (ticksToLive(unit) < trip.walk * CAUTION || isHarmful(known.room)) return retire(unit);
    const isFull = unit.creep.store[known.type] + unit.parts.work * HARVEST_DEPOSIT_POWER > capacityOf(unit);
    if (isFull) unit.memory.target = colony.name;
    if (unit.memory.target) return unload(unit, colony, trip);
    if (!travel(unit, near(known))) return;
    const found = Game.getObjectById(id as Id<Deposit>);
    if (found && found.cooldown === 0) perform(unit, 'harvest', found);
  },

  explain({ memory }, known) {
    if (memory.target) return `bringing its ${known?.type} home`;
    return `mining the ${known?.type} in ${known?.room}`;
  },
};
