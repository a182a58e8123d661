// One tick of a creep that builds and repairs.
import { type Colony, creepsOf } from '../../colony/colony';
import { book } from '../../colony/ledger';
import { range, ROOM_SIZE } from '../../grid/tile';
import { fetchEnergy } from '../../logistics/fetch';
import { shelter } from '../../mission/preparations';
import { isWithin, near, travel } from '../../movement/travel';
import { BUILD_RANGE } from '../../rules/ranges';
import { minBy } from '../../util/lists';
import { describePlace } from '../../world/place';
import { cargoOf, give, spaceOf, type Stock, stocksNear, take } from '../../world/stocks';
import { perform, type Unit } from '../../world/units';
import { upgrade } from '../../logistics/upgrade-line';
import { jobFor, type JobInHand as Job } from './jobs';

/** In a remote, a builder fetches energy that lies this near. Beyond that, a hauler would pass before it was back. */
const DETOUR = 20;

/** A hauler passes within this long on a path that is in use. After that, the builder walks as far as it must. */
const HAULER_WAIT = 100;

/** Far from the stores, a builder is fed by the haulers that pass. */
function topUp(unit: Unit, colony: Colony): void {
  const beside = stocksNear(unit.room, unit.tile, 1).find(({ amount }) => amount > 0);
  if (beside) return take(unit, beside);
  for (const hauler of creepsOf(colony, 'hauler')) {
    if (hauler.spawning || !isWithin(hauler, unit, 1)) continue;
    if (cargoOf(hauler) === 0) continue;
    unit.cargo = cargoOf(unit) + give(hauler, unit.creep, spaceOf(unit));
    return;
  }
}

/** The nearest energy within this range of the job, once the builder is in the job's room. */
function energyNear(unit: Unit, job: Job, radius: number): Stock | undefined {
  if (unit.room !== job.room) return undefined;
  const stocks = stocksNear(job.room, job.tile, radius).filter(({ amount }) => amount > 0);
  return minBy(stocks, ({ tile }) => range(tile, unit.tile));
}

/** Takes the builder towards energy. False if it should wait at the job instead. */
function goForEnergy(unit: Unit, colony: Colony, job: Job): boolean {
  if (job.room === colony.name || unit.room === colony.name) return fetchEnergy(unit, colony);
  const hasWaited = Game.time - unit.lastIntent.time > HAULER_WAIT;
  const stock = energyNear(unit, job, hasWaited ? ROOM_SIZE : DETOUR);
  if (stock) {
    travel(unit, near(stock));
    return true;
  }
  return hasWaited && fetchEnergy(unit, colony);
}

/** Takes one intent's energy off the job, so that the next builder sees what is left, and returns the amount. */
function spendOn(job: Job, unit: Unit, energyPerWork: number): number {
  const spent = Math.min(cargoOf(unit), job.energy, unit.parts.work * energyPerWork);
  job.energy -= spent;
  return spent;
}

function apply(unit: Unit, colony: Colony, job: Job): void {
  const { target } = job;
  if ('progress' in target) {
    if (perform(unit, 'build', target)) book(colony, 'building', spendOn(job, unit, BUILD_POWER));
  } else if (perform(unit, 'repair', target)) {
    book(colony, 'repair', spendOn(job, unit, 1));
  }
}

/** One tick of a builder's work. With nothing to build, it upgrades. */
export function build(unit: Unit, colony: Colony): void {
  if (shelter(unit, colony)) return;
  const job = jobFor(unit, colony);
  if (!job) return upgrade(unit, colony);
  const cargo = cargoOf(unit);
  if (cargo > 0 && isWithin(unit, job, BUILD_RANGE)) apply(unit, colony, job);
  if (cargo <= unit.parts.work * BUILD_POWER && spaceOf(unit) > 0) {
    topUp(unit, colony);
    if (cargoOf(unit) === 0 && goForEnergy(unit, colony, job)) return;
  }
  const distance = cargoOf(unit) > 0 ? BUILD_RANGE : 1;
  travel(unit, near(job, distance));
}

export function describeJob(job: Job | undefined): string | undefined {
  if (!job) return undefined;
  const doing = job.isRepair ? 'repairing' : 'building';
  return `${doing} the ${job.structureType} at ${describePlace(job)}, with ${Math.ceil(job.energy)} energy to go`;
}
