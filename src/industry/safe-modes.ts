// Makes a safe mode from ghodium, for a colony that has few left.
import type { Colony } from '../colony/colony';
import { fetchFrom } from '../logistics/fetch';
import { readOtherCargo } from '../logistics/next-trip';
import { reservesOf } from '../logistics/stores';
import { fitByRole, type MissionType, type SpawnRequest } from '../mission/mission';
import { retire } from '../mission/registry';
import { PRIORITY } from '../mission/spawning/priority';
import { near, travel } from '../movement/travel';
import { log } from '../runtime/journal';
import { coloniesWithStore, ghodiumHeldBack, SAFE_MODE_MAKER, wantsSafeMode } from '../stock/holdings';
import { placeOf } from '../world/place';
import { totalOf } from '../world/stocks';
import { perform, type Unit } from '../world/units';

const ghodiumOn = ({ creep }: Unit): number => creep.store[RESOURCE_GHODIUM];

function fetchGhodium(unit: Unit, colony: Colony): void {
  // A safe mode that the creep has just made has used up what it was last seen to carry.
  readOtherCargo(unit);
  fetchFrom(unit, colony, () => reservesOf(colony, RESOURCE_GHODIUM), SAFE_MODE_COST - ghodiumOn(unit));
}

function nextMaker(colony: Colony): SpawnRequest | undefined {
  if (ghodiumHeldBack(colony) < SAFE_MODE_COST) return undefined;
  if (totalOf(reservesOf(colony, RESOURCE_GHODIUM)) < SAFE_MODE_COST) return undefined;
  const request = { role: 'safeModeMaker', parts: SAFE_MODE_MAKER, destination: near(placeOf(colony.controller)) };
  if (colony.controller.safeModeAvailable === 0)
    return { ...request, priority: PRIORITY.urgentBuilding, reason: 'no safe mode is left' };
  return { ...request, priority: PRIORITY.industry, reason: 'few safe modes are left' };
}

export const safeModes: MissionType<undefined> = {
  name: 'safeModes',
  roles: ['safeModeMaker'],
  list: () => coloniesWithStore().map(colony => [colony.name, colony]),
  period: 100,
  rank: 'routine',

  plan({ colony, creeps }) {
    if (creeps.length > 0) return { state: undefined };
    const request = nextMaker(colony);
    if (!request) return { state: undefined };
    return { state: undefined, spawns: [request] };
  },

  runCreep(unit, _state, { colony }) {
    const { controller } = colony;
    if (!wantsSafeMode(colony)) return retire(unit);
    if (ghodiumOn(unit) === 0 && ghodiumHeldBack(colony) < SAFE_MODE_COST) return retire(unit);
    if (ghodiumOn(unit) < SAFE_MODE_COST) return fetchGhodium(unit, colony);
    if (!travel(unit, near(placeOf(controller)), 'laden')) return;
    if (perform(unit, 'generateSafeMode', controller))
      log('safeMode', `${colony.name} makes a safe mode from ${SAFE_MODE_COST} ghodium.`);
  },

  fit: fitByRole,

  explain(unit) {
    if (ghodiumOn(unit) < SAFE_MODE_COST) return 'fetching ghodium, because few safe modes are left';
    return 'taking ghodium to the controller, to make a safe mode';
  },
};
