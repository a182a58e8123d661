import { isWithin, near, travel } from '../../movement/travel';
import { type Parts, costOf, largestBody } from '../../rules/body';
import { BUILD_RANGE } from '../../rules/ranges';
import { cargoOf, give, spaceOf, stocksNear, take } from '../../world/energy';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { bodyBudget, hasGlut, surplusOf } from '../economy';
import { fetchEnergy } from '../fetch';
import { workBoosts } from '../industry/boosting';
import { book } from '../ledger';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import { shelter } from '../shelter';
import type { SpawnRequest } from '../spawn-queue';
import { lasting, partsIn, wouldOverstaff } from '../staffing';
import { upgrade } from '../upgrading';
import { SUPPLIED_FROM, type Work, nextWork, workLeft } from '../works';

/** Between fetching and walking, a WORK part builds about four energy a tick of the five that it could. */
const ENERGY_PER_WORK = 4;

/** More builders than would finish everything in this many ticks are not worth their bodies. */
const SHORTEST_JOB = 300;

/** Energy is brought to a site at home; a builder that goes abroad has to walk, and to carry its own. */
const atHome = (size: number): Parts => ({ work: 2 * size, carry: size, move: size });
const abroad = (size: number): Parts => ({ work: size, carry: size, move: size });

/** With less than this to build, it would carry its boost to the controller, where that does nothing. */
const WORTH_BOOSTING = 30_000;

function request(colony: Colony): SpawnRequest | undefined {
  if (workLeft(colony) === 0) return undefined;
  const rate = Math.min(Math.max(1, surplusOf(colony)), workLeft(colony) / SHORTEST_JOB);
  const wanted = Math.ceil(rate / ENERGY_PER_WORK);
  const work = partsIn(lasting(teamOf(colony, 'builder'), 0), WORK);
  const next = nextWork(colony);
  const isSupplied =
    next?.room === colony.name && next.energy >= SUPPLIED_FROM && bodyBudget(colony) >= costOf(atHome(1));
  const parts = isSupplied
    ? largestBody(atHome, bodyBudget(colony), Math.ceil(wanted / 2))
    : largestBody(abroad, bodyBudget(colony), wanted);
  if (work > 0 && wouldOverstaff(work, parts, wanted)) return undefined;
  return {
    priority: work === 0 || hasGlut(colony) ? PRIORITY.urgentBuilding : PRIORITY.building,
    parts,
    memory: {
      role: 'builder',
      boosts: workLeft(colony) > WORTH_BOOSTING ? workBoosts(colony, 'build', parts) : undefined,
    },
  };
}

/** Far from the stores, a builder is fed by the haulers that pass. */
function topUp(unit: Unit, colony: Colony): void {
  const beside = stocksNear(unit.room, unit.tile, 1).find(({ amount }) => amount > 0);
  if (beside) return take(unit, beside);
  const passing = teamOf(colony, 'hauler').find(
    other => !other.spawning && isWithin(other, unit, 1) && cargoOf(other) > 0,
  );
  if (passing) unit.cargo = cargoOf(unit) + give(passing, unit.creep, spaceOf(unit));
}

/** Abroad, it waits for a hauler unless energy lies this near: a longer walk takes more time than the next hauler does. */
const DETOUR = 6;

/** False if it had better wait at the job. */
function goForEnergy(unit: Unit, colony: Colony, work: Work): boolean {
  if ([work.room, unit.room].includes(colony.name)) return fetchEnergy(unit, colony);
  const stock = unit.room === work.room && stocksNear(work.room, work.tile, DETOUR).find(({ amount }) => amount > 0);
  if (stock) travel(unit, near(stock));
  return Boolean(stock);
}

function apply(unit: Unit, colony: Colony, work: Work): void {
  const { target } = work;
  const isSite = 'progress' in target;
  if ((isSite ? unit.creep.build(target) : unit.creep.repair(target)) !== OK) return;
  const spent = Math.min(cargoOf(unit), work.energy, unit.parts.work * (isSite ? BUILD_POWER : 1));
  work.energy -= spent;
  book(colony, isSite ? 'building' : 'repair', spent);
}

function run(unit: Unit, colony: Colony): void {
  if (shelter(unit, colony)) return;
  const work = nextWork(colony);
  if (!work) return upgrade(unit, colony);
  const cargo = cargoOf(unit);
  if (cargo <= unit.parts.work * BUILD_POWER && spaceOf(unit) > 0) {
    if (cargo > 0 && isWithin(unit, work, BUILD_RANGE)) apply(unit, colony, work);
    topUp(unit, colony);
    if (cargoOf(unit) === 0 && goForEnergy(unit, colony, work)) return;
  } else if (isWithin(unit, work, BUILD_RANGE)) apply(unit, colony, work);
  travel(unit, near(work, cargoOf(unit) > 0 ? BUILD_RANGE : 1));
}

export const builder: Role = {
  name: 'builder',
  rank: () => 'routine',
  suits: ({ parts }) => parts.carry > 0 && parts.work > 0,
  request,
  run,
};
