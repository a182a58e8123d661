// Four members with a healer among them go out as a 2×2 block, in which a healer reaches every member at full strength.
import _ from 'lodash';
import type { Costs } from '../grid/costs';
import { distanceFrom, UNREACHED, weightedDistanceMap } from '../grid/distance';
import { advance, anchorOf, anchorsOver, fits, QUAD, quadCosts } from '../grid/formation';
import { isEdge, range, type Tile, tilesInRange } from '../grid/tile';
import { canMove, hold, pushTo } from '../movement/moves';
import { RANGED_REACH } from '../rules/ranges';
import type { Unit } from '../world/units';
import type { Hostile } from './fighters';
import { isHealer, reachOfUnit } from './strike';

/** The two in front are armed. */
const MOST_HEALERS = 2;

/** A weapon at the back costs as much as this many moves, so the block turns to bring it forward. */
const WEAPON_BEHIND = 4;

function quadAmong(members: readonly Unit[]): Unit[] {
  const [healers, armed] = _.partition([...members], isHealer);
  const four = [...armed.slice(0, QUAD - Math.min(MOST_HEALERS, healers.length)), ...healers].slice(0, QUAD);
  return four.length === QUAD && healers.length > 0 && armed.length > 0 ? four : [];
}

/**
 * Takes a quad of the `members` a step towards `focus`, and tells who is in it. The block opens to surround a hostile
 * that it has reached, and is not formed under fire, because that means waiting.
 */
export function closeInAsQuad(
  members: readonly Unit[],
  focus: Hostile,
  hostiles: readonly Hostile[],
  costs: Costs,
): Unit[] {
  const quad = quadAmong(members);
  if (quad.length === 0) return [];
  const tiles = quad.map(({ tile }) => tile);
  const gap = Math.min(...hostiles.flatMap(hostile => tiles.map(tile => range(tile, hostile.tile))));
  // Shooters stay a step inside their range, as they do alone.
  const reach = Math.min(RANGED_REACH - 1, ...quad.map(reachOfUnit));
  if (gap <= reach || tiles.some(isEdge)) return [];

  const ends = _.uniq(tilesInRange(focus.tile, reach).flatMap(anchorsOver)).filter(anchor => fits(costs, anchor));
  const distances = weightedDistanceMap(quadCosts(costs), ends);
  if (distanceFrom(distances, tiles[0]) === UNREACHED) return [];
  const misfit = (member: number, tile: Tile): number =>
    isHealer(quad[member]) ? 0 : WEAPON_BEHIND * range(tile, focus.tile);
  const next = advance(tiles, { costs, distances, misfit });
  if (gap <= RANGED_REACH && anchorOf(next) === undefined) return [];
  const isReady = quad.every(canMove);
  quad.forEach((unit, i) =>
    isReady && next[i] !== unit.tile ? pushTo(unit, next[i]) : hold(unit, { tile: unit.tile, range: 0 }),
  );
  return quad;
}
