// Which creep gets which tile. Pure: it uses no game objects.
import { BLOCKED, type Costs } from '../grid/costs';
import { isEdge, neighbours, range, type Tile } from '../grid/tile';

export interface Walker {
  tile: Tile;
  /** Where the creep wants to step, the best first. With none, it waits on an exit to be carried across. */
  steps?: readonly Tile[];
  /** The area that the creep has to stay in to do its work. */
  area?: { tile: Tile; range: number };
  /** Ticks for which the creep has been blocked. */
  waited: number;
  /** Called only when needed, because the game is slow to answer. */
  canMove(): boolean;
}

/** After waiting this long, a creep may push a worker off its work tile, as it must in a one-tile corridor. */
export const PATIENCE = 2;

/** A creep that has waited this much longer than the creep ahead does not queue behind it, and swaps if it must. */
export const QUEUE_JUMP = 20;

/** For a creep that gives way, its work area comes first, then disturbing no other creep, and then cheap ground. */
const SIDESTEP_COST = { outsideArea: 1000, taken: 100 };

function stepsOutsideArea({ area }: Walker, tile: Tile): number {
  if (!area) return 0;
  return Math.max(0, range(tile, area.tile) - area.range);
}

/** A walker queues behind another that is moving on, and not towards it. */
function queuesBehind(walker: Walker, ahead: Walker): boolean {
  if (!ahead.steps || ahead.steps.includes(walker.tile)) return false;
  return walker.waited - ahead.waited < QUEUE_JUMP;
}

/**
 * Gives each walker that moves its next tile. A walker claims the tile that it wants, and whoever stands there must
 * then find another, by the same rule and perhaps the one just left; if they cannot, the claim is withdrawn.
 * Nobody enters a `closed` tile, and whoever is on one, or on a blocked one, leaves it.
 * Nobody is pushed into more `danger` than they are in.
 */
export function resolveJam(
  walkers: readonly Walker[],
  costs: Costs,
  closed: readonly Tile[],
  danger?: ArrayLike<number>,
): Map<Walker, Tile> {
  const standing = new Map(walkers.map(walker => [walker.tile, walker]));
  const claimed = new Set(closed);
  const tried = new Set<Walker>();
  const queued = new Set<Walker>();
  const moves = new Map<Walker, Tile>();

  /** The tiles to which a walker may give way, the best first. Only `force` takes it out of its work area. */
  function sidesteps(walker: Walker, force: boolean): Tile[] {
    function suits(tile: Tile): boolean {
      if (costs[tile] === BLOCKED || isEdge(tile)) return false;
      if (danger && danger[tile] > danger[walker.tile]) return false;
      return force || stepsOutsideArea(walker, tile) === 0;
    }

    function drawbackOf(tile: Tile): number {
      const drawback = stepsOutsideArea(walker, tile) * SIDESTEP_COST.outsideArea + costs[tile];
      if (isTaken(tile)) return drawback + SIDESTEP_COST.taken;
      return drawback;
    }

    return neighbours(walker.tile)
      .filter(suits)
      .sort((a, b) => drawbackOf(a) - drawbackOf(b));
  }

  function isTaken(tile: Tile): boolean {
    const occupant = standing.get(tile);
    return occupant !== undefined && !tried.has(occupant);
  }

  function move(walker: Walker, options: readonly Tile[], force: boolean): boolean {
    for (const tile of options) {
      if (claimed.has(tile)) continue;
      claimed.add(tile);
      const occupant = standing.get(tile);
      const mustGiveWay = occupant !== undefined && !tried.has(occupant);
      // An occupant that cannot give way keeps the claim for itself.
      if (mustGiveWay && !giveWay(occupant, force)) continue;
      moves.set(walker, tile);
      return true;
    }
    claimed.add(walker.tile);
    return false;
  }

  function giveWay(walker: Walker, force: boolean): boolean {
    tried.add(walker);
    if (!walker.canMove()) return move(walker, [], force);
    const { steps = [] } = walker;
    // A moving creep is turned aside only for a creep that has waited.
    if (steps.length > 0 && !force) return move(walker, steps, force);
    return move(walker, [...steps, ...sidesteps(walker, force)], force);
  }

  /** The head of a queue goes first, so that its tile is still free for whoever it has to swap with. */
  function advance(walker: Walker): void {
    if (queued.has(walker)) return;
    queued.add(walker);
    const { steps = [] } = walker;
    const ahead = standing.get(steps[0]);
    if (ahead && queuesBehind(walker, ahead)) advance(ahead);
    if (tried.has(walker)) return;
    tried.add(walker);
    const options = walker.canMove() ? steps : [];
    move(walker, options, walker.waited >= PATIENCE);
  }

  function isMisplaced({ tile, steps }: Walker): boolean {
    if (closed.includes(tile)) return true;
    // A portal is blocked for all but the creep that waits on it.
    if (costs[tile] === BLOCKED) return steps?.length !== 0;
    return !steps && isEdge(tile);
  }

  for (const walker of walkers) if (!tried.has(walker) && isMisplaced(walker)) giveWay(walker, true);
  const longestWaitFirst = walkers.filter(({ steps }) => steps).sort((a, b) => b.waited - a.waited);
  for (const walker of longestWaitFirst) advance(walker);
  return moves;
}
