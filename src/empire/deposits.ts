// Sends a prospector to each deposit in reach, for as long as its cooldown pays.
import { colonyIn } from '../colony/colony';
import { detail, retire } from '../colony/commissions';
import { PLENTY, goodsIn } from '../colony/industry/stock';
import { near, travel } from '../movement/travel';
import { amountOf } from '../rules/goods';
import { PROSPECTOR, depositPays } from '../rules/highways';
import { prune, section } from '../runtime/memory';
import { setting } from '../runtime/settings';
import { capacityOf } from '../world/energy';
import { type Seam, knownDeposits } from '../world/highways';
import { isHarmful } from '../world/intel';
import { priceOf } from '../world/market';
import { type Unit, ticksToLive } from '../world/units';
import { type Expedition, planExpedition, send } from './expeditions';

/** It sets out for home this much sooner than the walk takes, for swamps. */
const CAUTION = 1.5;

/** `isOver` once no more prospectors are to be sent. */
const trips = section<Expedition & { isOver?: true }>('prospecting');

export function reviewDeposits(): void {
  const seams = new Map(setting('deposits') ? knownDeposits() : []);
  prune(trips(), (_trip, id) => seams.has(id));
  for (const [id, { room, type, cooldown, decay }] of seams) {
    const plan = planExpedition(room, PROSPECTOR, colony => amountOf(goodsIn(colony), type) < PLENTY);
    const trip = trips()[id];
    if (
      plan &&
      decay - Game.time > CREEP_LIFE_TIME &&
      depositPays(cooldown, plan.walk, priceOf(type), priceOf(RESOURCE_ENERGY))
    )
      trips()[id] = { home: plan.home, walk: plan.walk };
    else if (trip) trip.isOver = true;
  }
}

function unload(unit: Unit, { type }: Seam, { walk }: Expedition): void {
  const colony = colonyIn(unit.memory.home);
  if (!colony?.storage || ticksToLive(unit) < walk * (1 + CAUTION)) retire(unit);
  else if (unit.creep.store[type] === 0) unit.memory.task = 'dig';
  else if (travel(unit, near(colony.heart))) unit.creep.transfer(colony.storage, type);
}

function prospect(unit: Unit, id: string, seam: Seam, trip: Expedition): void {
  const isFull = unit.creep.store[seam.type] + unit.parts.work * HARVEST_DEPOSIT_POWER > capacityOf(unit);
  if (ticksToLive(unit) < trip.walk * CAUTION || isHarmful(seam.room)) return retire(unit);
  if (isFull) unit.memory.task = 'unload';
  if (unit.memory.task === 'unload') return unload(unit, seam, trip);
  const deposit = travel(unit, near(seam)) && Game.getObjectById(id as Id<Deposit>);
  if (deposit && deposit.cooldown === 0) unit.creep.harvest(deposit);
}

export function runDeposits(): void {
  for (const [id, seam] of knownDeposits()) {
    const trip = trips()[id];
    if (!trip) continue;
    const prospectors = detail(id);
    if (prospectors.length === 0 && !trip.isOver) send(trip, seam.room, { post: id, task: 'dig' }, PROSPECTOR);
    for (const unit of prospectors) if (!unit.spawning) prospect(unit, id, seam, trip);
  }
}
