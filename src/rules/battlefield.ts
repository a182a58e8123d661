// Whether a team of defenders wins, at the wall or in the open.
import { ROOM_SIZE, type Tile, xOf } from '../grid/tile';
import { meleePower } from './damage';
import type { Fighter } from './fight';
import { ticksToLose, wins } from './forecast';
import { kites } from './guard';
import { RANGED_REACH } from './ranges';

export interface Battlefield {
  /** The hostiles are all placed on this tile, where they heal one another best. */
  tile: Tile;
  hostiles: readonly Fighter[];
  towers: readonly Fighter[];
  /** The defenders stand on ramparts. */
  isWalled: boolean;
  /** The hostiles stay out of melee range. */
  isAtRange: boolean;
}

/** Each defender has to end the fight with this share of its hits. */
export const RESERVE = 0.4;

/** Hostiles that shoot and step back are caught at swamp, a wall or an exit, which is seldom more steps away. */
const CHASE_TICKS = 12;

/** Both sides, with the team `gap` tiles from the hostiles. Its ramparts are taken never to break. */
function sidesOn(field: Battlefield, team: readonly Fighter[], gap: number): [Fighter[], Fighter[]] {
  const { tile, towers, hostiles, isWalled } = field;
  const towardsCentre = xOf(tile) < ROOM_SIZE / 2 ? 1 : -1;
  const ourTile = tile + towardsCentre * gap;
  const cover = isWalled ? RAMPART_HITS_MAX[8] : 0;
  const ours = team.map(fighter => ({ ...fighter, tile: ourTile, cover }));
  const theirs = hostiles.map(hostile => ({ ...hostile, tile }));
  return [[...towers, ...ours], theirs];
}

/** Whether each defender can bear all the hostiles' shots until it has caught up with them, while all heal it. */
function bearsChase(field: Battlefield, team: readonly Fighter[], reserve: number): boolean {
  const sides = sidesOn(field, team, RANGED_REACH);
  const defenders = sides[0].slice(field.towers.length);
  return defenders.every(defender => ticksToLose(defender, sides, reserve, CHASE_TICKS) === Infinity);
}

const hasMelee = (fighters: readonly Fighter[]): boolean => fighters.some(({ body }) => meleePower(body) > 0);

/** The range at which the hostiles choose to fight. */
function gapOn({ hostiles, isWalled, isAtRange }: Battlefield): number {
  if (!isAtRange) return 1;
  // In the open, melee hostiles come adjacent even if the other hostiles keep their distance.
  if (!isWalled && hasMelee(hostiles)) return 1;
  return RANGED_REACH;
}

function winsByChasing(field: Battlefield, team: readonly Fighter[], reserve: number): boolean {
  if (field.isWalled || !hasMelee(team)) return false;
  return bearsChase(field, team, reserve) && wins(sidesOn(field, team, 1), reserve);
}

export function winsOn(field: Battlefield, team: readonly Fighter[], reserve = RESERVE): boolean {
  const gap = gapOn(field);
  if (wins(sidesOn(field, team, gap), reserve)) return true;
  return gap > 1 && winsByChasing(field, team, reserve);
}

export const inTheOpen = (tile: Tile, hostiles: readonly Fighter[], towers: readonly Fighter[]): Battlefield => ({
  tile,
  hostiles,
  towers,
  isWalled: false,
  isAtRange: hostiles.some(kites),
});
