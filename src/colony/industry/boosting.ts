// A creep that is spawned with `boosts` in its memory has labs lent to it, and visits them before it starts work.
import { range, tileOf } from '../../grid/tile';
import { order } from '../../movement/traffic';
import { near, travel } from '../../movement/travel';
import type { Parts } from '../../rules/body';
import { type Boosts, boostsIn, strongestKit, type Use, USES } from '../../rules/boosts';
import { type Goods, amountOf, totalGoods, without } from '../../rules/goods';
import { setting } from '../../runtime/settings';
import { perTick, perTickBy } from '../../runtime/tick';
import { minBy } from '../../util/lists';
import { energyOf } from '../../world/energy';
import { placeOf } from '../../world/place';
import { type Unit, allUnits, ticksToLive } from '../../world/units';
import { type Colony, canReach } from '../colony';
import { benchOf, reagentsInUse } from './bench';
import { labsOf, goodsIn } from './stock';

interface Loan {
  compound: MineralBoostConstant;
  amount: number;
}

/** Time to spawn a porter and to load five labs. A creep that has waited longer goes as it is. */
const PATIENCE = 200;

/** A lab boosts one creep a tick. */
const busyLabs = perTick(() => new Set<StructureLab>());

/** Out of the porter's way. */
const WAITING_RANGE = 3;

function dosesDue({ creep, memory }: Unit): Goods {
  const plain = (type: BodyPartConstant): number => creep.body.filter(part => part.type === type && !part.boost).length;
  return totalGoods(
    boostsIn(memory.boosts ?? {}).map(([type, compound]) => ({ [compound]: plain(type) * LAB_BOOST_MINERAL })),
  );
}

/** Those who are out come first. */
const dueIn = perTickBy(({ name }: Colony): Goods => {
  const waiting = allUnits().filter(({ memory, room }) => memory.boosts && room === name);
  return totalGoods(waiting.sort((a, b) => Number(a.spawning) - Number(b.spawning)).map(dosesDue));
});

/** What a new creep could be boosted with. */
export const boostsOnHand = (colony: Colony): Goods =>
  setting('boosts') && setting('hub') && colony.storage && labsOf(colony).length > 0
    ? without(goodsIn(colony), dueIn(colony))
    : {};

/** Workers leave this much of a compound, so that the labs do not keep returning to it while a war boost is lacking. */
const SURPLUS_FROM = 1200;

/** The best of which there is a surplus. */
export function workBoosts(colony: Colony, use: Use, parts: Parts): Boosts | undefined {
  const kept = USES[use].tiers.map(compound => ({
    [compound]: reagentsInUse(colony).includes(compound) ? Infinity : SURPLUS_FROM,
  }));
  const kit = strongestKit([use], without(boostsOnHand(colony), totalGoods(kept)), parts.work ?? 0);
  return kit.work ? kit : undefined;
}

/** A lab that holds the compound already, or else an idle one near the storage; the reagents' labs last. */
export const loansOf = perTickBy((colony: Colony): Map<StructureLab, Loan> => {
  const loans = new Map<StructureLab, Loan>();
  const due = Object.entries(dueIn(colony)) as [MineralBoostConstant, number][];
  const labs = due.length > 0 ? labsOf(colony).filter(({ pos }) => canReach(colony, tileOf(pos))) : [];
  const bother = (lab: StructureLab): number =>
    (benchOf(colony).inputs.includes(lab) ? 200 : 0) +
    (lab.mineralType ? 100 : 0) +
    range(tileOf(lab.pos), colony.heart.tile);
  const served = due.slice(0, labs.length);
  const holding = served.map(([compound]) => labs.find(({ mineralType }) => mineralType === compound));
  served.forEach(([compound, amount], i) => {
    const lab =
      holding[i] ?? minBy(labs, each => (loans.has(each) || holding.includes(each) ? Infinity : bother(each)));
    if (lab) loans.set(lab, { compound, amount });
  });
  return loans;
});

/** Takes a new creep round the labs, and tells whether that keeps it from its work. */
export function visitLabs(unit: Unit, colony: Colony, isFighter = false): boolean {
  if (!unit.memory.boosts) return false;
  const due = dosesDue(unit);
  const doseOf = (compound: MineralBoostConstant): number =>
    Math.min(amountOf(due, compound), amountOf(goodsIn(colony), compound));
  const isDue = (Object.keys(due) as MineralBoostConstant[]).some(compound => doseOf(compound) >= LAB_BOOST_MINERAL);
  if (!isDue || loansOf(colony).size === 0 || CREEP_LIFE_TIME - ticksToLive(unit) > PATIENCE) {
    delete unit.memory.boosts;
    return false;
  }
  // Until its MOVE is boosted it is so slow that dodging would keep it from going anywhere.
  if (isFighter) order(unit);
  const isLoaded = (lab: StructureLab, compound: MineralBoostConstant): boolean =>
    lab.store[compound] >= doseOf(compound) &&
    energyOf(lab) >= Math.floor(doseOf(compound) / LAB_BOOST_MINERAL) * LAB_BOOST_ENERGY;
  const loans = [...loansOf(colony)].filter(([, { compound }]) => doseOf(compound) >= LAB_BOOST_MINERAL);
  const lab = minBy(loans, ([each, { compound }]) =>
    isLoaded(each, compound) ? range(unit.tile, tileOf(each.pos)) : Infinity,
  )?.[0];
  if (!lab) travel(unit, near(placeOf(loans[0]?.[0] ?? labsOf(colony)[0]), WAITING_RANGE));
  else if (travel(unit, near(placeOf(lab))) && !busyLabs().has(lab) && lab.boostCreep(unit.creep) === OK)
    busyLabs().add(lab);
  return true;
}
