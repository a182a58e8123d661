// Makes a safe mode from ghodium, for a colony that has few left.
import type { Colony } from '../colony/colony';
import { fetchFrom } from '../logistics/fetch';
import { reservesOf } from '../logistics/stores';
import { fitByRole, type MissionType } from '../mission/mission';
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
  fetchFrom(unit, colony, () => reservesOf(colony, RESOURCE_GHODIUM), SAFE_MODE_COST - ghodiumOn(unit));
}

export const safeModes: MissionType<undefined> = {
  name: 'safeModes',
  roles: ['safeModeMaker'],
  list: () => coloniesWithStore().map(colony => [colony.name, colony]),
  period: 100,
  rank: 'routine',

  plan({ colony, creeps }) {
    const isDue =
      creeps.length === 0 &&
      ghodiumHeldBack(colony) >= SAFE_MODE_COST &&
      totalOf(reservesOf(colony, RESOURCE_GHODIUM)) >= SAFE_MODE_COST;
    if (!isDue) return { state: undefined };
    const left = colony.controller.safeModeAvailable;
    const request = {
      role: 'safeModeMaker',
      priority: left === 0 ? PRIORITY.urgentBuilding : PRIORITY.industry,
      parts: SAFE_MODE_MAKER,
      reason: left === 0 ? 'no safe mode is left' : 'few safe modes are left',
      destination: near(placeOf(colony.controller)),
    };
    return { state: undefined, spawns: [request] };
  },

  runCreep(unit, _state, { colony }) {
    const { controller } = colony;
    if (!wantsSafeMode(colony) || (ghodiumOn(unit) === 0 && ghodiumHeldBack(colony) < SAFE_MODE_COST)) retire(unit);
    else if (ghodiumOn(unit) < SAFE_MODE_COST) fetchGhodium(unit, colony);
    else if (travel(unit, near(placeOf(controller)), 'laden') && perform(unit, 'generateSafeMode', controller))
      log('safeMode', `${colony.name} makes a safe mode from ${SAFE_MODE_COST} ghodium.`);
  },

  fit: fitByRole,

  explain: unit =>
    ghodiumOn(unit) < SAFE_MODE_COST
      ? 'fetching ghodium, because few safe modes are left'
      : 'taking ghodium to the controller, to make a safe mode',
};
