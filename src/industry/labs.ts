// Two labs hold the reagents, the rest make the product, and any of them may be lent for boosting.
import _ from 'lodash';
import type { Colony } from '../colony/colony';
import { isCondemned, isEvacuating, isHaven } from '../colony/evacuation';
import { entriesIn } from '../logistics/board';
import { carry, wakeCarrier } from '../logistics/carrier';
import { type Entry, HAULING_PRIORITY, type Zone } from '../logistics/entries';
import { entriesFor, levelsOf, type StockLevel } from '../logistics/levels';
import type { Carrier } from '../logistics/next-trip';
import { reservesOf } from '../logistics/stores';
import { abandonTrip, describeTrip } from '../logistics/trips';
import { fitByRole, type Mission, type MissionType, type SpawnRequest, wake } from '../mission/mission';
import { bodyBudget } from '../mission/spawning/energy';
import { PRIORITY } from '../mission/spawning/priority';
import { lasting, spawnLoadFor } from '../mission/spawning/staffing';
import { order, standBy } from '../movement/moves';
import { largestBody, type Parts } from '../rules/body';
import { USES } from '../rules/boosts';
import { type Batch, nextBatch, reagentsOf } from '../rules/chemistry';
import { amountOf, type Resources } from '../rules/resources';
import { canAfford } from '../runtime/cpu/budget';
import { act } from '../runtime/intents';
import { setting } from '../runtime/settings/settings';
import { every } from '../runtime/tick';
import { boostsForDefence } from '../stock/boosts';
import { coloniesWithStore, compoundsWanted, labsOf, mayUse, usableIn } from '../stock/holdings';
import { batches, reactionLabsOf } from '../stock/reaction-labs';
import { loansOf } from './boosting';

/** A lab is topped up, or emptied of its product, when that makes a load of this much. */
const LOAD = 400;

function canRunReactions(colony: Colony): boolean {
  if (!setting('labs', colony.name) || isEvacuating(colony)) return false;
  return reactionLabsOf(colony).outputs.length > 0;
}

function canGoOn(colony: Colony, batch: Batch | undefined): boolean {
  if (!batch || batch.amount <= 0) return false;
  return reagentsOf(batch.product).every(reagent => amountOf(usableIn(colony), reagent) >= LAB_REACTION_AMOUNT);
}

/** Keeps a batch for as long as its reagents last, and then plans the next. */
function reviewBatch(colony: Colony): void {
  const { name } = colony;
  if (!canRunReactions(colony)) {
    delete batches()[name];
    return;
  }
  if (canGoOn(colony, batches()[name])) return;
  const next = nextBatch(compoundsWanted(colony), usableIn(colony));
  if (next) batches()[name] = next;
  else delete batches()[name];
}

/** How much of the reagent in an input lab may be used up. */
function usableAt(lab: StructureLab, reagent: ResourceConstant, colony: Colony): number {
  const held = lab.store[reagent];
  if (mayUse(colony, reagent, held)) return held;
  return Math.min(held, amountOf(usableIn(colony), reagent));
}

function runReactions(colony: Colony): void {
  const batch = batches()[colony.name];
  if (!batch || batch.amount <= 0) return;
  const { inputs, outputs } = reactionLabsOf(colony);
  const idle = outputs.filter(lab => lab.cooldown === 0 && (lab.mineralType ?? batch.product) === batch.product);
  if (idle.length === 0 || inputs.length === 0) return;
  let reagents = Math.min(...reagentsOf(batch.product).map((reagent, i) => usableAt(inputs[i], reagent, colony)));
  for (const lab of idle) {
    if (batch.amount <= 0 || reagents < LAB_REACTION_AMOUNT) return;
    if (loansOf(colony).has(lab)) continue;
    if (!act(lab, 'runReaction', inputs[0], inputs[1])) continue;
    batch.amount -= LAB_REACTION_AMOUNT;
    reagents -= LAB_REACTION_AMOUNT;
  }
}

/** Stock levels for a lab that should hold one mineral and no other. Its energy is left as it is. */
function mineralLevels(lab: StructureLab, wanted: Resources, priority: number, slack = 0): StockLevel[] {
  return levelsOf(lab, wanted, priority, () => slack).filter(({ resource }) => resource !== RESOURCE_ENERGY);
}

const energyLevel = (lab: StructureLab, priority: number, amount: number, least: number): StockLevel => ({
  holder: lab.id,
  resource: RESOURCE_ENERGY,
  priority,
  amount,
  least,
  most: Infinity,
});

/** A lab that is lent keeps any surplus of its compound, since the next creep may need it. */
function boostLevels(colony: Colony): StockLevel[] {
  return [...loansOf(colony)].flatMap(([lab, { compound, amount }]) => {
    const energy = Math.min(LAB_ENERGY_CAPACITY, (amount / LAB_BOOST_MINERAL) * LAB_BOOST_ENERGY);
    const levels = mineralLevels(lab, { [compound]: Math.min(LAB_MINERAL_CAPACITY, amount) }, HAULING_PRIORITY.boosts);
    const ofCompound = levels.find(({ resource }) => resource === compound);
    if (ofCompound) ofCompound.most = Infinity;
    return [...levels, energyLevel(lab, HAULING_PRIORITY.boosts, energy, energy)];
  });
}

/** The plan decides whether an input lab is low. What reactions use up between two plans is no cause to fetch more. */
function leastReagent(held: number, batch: Batch): number {
  if (held >= batch.amount) return 0;
  const isLow = held < LOAD || batch.amount - held > LOAD;
  if (!isLow) return 0;
  return Math.min(batch.amount, held + 1);
}

function inputLevels(lab: StructureLab, reagent: ResourceConstant, batch: Batch): StockLevel[] {
  const levels = mineralLevels(lab, { [reagent]: batch.amount }, HAULING_PRIORITY.reactions, LOAD);
  const ofReagent = levels.find(({ resource }) => resource === reagent);
  if (ofReagent) ofReagent.least = leastReagent(lab.store[reagent], batch);
  return levels;
}

/** The product is taken out a load at a time, or at once if a creep is waiting to be boosted with it. */
function outputLevels(colony: Colony, lab: StructureLab, { product }: Batch): StockLevel[] {
  const priority = HAULING_PRIORITY.reactions;
  const others = mineralLevels(lab, {}, priority).filter(({ resource }) => resource !== product);
  const emptied = { holder: lab.id, resource: product, amount: 0, least: 0 };
  const isAwaited = [...loansOf(colony).values()].some(({ compound }) => compound === product);
  if (isAwaited) return [...others, { ...emptied, priority: HAULING_PRIORITY.boosts, most: 0 }];
  return [...others, { ...emptied, priority, most: LOAD - 1 }];
}

function reactionLevels(colony: Colony, lab: StructureLab): StockLevel[] {
  if (isHaven(colony, lab)) return [];
  const batch = batches()[colony.name];
  if (!batch) return mineralLevels(lab, {}, HAULING_PRIORITY.reactions);
  const place = reactionLabsOf(colony).inputs.indexOf(lab);
  if (place >= 0) return inputLevels(lab, reagentsOf(batch.product)[place], batch);
  return outputLevels(colony, lab, batch);
}

/** Only boosting takes energy. */
function energyLevels(colony: Colony, labs: StructureLab[]): StockLevel[] {
  if (!setting('boosts', colony.name)) return [];
  return labs
    .filter(lab => !isCondemned(lab))
    .map(lab => energyLevel(lab, HAULING_PRIORITY.industry, LAB_ENERGY_CAPACITY, LAB_ENERGY_CAPACITY - LOAD + 1));
}

function labLevels(colony: Colony): StockLevel[] {
  const { inputs } = reactionLabsOf(colony);
  const working = [...inputs, ..._.difference(labsOf(colony), inputs)].filter(lab => !loansOf(colony).has(lab));
  const forReactions = working.flatMap(lab => reactionLevels(colony, lab));
  return [...boostLevels(colony), ...forReactions, ...energyLevels(colony, working)];
}

/**
 * A lab tech's MOVE parts, each with two CARRY. At the usual size it loads the labs for three defenders in four trips.
 * A small one spawns sooner, and leaves a lone spawn more time for the remotes.
 */
const SIZE = { usual: 10, small: 6 };

/** A batch lasts for hundreds of ticks, so it is reviewed only this often. */
const BATCH_PERIOD = 40;

/** A creep ages while it waits for boosts, so the labs plan more often then. */
const PERIOD = { boosting: 3, usual: 20 };

const ZONES: Zone[] = ['labs'];
const LAB_TECH: Carrier = { zones: () => ZONES };

function nextLabTech({ colony, creeps }: Mission, levels: readonly StockLevel[]): SpawnRequest | undefined {
  if (lasting(creeps, 0).length > 0) return undefined;
  function isWork({ kind, resource }: Entry): boolean {
    if (kind === 'offer') return true;
    return resource !== undefined && reservesOf(colony, resource).length > 0;
  }
  const hasWork = [...entriesFor(levels, colony), ...entriesIn(colony, ZONES)].some(isWork);
  // While there are boosts for a defender, a lab tech stands by to load them.
  const isOnCall = USES.attack.tiers.some(compound => boostsForDefence(colony)[compound]);
  if (!hasWork && !isOnCall) return undefined;
  const role = 'labTech';
  const bodyUpTo = (most: number): Parts =>
    largestBody(size => ({ carry: 2 * size, move: size }), bodyBudget(colony), most);
  if (loansOf(colony).size > 0) {
    const reason = 'a creep is waiting for its boosts';
    return { role, priority: PRIORITY.boosting, parts: bodyUpTo(SIZE.small), reason };
  }
  const size = colony.spawns.length > 1 ? SIZE.usual : SIZE.small;
  return { role, priority: PRIORITY.industry, parts: bodyUpTo(size), reason: 'the labs have to be stocked' };
}

interface State {
  levels: StockLevel[];
  isBoosting: boolean;
}

export const labs: MissionType<State> = {
  name: 'labs',
  roles: ['labTech'],
  list: () =>
    coloniesWithStore()
      .filter(({ controller }) => CONTROLLER_STRUCTURES.lab[controller.level] > 0)
      .map(colony => [colony.name, colony]),
  period: PERIOD.usual,
  wakesOn: ['creeps', 'structures'],
  rank: 'vital',

  plan(mission) {
    if (!setting('hub', mission.colony.name)) return { state: { levels: [], isBoosting: false } };
    const levels = labLevels(mission.colony);
    const isBoosting = loansOf(mission.colony).size > 0;
    return {
      state: { levels, isBoosting },
      spawns: [nextLabTech(mission, levels)],
      spawnLoad: spawnLoadFor(mission.creeps),
      period: isBoosting ? PERIOD.boosting : PERIOD.usual,
    };
  },

  run(_state, mission) {
    if (!canAfford('routine')) return;
    if (every(BATCH_PERIOD)) {
      reviewBatch(mission.colony);
      wake(mission);
    }
    runReactions(mission.colony);
  },

  runCreep(unit, { isBoosting }, { colony }) {
    // Defenders are waiting for boosts, so the lab tech does not dodge.
    if (isBoosting) {
      order(unit);
      wakeCarrier(unit);
    }
    if (!carry(unit, colony, LAB_TECH)) standBy(unit);
  },

  logistics: { labs: ({ levels }, { colony }) => entriesFor(levels, colony) },
  fit: fitByRole,
  onStall: (unit, _reason, _state, { colony }) => abandonTrip(unit, colony),
  explain: (unit, _state, { colony }) => describeTrip(unit, colony),
};
