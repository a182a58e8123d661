// Sets each colony's prices. They move slowly, so that no choice that depends on them flaps.
import _ from 'lodash';
import * as v from 'valibot';
import { type Colony, creepsOf, workingColonies } from '../colony/colony';
import { bidFor, cpuPrice, type OptionalWork } from '../mission/cpu-price';
import { IDLE, missionById, missionId } from '../mission/registry';
import { accountFor } from '../rules/mine-account';
import { CPU_OF, NO_WORK, PLENTY_OF_ALL, type Prices } from '../rules/prices';
import { NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { every } from '../runtime/tick';
import { WORTH_OF_ENERGY, worthOfEnergyIn } from '../stock/worth';
import { sumBy } from '../util/lists';
import type { Unit } from '../world/units';
import { meansOf } from './mining/choice';
import { miningPlanOf } from './mining/mines';

const PERIOD = 25;

/** A price goes this share of the way to where it should be, at each review. */
const STEP = 0.1;

/**
 * A colony whose energy is worth nothing urgent pays this for CPU even while there is plenty. The account has better
 * uses for it: the next colony, a full bucket for a fight, and pixels.
 */
const CPU_PRICE_OF_RICH = 2.2;

const WHOLE_MINERS_WORK = SOURCE_ENERGY_CAPACITY / ENERGY_REGEN_TIME / HARVEST_POWER;

const towards = (price: number, target: number): number => price + (target - price) * STEP;

function withPriceOfCpu(energy: number, part: number): Prices {
  const least = CPU_PRICE_OF_RICH * (WORTH_OF_ENERGY.inController - energy);
  return { energy, part, cpu: Math.max(least, cpuPrice()) };
}

/** Each colony's own two prices, which outlast a global reset. */
const lastPrices = table('prices', {
  keyedBy: 'colony',
  shape: v.object({ energy: NUMBER, part: NUMBER }),
  worth: 'recoverable',
});

/** Call it before the mines are chosen. */
export function reviewPrices(colony: Colony): void {
  const isFirstLook = colony.prices === PLENTY_OF_ALL;
  if (!isFirstLook && !every(PERIOD)) return;
  const prices = lastPrices()[colony.name] ?? { energy: worthOfEnergyIn(colony), part: 0 };
  if (!isFirstLook) {
    prices.energy = towards(prices.energy, worthOfEnergyIn(colony));
    prices.part = towards(prices.part, miningPlanOf(colony).partPrice);
  }
  lastPrices()[colony.name] = prices;
  colony.prices = withPriceOfCpu(prices.energy, prices.part);
}

/** A hauler waits for its load for the rest of its time. */
const HAULERS_INTENTS = 0.9;

/**
 * What all of the colony's mines use, by the creeps that are alive. Those may be more than the mines' accounts have, as
 * when they are small or a mine has just been left.
 */
function cpuOfMiningIn(colony: Colony): number {
  const { name, controller } = colony;
  const cpuOf = (units: readonly Unit[], intents: (unit: Unit) => number): number =>
    sumBy(units, unit => (unit.spawning ? 0 : CPU_OF.creep + CPU_OF.intent * intents(unit)));
  const creepsIn = (type: string): Unit[] => missionById(missionId(type, name))?.creeps ?? [];
  const harvests = ({ parts }: Unit): number => Math.min(1, WHOLE_MINERS_WORK / parts.work);
  const busy = [...creepsOf(colony, 'reserver'), ...creepsIn(IDLE)];
  if (controller.level < 8) busy.push(...creepsIn('upgrading'));
  return (
    cpuOf(creepsOf(colony, 'miner'), harvests) +
    cpuOf(creepsIn('hauling'), () => HAULERS_INTENTS) +
    cpuOf(busy, () => 1)
  );
}

function remotesOf(colony: Colony): OptionalWork {
  const { mines, outbid } = miningPlanOf(colony);
  const [essential, optional] = _.partition(mines, ({ room, isForced }) => room === colony.name || isForced);
  const means = meansOf(colony);
  const bids = [...optional, ...outbid].map(mine => bidFor(mine.account ?? NO_WORK, colony, mine.isWorked === true));
  const inUse = cpuOfMiningIn(colony) - sumBy(essential, mine => (mine.account ?? accountFor(mine, means)).cpu);
  return { bids, inUse };
}

/** The remotes that the spawns have time for, whether or not they are worked. */
export const remotesOfAll = (): OptionalWork[] => workingColonies().map(remotesOf);
