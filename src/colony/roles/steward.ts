// From the terminal on, one creep stands beside the storage and keeps everything round it stocked.
import { range } from '../../grid/tile';
import { hold } from '../../movement/traffic';
import { near, travel } from '../../movement/travel';
import { setting } from '../../runtime/settings';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { loansOf } from '../industry/boosting';
import { carry } from '../industry/carrying';
import { hubGaps } from '../industry/hub';
import { terminalOf } from '../industry/stock';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';
import { lasting } from '../staffing';

/** It empties a link at one go. Two MOVE are for a base where not everything is in reach of one tile. */
const BODY = { carry: LINK_CAPACITY / CARRY_CAPACITY, move: 2 };

function request(colony: Colony): SpawnRequest | undefined {
  if (!setting('hub') || !colony.storage || !terminalOf(colony) || lasting(teamOf(colony, 'steward'), 0).length > 0)
    return undefined;
  return {
    priority: loansOf(colony).size > 0 ? PRIORITY.boosting : PRIORITY.hub,
    parts: BODY,
    memory: { role: 'steward' },
  };
}

function run(unit: Unit, colony: Colony): void {
  const { plan, name, heart } = colony;
  // Its relief waits until the seat is free.
  if (!setting('hub') || teamOf(colony, 'steward')[0] !== unit) return;
  const seat =
    plan?.hub !== undefined && range(plan.hub, heart.tile) === 1
      ? near({ room: name, tile: plan.hub }, 0)
      : near(heart);
  if (unit.memory.task === undefined && !travel(unit, seat)) return;
  unit.memory.task = 'seated';
  if (unit.tile === seat.tile) hold(unit, seat);
  if (!carry(unit, colony, storage => hubGaps(colony, storage))) travel(unit, seat);
}

export const steward: Role = { name: 'steward', rank: () => 'vital', suits: () => false, request, run };
