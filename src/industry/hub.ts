// Once there is a terminal, the hub manager stands beside the storage and keeps the structures around it stocked.
import _ from 'lodash';
import { type Colony, terminalOf } from '../colony/colony';
import { range, tileOf } from '../grid/tile';
import { carry } from '../logistics/carrier';
import type { Zone } from '../logistics/entries';
import { entriesFor, type StockLevel } from '../logistics/levels';
import { networkOf } from '../logistics/links';
import type { Carrier } from '../logistics/next-trip';
import { abandonTrip, describeTrip } from '../logistics/trips';
import { fitByRole, type Mission, type MissionType, type SpawnRequest } from '../mission/mission';
import { retire } from '../mission/registry';
import { bodyBudget } from '../mission/spawning/energy';
import { PRIORITY } from '../mission/spawning/priority';
import { lasting, spawnLoadFor } from '../mission/spawning/staffing';
import type { Goal } from '../movement/cached-paths';
import { hold, standBy, stepsWished } from '../movement/moves';
import { near, travel } from '../movement/travel';
import { largestBody } from '../rules/body';
import { amountOf } from '../rules/resources';
import { canAfford } from '../runtime/cpu/budget';
import { act } from '../runtime/intents';
import { setting } from '../runtime/settings/settings';
import { every } from '../runtime/tick';
import { coloniesWithStore, mayUse, resourcesIn } from '../stock/holdings';
import { energyOf } from '../world/stocks';
import { ownStructures } from '../world/structures';
import { factoryStockLevels, reviewFactory, runFactory } from './factory';
import { linkLevels, powerAndNukerLevels, terminalLevels } from './hub-levels';

interface State {
  /** Where the hub manager stands. */
  workTile: Goal;
  /** Stock levels within the hub manager's reach, and those that are left to the lab tech. */
  levels: StockLevel[];
  farLevels: StockLevel[];
  processesPower: boolean;
}

/** With this much CARRY, the hub manager empties a link in one withdrawal. */
const MOST_CARRY = LINK_CAPACITY / CARRY_CAPACITY;

/** CARRY for each MOVE: on a tile from which it reaches everything, and in a base where it has to walk. */
const CARRY_PER_MOVE = { standing: 8, walking: 2 };

/** A factory, power spawn or nuker that is farther from the storage would keep the hub manager from the link. */
const HUB_RANGE = 3;

/** The factory is stocked for several runs, so what it makes is decided only this often. */
const FACTORY_PERIOD = 40;

const ZONES: Zone[] = ['hub'];
const HUB_MANAGER: Carrier = { zones: () => ZONES };

function workTileFor({ plan, name, anchor, area }: Colony): Goal {
  if (!plan) return near(anchor);
  const isUsable = range(plan.hub, anchor.tile) === 1 && area[plan.hub] !== 0;
  if (!isUsable) return near(anchor);
  return near({ room: name, tile: plan.hub }, 0);
}

function nextManager({ colony, creeps }: Mission, workTile: Goal): SpawnRequest | undefined {
  const terminal = terminalOf(colony);
  if (!colony.store || !terminal) return undefined;
  if (lasting(creeps, 0).length > 0) return undefined;
  const reachesAll = [terminal, networkOf(colony).hub ?? terminal].every(
    ({ pos }) => range(tileOf(pos), workTile.tile) + workTile.range <= 1,
  );
  const perMove = reachesAll ? CARRY_PER_MOVE.standing : CARRY_PER_MOVE.walking;
  return {
    role: 'hubManager',
    priority: PRIORITY.hub,
    parts: largestBody(carry => ({ carry, move: Math.ceil(carry / perMove) }), bodyBudget(colony), MOST_CARRY),
    reason: 'the terminal and the link have nobody to tend them',
  };
}

/** Processes power into GPL, for as long as the power spawn is supplied. */
function processPower(colony: Colony): void {
  for (const spawn of ownStructures(colony.room, STRUCTURE_POWER_SPAWN)) {
    const isSupplied = spawn.store.power > 0 && energyOf(spawn) >= POWER_SPAWN_ENERGY_RATIO;
    if (isSupplied && mayUse(colony, RESOURCE_POWER, 1)) act(spawn, 'processPower');
  }
}

function hasPowerToProcess(colony: Colony): boolean {
  if (!setting('power', colony.name)) return false;
  if (ownStructures(colony.room, STRUCTURE_POWER_SPAWN).length === 0) return false;
  return amountOf(resourcesIn(colony), RESOURCE_POWER) > 0;
}

export const hub: MissionType<State> = {
  name: 'hub',
  roles: ['hubManager'],
  list: () => coloniesWithStore().map(colony => [colony.name, colony]),
  period: 20,
  wakesOn: ['structures'],
  rank: 'vital',

  plan(mission) {
    const { colony } = mission;
    const workTile = workTileFor(colony);
    const processesPower = hasPowerToProcess(colony);
    if (!setting('hub', colony.name)) return { state: { workTile, levels: [], farLevels: [], processesPower } };
    const isNear = ({ holder }: StockLevel): boolean =>
      range(tileOf(Game.getObjectById(holder)!.pos), colony.anchor.tile) <= HUB_RANGE;
    const [levels, farLevels] = _.partition([...factoryStockLevels(colony), ...powerAndNukerLevels(colony)], isNear);
    return {
      state: { workTile, levels: [...terminalLevels(colony), ...levels], farLevels, processesPower },
      spawns: [nextManager(mission, workTile)],
      spawnLoad: spawnLoadFor(mission.creeps),
    };
  },

  run({ processesPower }, { colony }) {
    if (!canAfford('routine')) return;
    if (every(FACTORY_PERIOD)) reviewFactory(colony);
    runFactory(colony);
    if (processesPower) processPower(colony);
  },

  runCreep(unit, { workTile }, { colony, creeps }) {
    if (!setting('hub', colony.name)) return retire(unit);
    // A replacement waits until the tile is free.
    if (creeps[0] !== unit) return standBy(unit);
    if (!carry(unit, colony, HUB_MANAGER)) {
      if (travel(unit, workTile)) standBy(unit);
      return;
    }
    if (unit.tile === workTile.tile && !stepsWished(unit)) hold(unit, workTile);
  },

  logistics: {
    hub({ levels }, { colony, creeps }) {
      // With no hub manager, the filler serves the link and nothing else.
      if (creeps.length === 0) return entriesFor(linkLevels(colony), colony);
      return entriesFor([...linkLevels(colony), ...levels], colony);
    },
    labs: ({ farLevels }, { colony }) => entriesFor(farLevels, colony),
  },
  fit: fitByRole,
  onStall: (unit, _reason, _state, { colony }) => abandonTrip(unit, colony),
  explain: (unit, _state, { colony }) => describeTrip(unit, colony),
};
