// A creep that is lent to a squad or to the empire. The colony spawns it, and takes it back when it is done with.
import { near, travel } from '../../movement/travel';
import { minBy } from '../../util/lists';
import { placeOf } from '../../world/place';
import type { Unit } from '../../world/units';
import type { Colony } from '../colony';
import { AUXILIARY, commissionsOf, isEngaged } from '../commissions';
import type { Role } from '../role';

function run(unit: Unit, colony: Colony): void {
  if (isEngaged(unit)) return;
  const { creep, parts } = unit;
  const { storage, spawns } = colony;
  const [cargo] = Object.keys(creep.store).filter(resource => creep.store[resource as ResourceConstant] > 0);
  if (cargo && storage?.store.getFreeCapacity()) {
    if (travel(unit, near(placeOf(storage)), 'laden')) creep.transfer(storage, cargo as ResourceConstant);
  } else if (spawns.length === 0 || parts.move === creep.body.length) creep.suicide();
  else if (travel(unit, near(placeOf(spawns[0])))) spawns[0].recycleCreep(creep);
}

export const auxiliary: Role = {
  name: AUXILIARY,
  worksOutside: true,
  fights: true,
  rank: () => 'routine',
  suits: () => false,
  request: colony => minBy(commissionsOf(colony), ({ priority }) => priority),
  run,
};
