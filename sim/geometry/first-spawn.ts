import { distanceToEdge, groundAt, POSITIONS, square, tileOf, walkFrom, type Position } from './terrain';

// The space that a careful player leaves around a first spawn: room for a wall before the exits, a 5×5 of open ground,
// and the tiles where miners and upgraders work.
const EDGE_MARGIN = 6;
const OPEN_RANGE = 2;
const WORKING_RANGE = 4;

/** The open tile with the shortest total walk to the goals, if any is open and reaches them all. */
export function chooseFirstSpawn(terrain: string, goals: readonly Position[]): Position | undefined {
  const walks = goals.map(goal => walkFrom(terrain, goal));
  const steps = (position: Position): number[] => walks.map(walk => walk.get(tileOf(position)) ?? 0);
  const total = (position: Position): number => steps(position).reduce((sum, count) => sum + count, 0);
  const suits = (position: Position): boolean => {
    if (distanceToEdge(position) < EDGE_MARGIN) return false;
    if (steps(position).some(count => count <= WORKING_RANGE)) return false;
    return square(position, OPEN_RANGE).every(near => groundAt(terrain, near) !== 'wall');
  };
  return POSITIONS.filter(suits).sort((a, b) => total(a) - total(b))[0];
}
