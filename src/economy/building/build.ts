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
import { cargoOf, give, spaceOf, stocksNear, take } from '../../world/stocks';
import { perform, type Unit } from '../../world/units';
import { upgrade } from '../../logistics/upgrade-line';
import { currentJob } from './jobs';

type Job = NonNullable<ReturnType<typeof currentJob>>;

/** In a remote, a builder fetches energy that lies this near. Beyond that, a hauler would pass before it was back. */
const DETOUR = 20;

/** A hauler passes within this long on a path that is in use. After that, the builder walks as far as it must. */
const HAULER_WAIT = 100;

/** Far from the stores, a builder is fed by the haulers that pass. */
function topUp(unit: Unit, colony: Colony): void {
  const beside = stocksNear(unit.room, unit.tile, 1).find(({ amount }) => amount > 0);
  if (beside) return take(unit, beside);
  const passing = creepsOf(colony, 'hauler').find(
    other => !other.spawning && isWithin(other, unit, 1) && cargoOf(other) > 0,
  );
  if (passing) unit.cargo = cargoOf(unit) + give(passing, unit.creep, spaceOf(unit));
}

/** Takes the builder towards energy. False if it should wait at the job instead. */
function goForEnergy(unit: Unit, colony: Colony, job: Job): boolean {
  if (job.room === colony.name || unit.room === colony.name) return fetchEnergy(unit, colony);
  const hasWaited = Game.time - unit.lastIntent.time > HAULER_WAIT;
  const stocks = unit.room === job.room ? stocksNear(job.room, job.tile, hasWaited ? ROOM_SIZE : DETOUR) : [];
  const stock = minBy(stocks, ({ amount, tile }) => (amount > 0 ? range(tile, unit.tile) : Infinity));
  if (stock) travel(unit, near(stock));
  return stock !== undefined || (hasWaited && fetchEnergy(unit, colony));
}

function apply(unit: Unit, colony: Colony, job: Job): void {
  const { target } = job;
  const isSite = 'progress' in target;
  if (!(isSite ? perform(unit, 'build', target) : perform(unit, 'repair', target))) return;
  const spent = Math.min(cargoOf(unit), job.energy, unit.parts.work * (isSite ? BUILD_POWER : 1));
  job.energy -= spent;
  book(colony, isSite ? 'building' : 'repair', spent);
}

/** One tick of a builder's work. With nothing to build, it upgrades. */
export function build(unit: Unit, colony: Colony): void {
  if (shelter(unit, colony)) return;
  const job = currentJob(colony);
  if (!job) return upgrade(unit, colony);
  const cargo = cargoOf(unit);
  if (cargo > 0 && isWithin(unit, job, BUILD_RANGE)) apply(unit, colony, job);
  if (cargo <= unit.parts.work * BUILD_POWER && spaceOf(unit) > 0) {
    topUp(unit, colony);
    if (cargoOf(unit) === 0 && goForEnergy(unit, colony, job)) return;
  }
  travel(unit, near(job, cargoOf(unit) > 0 ? BUILD_RANGE : 1));
}

export function describeJob(colony: Colony): string | undefined {
  const job = currentJob(colony);
  return (
    job &&
    `${job.isRepair ? 'repairing' : 'building'} the ${job.structureType} at ${describePlace(job)}, with ${Math.ceil(job.energy)} energy to go`
  );
}
