// A creep that is spawned with `boosts` in its memory has labs lent to it, and visits them before it starts work.
import { canReach, type Colony, colonyIn } from '../colony/colony';
import { range, tileOf } from '../grid/tile';
import type { Mission } from '../mission/mission';
import { divert, order } from '../movement/moves';
import { near, travel } from '../movement/travel';
import type { Parts } from '../rules/body';
import { type Boosts, strongestBoostSet, type Use, USES } from '../rules/boosts';
import { amountOf, totalResources, without } from '../rules/resources';
import { act } from '../runtime/intents';
import { perTick, perTickBy } from '../runtime/tick';
import { boostAmountsDue, boostsDueIn, boostsOnHand } from '../stock/boosts';
import { labsOf, resourcesIn } from '../stock/holdings';
import { reactionLabsOf, reagentsInUse } from '../stock/reaction-labs';
import { minBy } from '../util/lists';
import { placeOf } from '../world/place';
import { energyOf } from '../world/stocks';
import type { Unit } from '../world/units';

interface Loan {
  compound: MineralBoostConstant;
  amount: number;
}

/** The labs that have boosted a creep in this tick. Each can boost only one. */
const busyLabs = perTick(() => new Set<StructureLab>());

/** A creep waits this far from the labs, out of the lab tech's way. */
const WAITING_RANGE = 3;

/** In choosing a lab to lend, these count as so many tiles farther from the anchor. Both exceed any real range. */
const LOAN_PENALTY = { inputLab: 200, holdsMineral: 100 };

/** Workers leave this much of a compound, so that the labs do not keep remaking it while a combat boost is lacking. */
const SURPLUS_FROM = 1200;

/** The strongest boost for a worker of which the colony has a surplus. */
export function workBoosts(colony: Colony, use: Use, parts: Parts): Boosts | undefined {
  const kept = USES[use].tiers.map(compound => ({
    [compound]: reagentsInUse(colony).includes(compound) ? Infinity : SURPLUS_FROM,
  }));
  const boostSet = strongestBoostSet([use], without(boostsOnHand(colony), totalResources(kept)), parts.work ?? 0);
  if (!boostSet.work) return undefined;
  return boostSet;
}

/** How far a lab is from the anchor, and how much lending it would disturb the reactions. */
function costOfLending(lab: StructureLab, colony: Colony): number {
  let cost = range(tileOf(lab.pos), colony.anchor.tile);
  if (reactionLabsOf(colony).inputs.includes(lab)) cost += LOAN_PENALTY.inputLab;
  if (lab.mineralType) cost += LOAN_PENALTY.holdsMineral;
  return cost;
}

/** The labs lent for boosting: first one that holds the compound, then a near idle one, and an input lab last. */
export const loansOf = perTickBy((colony: Colony): Map<StructureLab, Loan> => {
  const loans = new Map<StructureLab, Loan>();
  const due = Object.entries(boostsDueIn(colony)) as [MineralBoostConstant, number][];
  if (due.length === 0) return loans;
  const labs = labsOf(colony).filter(({ pos }) => canReach(colony, tileOf(pos)));
  const served = due.slice(0, labs.length);
  const holding = served.map(([compound]) => labs.find(({ mineralType }) => mineralType === compound));
  served.forEach(([compound, amount], i) => {
    const free = labs.filter(each => !loans.has(each) && !holding.includes(each));
    const lab = holding[i] ?? minBy(free, each => costOfLending(each, colony));
    if (lab) loans.set(lab, { compound, amount });
  });
  return loans;
});

function boostAt(lab: StructureLab, unit: Unit): void {
  if (!travel(unit, near(placeOf(lab)))) return;
  if (busyLabs().has(lab)) return;
  if (act(lab, 'boostCreep', unit.creep)) busyLabs().add(lab);
}

/** Takes a new creep to the labs, and tells whether that keeps it from its work. */
export function visitLabs(unit: Unit, { colony: own, type }: Mission): boolean {
  if (!unit.memory.boosts) return false;
  const colony = colonyIn(unit.room) ?? own;
  const due = boostAmountsDue(unit);
  const boostAmountOf = (compound: MineralBoostConstant): number =>
    Math.min(amountOf(due, compound), amountOf(resourcesIn(colony), compound));
  const isDue = (Object.keys(due) as MineralBoostConstant[]).some(
    compound => boostAmountOf(compound) >= LAB_BOOST_MINERAL,
  );
  if (!isDue || loansOf(colony).size === 0) {
    delete unit.memory.boosts;
    colony.events.add('creeps');
    return false;
  }
  divert(unit, 'getting its boosts at the labs');
  // Until a fighter's MOVE is boosted, it is so slow that dodging would keep it from going anywhere.
  if (type.fights) order(unit);
  const isLoaded = (lab: StructureLab, compound: MineralBoostConstant): boolean =>
    lab.store[compound] >= boostAmountOf(compound) &&
    energyOf(lab) >= Math.floor(boostAmountOf(compound) / LAB_BOOST_MINERAL) * LAB_BOOST_ENERGY;
  const loans = [...loansOf(colony)].filter(([, { compound }]) => boostAmountOf(compound) >= LAB_BOOST_MINERAL);
  const loaded = loans.filter(([each, { compound }]) => isLoaded(each, compound)).map(([each]) => each);
  const lab = minBy(loaded, ({ pos }) => range(unit.tile, tileOf(pos)));
  if (lab) boostAt(lab, unit);
  else travel(unit, near(placeOf(loans[0]?.[0] ?? labsOf(colony)[0]), WAITING_RANGE));
  return true;
}
