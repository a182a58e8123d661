import { type Tile, range } from '../../grid/tile';
import { isWithin, near, travel } from '../../movement/travel';
import { type Parts, largestBody } from '../../rules/body';
import { minBy } from '../../util/lists';
import { cargoOf, drop, give, spaceOf } from '../../world/energy';
import { surveyOf } from '../../world/survey';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { bodyBudget } from '../economy';
import { type Mine, minersAt, minesOf, yieldOf } from '../mines';
import type { Role } from '../role';
import { PRIORITY, type SpawnRequest } from '../spawn-queue';
import { lasting, partsIn } from '../staffing';

/** A mate hands over at this much, which leaves it a few ticks to find the lead with room. */
const HANDFUL = 30;

const workFor = (mine: Mine): number => Math.ceil(mine.rate / HARVEST_POWER);

function bodyFor(energy: number, work: number, carry: number): Parts {
  const slow = largestBody(size => ({ work: size, carry, move: 1 }), energy, work);
  return largestBody(move => ({ ...slow, move }), energy, Math.ceil((slow.work ?? 1) / 2));
}

function request(colony: Colony): SpawnRequest | undefined {
  for (const [place, mine] of minesOf(colony).entries()) {
    const miners = lasting(minersAt(colony, mine), mine.distance * 2);
    const lacking = workFor(mine) - partsIn(miners, WORK);
    if (lacking <= 0 || miners.length >= mine.seats.length) continue;
    const energy = bodyBudget(colony);
    const whole = bodyFor(energy, workFor(mine), 0);
    const shares = whole.work !== workFor(mine) && mine.seats.length > 1 && teamOf(colony, 'hauler').length > 0;
    const parts = shares ? bodyFor(energy, lacking, 1) : whole;
    return { priority: PRIORITY.mining + place + 0.5, parts, memory: { role: 'miner', post: mine.id } };
  }
  return undefined;
}

function mineOf(unit: Unit, colony: Colony): Mine | undefined {
  const mines = minesOf(colony);
  const mine =
    mines.find(({ id }) => id === unit.memory.post) ??
    mines.find(other => isWithin(unit, other, 1)) ??
    minBy(mines, other => yieldOf(colony, other) / other.rate);
  unit.memory.post = mine?.id;
  return mine;
}

/** Every pile loses energy each tick, however small it is, so miners that share a source keep one between them. */
function pool(unit: Unit, [lead, ...mates]: readonly Unit[]): void {
  if (unit === lead) {
    const isWanted = mates.some(mate => mate.parts.carry > 0 && cargoOf(mate) >= HANDFUL - mate.parts.work * 2);
    if (isWanted && spaceOf(unit) < HANDFUL) drop(unit);
  } else if (cargoOf(unit) >= HANDFUL && isWithin(unit, lead, 1) && lead.creep.store.getFreeCapacity() > 0) {
    give(unit, lead.creep, spaceOf(lead));
  }
}

function run(unit: Unit, colony: Colony): void {
  const mine = mineOf(unit, colony);
  if (!mine) return;
  const miners = minersAt(colony, mine).sort((a, b) => b.parts.carry - a.parts.carry);
  const seat = mine.seats[miners.indexOf(unit)] as Tile | undefined;
  if (seat === undefined) travel(unit, near(mine, 2));
  else travel(unit, isWithin(unit, mine, 2) ? { room: mine.room, tile: seat, range: 0 } : near(mine));
  if (!isWithin(unit, mine, 1)) return;

  const source = Game.getObjectById(mine.id);
  if (!source || source.energy === 0) return;
  unit.creep.harvest(source);
  if (unit.parts.carry > 0 && miners.length > 1) pool(unit, miners);
}

export const miner: Role = {
  name: 'miner',
  rank: () => 'vital',
  suits: ({ parts, room, tile }) =>
    parts.work > 0 && (parts.carry === 0 || surveyOf(room).sources.some(source => range(source, tile) === 1)),
  request,
  run,
};
