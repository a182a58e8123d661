// The boosts that a colony has for its next creep, once those that wait at the labs have had theirs.
import type { Colony } from '../colony/colony';
import { boostsIn } from '../rules/boosts';
import { type Resources, totalResources, without } from '../rules/resources';
import { setting } from '../runtime/settings/settings';
import { perTickBy } from '../runtime/tick';
import { allUnits, type Unit } from '../world/units';
import { labsOf, unofferedIn, usableIn } from './holdings';

export function boostAmountsDue({ creep, memory }: Unit): Resources {
  const plain = (type: BodyPartConstant): number => creep.body.filter(part => part.type === type && !part.boost).length;
  return totalResources(
    boostsIn(memory.boosts ?? {}).map(([type, compound]) => ({ [compound]: plain(type) * LAB_BOOST_MINERAL })),
  );
}

/** Creeps that have finished spawning are boosted first, because they are already ageing. */
export const boostsDueIn = perTickBy(({ name }: Colony): Resources => {
  const waiting = allUnits().filter(({ memory, room }) => memory.boosts && room === name);
  return totalResources(waiting.sort((a, b) => Number(a.spawning) - Number(b.spawning)).map(boostAmountsDue));
});

function canBoost(colony: Colony): boolean {
  if (!setting('boosts', colony.name) || !setting('hub', colony.name)) return false;
  return colony.store !== undefined && labsOf(colony).length > 0;
}

function boostsFrom(colony: Colony, stock: (colony: Colony) => Resources): Resources {
  if (!canBoost(colony)) return {};
  return without(stock(colony), boostsDueIn(colony));
}

/** What a new creep could be boosted with. */
export const boostsOnHand = (colony: Colony): Resources => boostsFrom(colony, usableIn);

/** Defenders get inherited boosts too, because those are lost with the colony if it falls. */
export const boostsForDefence = (colony: Colony): Resources => boostsFrom(colony, unofferedIn);
