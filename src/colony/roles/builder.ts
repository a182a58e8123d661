import { isWithin, near, travel } from '../../movement/travel';
import { type Parts, largestBody } from '../../rules/body';
import { cargoOf, spaceOf, stocksNear, take } from '../../world/energy';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { bodyBudget, surplusOf } from '../economy';
import { fetchEnergy } from '../fetch';
import type { Role } from '../role';
import { PRIORITY, type SpawnRequest } from '../spawn-queue';
import { lasting, partsIn } from '../staffing';
import { nextWork, workLeft } from '../works';
import { upgrade } from './upgrader';

const WORK_RANGE = 3;

/** Between fetching and walking, a WORK part builds about three energy a tick of the five that it could. */
const ENERGY_PER_WORK = 3;

/** More builders than would finish everything in this many ticks are not worth their bodies. */
const SHORTEST_JOB = 300;

const shape = (size: number): Parts => ({ work: size, carry: size, move: size });

function request(colony: Colony): SpawnRequest | undefined {
  if (workLeft(colony) === 0) return undefined;
  const rate = Math.min(Math.max(1, surplusOf(colony)), workLeft(colony) / SHORTEST_JOB);
  const wanted = Math.ceil(rate / ENERGY_PER_WORK);
  const work = partsIn(lasting(teamOf(colony, 'builder'), 0), WORK);
  const parts = largestBody(shape, bodyBudget(colony), wanted);
  if (work > 0 && work + (parts.work ?? 0) / 2 > wanted) return undefined;
  return { priority: PRIORITY.spending, parts, memory: { role: 'builder' } };
}

function run(unit: Unit, colony: Colony): void {
  const work = nextWork(colony);
  if (!work) return upgrade(unit, colony);
  const cargo = cargoOf(unit);
  if (cargo === 0 && fetchEnergy(unit, colony)) return;
  travel(unit, near(work, WORK_RANGE));
  if (cargo === 0 || !isWithin(unit, work, WORK_RANGE)) return;
  if ('progress' in work.target) unit.creep.build(work.target);
  else unit.creep.repair(work.target);
  if (cargo > unit.parts.work * BUILD_POWER * 2 || spaceOf(unit) === 0) return;
  const beside = stocksNear(unit.room, unit.tile, 1).find(({ amount }) => amount > 0);
  if (beside) take(unit, beside);
}

export const builder: Role = {
  name: 'builder',
  rank: () => 'routine',
  suits: ({ parts }) => parts.carry > 0 && parts.work > 0,
  request,
  run,
};
