// A colony's haulers are one pool, and each takes the next trip that logistics gives it.
import { canReach, type Colony, PARKING_RANGE } from '../../colony/colony';
import { carry } from '../../logistics/carrier';
import { HAULING_PRIORITY, type Offer, offerAt, type Zone } from '../../logistics/entries';
import { passingLinkRequests } from '../../logistics/links';
import type { Carrier } from '../../logistics/next-trip';
import { swapLoads } from '../../logistics/swapping';
import { abandonTrip, describeTrip } from '../../logistics/trips';
import { mayFinishWork } from '../../mission/cpu-price';
import { fitByRole, type MissionType } from '../../mission/mission';
import { ticksSpawnWaited } from '../../mission/spawning/energy';
import { isWithin, near, travel } from '../../movement/travel';
import { safely } from '../../runtime/errors';
import { act } from '../../runtime/intents';
import { capacityOf, cargoOf, type Stock, stocksIn } from '../../world/stocks';
import { ticksToLive, type Unit } from '../../world/units';
import { currentJob } from '../building/jobs';
import { minesOf } from '../mining/mines';
import { LAST_TRIP, nextHauler, retireSpareHaulers, unhauled } from './pool';
import { hasFiller } from './refill';

const FIELD: Zone[] = ['field'];
const FIELD_AND_SPAWNS: Zone[] = ['spawns', 'field'];

/** A filler makes a round of a compact base within this long. In a scattered one, or when it is small, it needs help. */
const FILLING_TICKS = 40;

const fillerKeepsUp = (colony: Colony): boolean => hasFiller(colony) && ticksSpawnWaited(colony) <= FILLING_TICKS;

const HAULER: Carrier = { zones: colony => (fillerKeepsUp(colony) ? FIELD : FIELD_AND_SPAWNS) };

/** Energy at home that nobody is using: what dead creeps dropped, and what builders left behind. */
function strayEnergy(colony: Colony): Offer[] {
  const job = currentJob(colony);
  function isInUse(stock: Stock): boolean {
    if (isWithin(stock, colony.upgradeContainer, 1)) return true;
    if (job && isWithin(stock, job, 4)) return true;
    return minesOf(colony).some(mine => isWithin(stock, mine, 1));
  }
  return stocksIn(colony.name)
    .filter(stock => stock.amount >= CARRY_CAPACITY)
    .filter(stock => !isInUse(stock) && canReach(colony, stock.tile))
    .map(({ holder }) => offerAt(holder, RESOURCE_ENERGY, HAULING_PRIORITY.misplaced));
}

function haul(unit: Unit, colony: Colony): void {
  if (carry(unit, colony, HAULER)) return;
  const isEmpty = cargoOf(unit) + unit.otherCargo === 0;
  if (isEmpty && ticksToLive(unit) < LAST_TRIP) act(unit.creep, 'suicide');
  else travel(unit, near(colony.anchor, PARKING_RANGE));
}

export const hauling: MissionType<Offer[]> = {
  name: 'hauling',
  roles: ['hauler'],
  period: 20,
  wakesOn: ['creeps', 'mines'],
  rank: 'vital',
  review(mission) {
    if (!mayFinishWork()) retireSpareHaulers(mission);
  },
  /** What is not hauled counts as spent, so that no upgraders are spawned for it. */
  plan: mission => ({ state: strayEnergy(mission.colony), spawns: [nextHauler(mission)], spends: unhauled(mission) }),

  run(_strays, { colony }, creeps) {
    const haulFor = (unit: Unit): void => haul(unit, colony);
    for (const unit of creeps) safely(unit.name, haulFor, unit);
    swapLoads(creeps, colony);
  },

  logistics: { field: (strays, { colony }) => [...passingLinkRequests(colony), ...strays] },

  fit(unit, mission) {
    // A hauler that is full of a resource with nowhere to go would only hold another's place.
    const isClogged = unit.otherCargo > capacityOf(unit) / 2;
    if (isClogged && unit.memory.mission) return Infinity;
    return fitByRole(unit, mission);
  },

  onStall: (unit, _reason, _strays, { colony }) => abandonTrip(unit, colony),
  explain: (unit, _strays, { colony }) => describeTrip(unit, colony),
};
