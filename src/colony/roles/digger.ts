// Stands on the container beside the mineral, and lets what it digs fall in.
import { near, travel } from '../../movement/travel';
import { largestBody } from '../../rules/body';
import { placeOf } from '../../world/place';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { retire } from '../commissions';
import { bodyBudget } from '../economy';
import { isWorthDigging, quarryOf } from '../industry/extraction';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';

/** Half pace on a road: it walks once. */
const WORK_PER_MOVE = 4;

/** What one WORK part digs in its life. */
const YIELD = (CREEP_LIFE_TIME * HARVEST_MINERAL_POWER) / (EXTRACTOR_COOLDOWN + 1);

function request(colony: Colony): SpawnRequest | undefined {
  const mineral = teamOf(colony, 'digger').length === 0 && quarryOf(colony)?.mineral;
  if (!mineral || !isWorthDigging(colony, mineral)) return undefined;
  const enough = Math.ceil(mineral.mineralAmount / YIELD / WORK_PER_MOVE) + 1;
  const parts = largestBody(size => ({ work: size * WORK_PER_MOVE, move: size }), bodyBudget(colony), enough);
  return { priority: PRIORITY.industry, parts, memory: { role: 'digger' } };
}

function run(unit: Unit, colony: Colony): void {
  const quarry = quarryOf(colony);
  if (!quarry || quarry.mineral.mineralAmount === 0) return retire(unit);
  const { mineral, extractor, container } = quarry;
  const hasSpace = (): boolean => container.store.getFreeCapacity() >= unit.parts.work * HARVEST_MINERAL_POWER;
  if (travel(unit, near(placeOf(container), 0)) && extractor.cooldown === 0 && hasSpace()) unit.creep.harvest(mineral);
}

export const digger: Role = {
  name: 'digger',
  worksOutside: true,
  rank: () => 'routine',
  suits: () => false,
  request,
  run,
};
