// Once there is a storage, one creep stays at home to keep the spawns and towers full from it.
import { near, travel } from '../../movement/travel';
import { largestBody } from '../../rules/body';
import { cargoOf, energyOf, spaceOf, stockOf, take } from '../../world/energy';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { bodyBudget } from '../economy';
import { fetchEnergy } from '../fetch';
import { refill } from '../refill';
import type { Role } from '../role';
import { PRIORITY, type SpawnRequest } from '../spawn-queue';
import { lasting } from '../staffing';

/** It carries this share of a full refill, which it brings round faster than a spawn uses it. */
const LOAD_SHARE = 0.35;

function request(colony: Colony): SpawnRequest | undefined {
  const { storage, room, spawns } = colony;
  if (!storage || energyOf(storage) < room.energyCapacityAvailable) return undefined;
  const wanted =
    Math.min((room.energyCapacityAvailable * LOAD_SHARE) / CARRY_CAPACITY, 32) * Math.ceil(spawns.length / 2);
  const fillers = lasting(teamOf(colony, 'filler'), 30);
  if (fillers.reduce((carry, { parts }) => carry + parts.carry, 0) >= wanted * 0.7) return undefined;
  const parts = largestBody(size => ({ carry: size * 2, move: size }), bodyBudget(colony), Math.ceil(wanted / 2));
  return { priority: PRIORITY.refill, parts, memory: { role: 'filler' } };
}

function run(unit: Unit, colony: Colony): void {
  if (cargoOf(unit) > 0 && refill(unit, colony)) return;
  const { storage, heart } = colony;
  if (spaceOf(unit) === 0) return;
  if (!storage || energyOf(storage) === 0) fetchEnergy(unit, colony);
  else if (travel(unit, { ...near(heart), busy: true })) take(unit, stockOf(storage));
}

export const filler: Role = { name: 'filler', rank: () => 'vital', suits: () => false, request, run };
