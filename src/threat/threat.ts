// What each kind of hostile can do, to what, and when.
import { BLOCKED, type Costs } from '../grid/costs';
import { type Hazard, reachOf } from '../grid/danger';
import { range, ROOM_SIZE, type Tile, tileOf } from '../grid/tile';
import { dismantlePower, hasLiving, massPower, meleePower, rangedPower } from '../rules/damage';
import { NUKE_RADIUS, nukeDamage } from '../rules/nuke';
import { RANGED_REACH } from '../rules/ranges';
import { towerDamage } from '../rules/tower';
import { bodyOfHostile, isKeeper } from '../world/hostiles';

export type ThreatKind =
  'melee' | 'ranged' | 'mass' | 'dismantle' | 'claim' | 'power' | 'lane' | 'tower' | 'keeper' | 'lair' | 'nuke';

export type Victim = 'creeps' | 'structures' | 'controller';

export interface Threat extends Hazard {
  kind: ThreatKind;
  /** The id of the creep, tower or lair. */
  source: string;
  tile: Tile;
  hurts: readonly Victim[];
}

/** How far ahead a walker's moves are followed: time for a slow worker to get out of its way. */
export const HORIZON = 6;

/** A walker is taken to keep its heading for this many steps. */
const LANE_STEPS = 2 * HORIZON;

/** What a keeper's ten ATTACK and ten RANGED_ATTACK parts do, by range. */
const KEEPER_DAMAGE = [400, 400, 100, 100];

const CREEPS_AND_STRUCTURES: readonly Victim[] = ['creeps', 'structures'];

const byRange = (radius: number, damage: (range: number) => number): number[] =>
  Array.from({ length: radius + 1 }, (_, distance) => damage(distance));

const evenOver = (radius: number, damage: number): number[] => byRange(radius, () => damage);

/** Ticks until the threat could strike the tile. */
export function ticksToStrike({ origins, damage }: Threat, tile: Tile): number {
  let soonest = Infinity;
  for (const [origin, ticks] of origins) if (range(origin, tile) < damage.length) soonest = Math.min(soonest, ticks);
  return soonest;
}

/** The tiles ahead count as twice as near as they are, so that creeps step out of the lane and not along it. */
function laneOf(ground: Costs, from: Tile, tile: Tile): Map<Tile, number> {
  const lane = new Map<Tile, number>();
  for (let last = tile, steps = 1; steps <= LANE_STEPS; steps++) {
    const next = last + tile - from;
    if ((ground[next] ?? BLOCKED) === BLOCKED || range(last, next) !== 1) break;
    lane.set((last = next), Math.ceil(steps / 2));
  }
  return lane;
}

/** `from` is where the creep stood last tick. A keeper that has reached its source never leaves it. */
export function threatsOfCreep(
  creep: AnyCreep,
  ground: Costs,
  from: Tile | undefined,
  isAtItsSource: boolean,
): Threat[] {
  const tile = tileOf(creep.pos);
  const body = bodyOfHostile(creep);
  const isMobile = !isAtItsSource && (body.length === 0 || hasLiving(body, MOVE));
  const [melee, ranged, dismantle] = [meleePower(body), rangedPower(body), dismantlePower(body)];
  const threats: Threat[] = [];
  let reach: Threat['origins'] | undefined;
  const add = (kind: ThreatKind, hurts: readonly Victim[], damage: number[], origins?: Threat['origins']): void => {
    origins ??= reach ??= reachOf(ground, tile, 0, isMobile ? HORIZON : 0);
    threats.push({ kind, source: creep.id, tile, hurts, damage, origins });
  };
  // A creep can attack and shoot in one tick.
  const blow = byRange(ranged > 0 ? RANGED_REACH : 1, distance => ranged + (distance <= 1 ? melee : 0));

  if (isKeeper(creep)) add('keeper', ['creeps'], blow);
  else {
    if (melee > 0) add('melee', CREEPS_AND_STRUCTURES, blow.slice(0, 2));
    if (ranged > 0) {
      const mass = byRange(RANGED_REACH, distance => massPower(body, distance));
      add('ranged', CREEPS_AND_STRUCTURES, evenOver(RANGED_REACH, ranged));
      add('mass', CREEPS_AND_STRUCTURES, mass);
    }
    if (dismantle > 0) add('dismantle', ['structures'], evenOver(1, dismantle + ranged));
    if (hasLiving(body, CLAIM)) add('claim', ['controller'], evenOver(1, 0));
    // A power creep's powers do no damage; where they are not enabled, it can enable them.
    if (body.length === 0)
      add('power', [creep.room?.controller?.isPowerEnabled ? 'structures' : 'controller'], evenOver(RANGED_REACH, 0));
  }
  if (melee + ranged > 0 && isMobile && from !== undefined && range(from, tile) === 1)
    add('lane', ['creeps'], blow, laneOf(ground, from, tile));
  return threats;
}

export function threatOfTower({ id, pos }: StructureTower): Threat {
  const tile = tileOf(pos);
  const damage = byRange(ROOM_SIZE - 1, towerDamage);
  return { kind: 'tower', source: id, tile, hurts: CREEPS_AND_STRUCTURES, damage, origins: new Map([[tile, 0]]) };
}

/** The keeper will walk from its lair to a source nearby. */
export function threatOfLair({ id, pos, ticksToSpawn = Infinity }: StructureKeeperLair, ground: Costs): Threat[] {
  const tile = tileOf(pos);
  const origins = reachOf(ground, tile, Math.max(0, ticksToSpawn - 1), HORIZON);
  return origins.size > 0
    ? [{ kind: 'lair', source: id, tile, hurts: ['creeps'], damage: KEEPER_DAMAGE, origins }]
    : [];
}

/** A nuke's blast. A nuke also kills every creep in the room, which no dodging helps against. */
export function threatOfNuke(tile: Tile, ticks: number): Threat {
  const damage = byRange(NUKE_RADIUS, nukeDamage);
  return {
    kind: 'nuke',
    source: `nuke ${tile} ${ticks}`,
    tile,
    hurts: ['structures'],
    damage,
    origins: new Map([[tile, ticks]]),
  };
}
