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
  const heading = tile - from;
  let last = tile;
  for (let steps = 1; steps <= LANE_STEPS; steps++) {
    const next = last + heading;
    const isInRoom = ground[next] !== undefined && range(last, next) === 1;
    if (!isInRoom || ground[next] === BLOCKED) break;
    lane.set(next, Math.ceil(steps / 2));
    last = next;
  }
  return lane;
}

/** What a creep can do, wherever it stands. */
type Weapon = Pick<Threat, 'kind' | 'hurts' | 'damage'>;

/** The damage to one victim, by range. A creep can attack and shoot in one tick. */
function blowOf(melee: number, ranged: number): number[] {
  const radius = ranged > 0 ? RANGED_REACH : 1;
  return byRange(radius, distance => (distance <= 1 ? melee + ranged : ranged));
}

/** A power creep's powers do no damage. Where they are not enabled, it can enable them. */
function weaponOfPowerCreep({ room }: AnyCreep): Weapon {
  const victim = room?.controller?.isPowerEnabled ? 'structures' : 'controller';
  return { kind: 'power', hurts: [victim], damage: evenOver(RANGED_REACH, 0) };
}

function weaponsOf(creep: AnyCreep, melee: number, ranged: number): Weapon[] {
  if (isKeeper(creep)) return [{ kind: 'keeper', hurts: ['creeps'], damage: blowOf(melee, ranged) }];
  const body = bodyOfHostile(creep);
  if (body.length === 0) return [weaponOfPowerCreep(creep)];
  const weapons: Weapon[] = [];
  if (melee > 0) weapons.push({ kind: 'melee', hurts: CREEPS_AND_STRUCTURES, damage: evenOver(1, melee + ranged) });
  if (ranged > 0) {
    const mass = byRange(RANGED_REACH, distance => massPower(body, distance));
    weapons.push({ kind: 'ranged', hurts: CREEPS_AND_STRUCTURES, damage: evenOver(RANGED_REACH, ranged) });
    weapons.push({ kind: 'mass', hurts: CREEPS_AND_STRUCTURES, damage: mass });
  }
  const dismantle = dismantlePower(body);
  if (dismantle > 0)
    weapons.push({ kind: 'dismantle', hurts: ['structures'], damage: evenOver(1, dismantle + ranged) });
  if (hasLiving(body, CLAIM)) weapons.push({ kind: 'claim', hurts: ['controller'], damage: evenOver(1, 0) });
  return weapons;
}

/** A power creep has no body, and can always walk. */
const canWalk = (body: BodyPartDefinition[]): boolean => body.length === 0 || hasLiving(body, MOVE);

/** `from` is where the creep stood last tick. A keeper that has reached its source never leaves it. */
export function threatsOfCreep(
  creep: AnyCreep,
  ground: Costs,
  from: Tile | undefined,
  isAtItsSource: boolean,
): Threat[] {
  const body = bodyOfHostile(creep);
  const melee = meleePower(body);
  const ranged = rangedPower(body);
  const weapons = weaponsOf(creep, melee, ranged);
  if (weapons.length === 0) return [];

  const source = creep.id;
  const tile = tileOf(creep.pos);
  const isMobile = !isAtItsSource && canWalk(body);
  const origins = reachOf(ground, tile, 0, isMobile ? HORIZON : 0);
  const threats = weapons.map(({ kind, hurts, damage }): Threat => ({ kind, source, tile, hurts, damage, origins }));

  if (!isMobile || melee + ranged === 0) return threats;
  if (from === undefined || range(from, tile) !== 1) return threats;
  const lane = laneOf(ground, from, tile);
  threats.push({ kind: 'lane', source, tile, hurts: ['creeps'], damage: blowOf(melee, ranged), origins: lane });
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
  if (origins.size === 0) return [];
  return [{ kind: 'lair', source: id, tile, hurts: ['creeps'], damage: KEEPER_DAMAGE, origins }];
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
