// How much energy can really be brought to a colony's spawns and extensions, which may be less than they hold.

import { canReach, type Colony, creepsOf } from '../../colony/colony';
import { book } from '../../colony/ledger';
import type { Area } from '../../grid/area';
import { tileOf } from '../../grid/tile';
import { hasHostiles, isCutOff } from '../../logistics/access';
import { storedIn } from '../../logistics/stores';
import { stateFor } from '../../runtime/state/heap';
import { sumBy } from '../../util/lists';
import { ownStructures } from '../../world/structures';
import { incomeOf } from '../registry';
import { partsIn } from './staffing';

/** A hauler's round trip to a remote. A spawn that has gained nothing for longer is waiting in vain. */
const STALLED_TICKS = 100;

/** After such a wait, smaller bodies are spawned for this long before a large one is tried again. */
const LOWERED_TICKS = 300;

/** A body may cost what comes in over this many ticks; saving for longer leaves the spawn idle. */
const SAVING_TICKS = 60;

/** A body may cost no more than the colony's haulers and fillers bring in this many trips. */
const SAVING_LOADS = 5;

/** The spawn saves up for this long at the most, for a body that cannot be made smaller. */
const LONGEST_SAVING = 300;

interface Saving {
  /** The first tick of the last wait. */
  since: number;
  /** The last tick on which the spawn waited, the energy that it had then, and when that last grew. */
  waitedAt: number;
  energy: number;
  gainedAt: number;
  /** After a wait in vain: the most that a body may cost, and until when. */
  ceiling: number;
  until: number;
}

const savingOf = stateFor<Colony, Saving>(() => ({
  since: 0,
  waitedAt: -1,
  energy: 0,
  gainedAt: 0,
  ceiling: 0,
  until: 0,
}));

/** Call it on each tick on which the spawn waits for energy. */
export function noteWait(colony: Colony): void {
  book(colony, 'waitingTicks', colony.spawns.filter(({ spawning }) => !spawning).length);
  const saving = savingOf(colony);
  const energy = colony.room.energyAvailable;
  const isNewWait = saving.waitedAt !== Game.time - 1;
  if (isNewWait) saving.since = Game.time;
  if (isNewWait || energy > saving.energy) saving.gainedAt = Game.time;
  saving.energy = energy;
  saving.waitedAt = Game.time;
  if (Game.time - saving.gainedAt >= STALLED_TICKS) {
    saving.ceiling = energy;
    saving.until = Game.time + LOWERED_TICKS;
  } else if (energy > saving.ceiling) {
    saving.until = 0;
  }
}

/** For how long a spawn has been waiting for energy. */
export function ticksSpawnWaited(colony: Colony): number {
  const { since, waitedAt } = savingOf(colony);
  if (waitedAt < Game.time - 1) return 0;
  return waitedAt - since;
}

const sealedIn = stateFor<Area, { ids?: Id<StructureExtension | StructureSpawn>[] }>(() => ({}));

const energyHoldersOf = ({ room, spawns }: Colony): (StructureExtension | StructureSpawn)[] => [
  ...spawns,
  ...ownStructures(room, STRUCTURE_EXTENSION),
];

/** The empty space in extensions that no creep can get to. */
function unreachableSpace(colony: Colony): number {
  const sealed = sealedIn(colony.area);
  sealed.ids ??= energyHoldersOf(colony)
    .filter(({ pos }) => !canReach(colony, tileOf(pos)))
    .map(({ id }) => id);
  return sumBy(sealed.ids, id => Game.getObjectById(id)?.store.getFreeCapacity(RESOURCE_ENERGY) ?? 0);
}

/** The empty space that hostiles keep the carriers from filling. */
function cutOffSpace(colony: Colony): number {
  if (!hasHostiles(colony)) return 0;
  const cutOff = energyHoldersOf(colony).filter(({ pos }) => isCutOff(colony, tileOf(pos)));
  return sumBy(cutOff, ({ store }) => store.getFreeCapacity(RESOURCE_ENERGY));
}

function deliverableEnergy(colony: Colony): number {
  const { energyAvailable, energyCapacityAvailable } = colony.room;
  const { ceiling, until } = savingOf(colony);
  const most = energyCapacityAvailable - unreachableSpace(colony) - cutOffSpace(colony);
  const isLowered = until > Game.time && energyAvailable <= ceiling;
  if (isLowered) return Math.min(ceiling, most);
  return most;
}

/** The most that the next creep may cost. */
export function bodyBudget(colony: Colony): number {
  const { energyAvailable, energyCapacityAvailable } = colony.room;
  if (energyAvailable >= energyCapacityAvailable) return energyAvailable;
  const carry = partsIn([...creepsOf(colony, 'hauler'), ...creepsOf(colony, 'filler')], CARRY);
  const affordable = Math.min(
    incomeOf(colony) * SAVING_TICKS + storedIn(colony),
    carry * CARRY_CAPACITY * SAVING_LOADS,
  );
  return Math.max(energyAvailable, Math.min(deliverableEnergy(colony), affordable));
}

/** The most that a body may cost if it is to be paid for soon. With no carriers, that is what a spawn regenerates. */
export function payableSoon(colony: Colony): number {
  const { energyAvailable } = colony.room;
  const hasCarrier = ['hauler', 'filler', 'pioneer'].some(role => creepsOf(colony, role).length > 0);
  let coming = 0;
  if (hasCarrier) coming = storedIn(colony) + incomeOf(colony) * LONGEST_SAVING;
  const reachable = Math.min(deliverableEnergy(colony), energyAvailable + coming);
  return Math.max(energyAvailable, SPAWN_ENERGY_CAPACITY, reachable);
}

/** Smaller workers cost too many intents for what they do. */
const LEAST_EARLY_BODY = 500;

/** A worker with this share of the largest body is nearly as good for each part, and the spawn is not kept waiting. */
const EARLY_BODY_SHARE = 0.55;

/** The most that a hauler or an upgrader may cost. Any size of those is of use, so the spawn does not wait to be full. */
export function workerBudget(colony: Colony): number {
  const { energyAvailable, energyCapacityAvailable } = colony.room;
  const isEnough = energyAvailable >= Math.max(LEAST_EARLY_BODY, energyCapacityAvailable * EARLY_BODY_SHARE);
  if (isEnough) return energyAvailable;
  return bodyBudget(colony);
}
