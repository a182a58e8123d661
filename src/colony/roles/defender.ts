import { foesIn } from '../../combat/fighters';
import { reachOfUnit, strike } from '../../combat/strike';
import { range } from '../../grid/tile';
import { hold, order, stepTo } from '../../movement/traffic';
import { near, travel } from '../../movement/travel';
import type { Unit } from '../../world/units';
import { type Colony, PARKING_RANGE, teamOf } from '../colony';
import { hasIntruders } from '../defence/alarm';
import { battleOf } from '../defence/battle';
import { nextDefender } from '../defence/levy';
import { focusOf, wayToPost } from '../defence/posts';
import { PRIORITY } from '../priority';
import type { Role } from '../role';
import type { SpawnRequest } from '../spawn-queue';

function request(colony: Colony): SpawnRequest | undefined {
  const next = nextDefender(colony);
  return next && { priority: PRIORITY.defence, parts: next.parts, memory: { role: 'defender', boosts: next.boosts } };
}

/** Between attacks it waits where the approaches meet the wall. */
function standWatch(unit: Unit, colony: Colony): void {
  const posts = colony.plan?.posts ?? [];
  const post = posts[teamOf(colony, 'defender').indexOf(unit) % posts.length] as number | undefined;
  travel(unit, post === undefined ? near(colony.heart, PARKING_RANGE) : near({ room: colony.name, tile: post }));
}

function run(unit: Unit, colony: Colony): void {
  const foes = foesIn(colony.room);
  if (foes.length === 0 && unit.room === colony.name && hasIntruders(colony)) return order(unit);
  if (foes.length === 0 || unit.room !== colony.name) return standWatch(unit, colony);
  order(unit);
  const { target, decoy } = battleOf(colony);
  // A blow now would keep the healers where they are.
  if (!decoy) strike(unit, foes, target);
  const [step] = wayToPost(unit, colony) as (number | undefined)[];
  const { tile } = focusOf(colony);
  if (step !== undefined) stepTo(unit, [step]);
  else hold(unit, { tile, range: Math.max(reachOfUnit(unit), range(tile, unit.tile)) });
}

export const defender: Role = { name: 'defender', fights: true, rank: () => 'vital', suits: () => false, request, run };
