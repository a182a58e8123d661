// Four members with a healer among them go out as a 2×2 block, in which a healer reaches every member at full strength.
import _ from 'lodash';
import { anchorOf, QUAD } from '../grid/formation';
import { isEdge, range, type Tile } from '../grid/tile';
import { RANGED_REACH } from '../rules/ranges';
import type { Unit } from '../world/units';
import type { Hostile } from './fighters';
import { march } from './march';
import { isHealer, reachOfUnit } from './strike';

/** The two in front are armed. */
const MOST_HEALERS = 2;

/** A weapon at the back costs as much as this many moves, so the block turns to bring it forward. */
const WEAPON_BEHIND = 4;

function quadAmong(members: readonly Unit[]): Unit[] {
  const [healers, armed] = _.partition([...members], isHealer);
  if (healers.length === 0 || armed.length === 0) return [];
  const placesForArmed = QUAD - Math.min(MOST_HEALERS, healers.length);
  const four = [...armed.slice(0, placesForArmed), ...healers].slice(0, QUAD);
  if (four.length < QUAD) return [];
  return four;
}

/**
 * Takes a quad of the `members` a step towards `focus`, and tells who is in it. The block opens to surround a hostile
 * that it has reached, and is not formed under fire, because that means waiting.
 */
export function closeInAsQuad(members: readonly Unit[], focus: Hostile, hostiles: readonly Hostile[]): Unit[] {
  const quad = quadAmong(members);
  if (quad.length === 0) return [];
  const tiles = quad.map(({ tile }) => tile);
  const gap = Math.min(...hostiles.flatMap(hostile => tiles.map(tile => range(tile, hostile.tile))));
  // Shooters stay a step inside their range, as they do alone.
  const reach = Math.min(RANGED_REACH - 1, ...quad.map(reachOfUnit));
  if (gap <= reach || tiles.some(isEdge)) return [];
  const isInBlock = anchorOf(tiles) !== undefined;
  if (gap <= RANGED_REACH && !isInBlock) return [];
  function misfit(member: number, tile: Tile): number {
    if (isHealer(quad[member])) return 0;
    return WEAPON_BEHIND * range(tile, focus.tile);
  }
  const hasPath = march(quad, { room: quad[0].room, tile: focus.tile, range: reach, misfit });
  return hasPath ? quad : [];
}
