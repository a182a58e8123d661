import { exitsOn, onSide, roomBeyond, SIDES } from '../geometry/world-map';
import { NOVICE } from './layout';
import type { GeneratedRoom, Placed } from './rooms';

/**
 * The walls on a room's exits into or out of the novice zone. They have no hits, so they cannot be damaged. They are on
 * both sides of the border, because a creep on an exit tile is moved to the next room even if a wall is there.
 */
export function noviceWalls({ name, terrain }: GeneratedRoom, until: number): Placed[] {
  const wall = { type: 'constructedWall', newbieWall: true, decayTime: { timestamp: until } };
  return SIDES.filter(side => NOVICE.has(name) !== NOVICE.has(roomBeyond(name, side))).flatMap(side =>
    exitsOn(terrain, side).map(along => ({ ...wall, ...onSide(side, along) })),
  );
}
