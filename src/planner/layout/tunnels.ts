// Tunnels are roads through natural walls. They are added to a finished plan, so the base works before they are dug.
import { BLOCKED, blocking, indoors, isWall } from '../../grid/costs';
import { descend, weightedDistanceMap } from '../../grid/distance';
import { defencesOf } from '../../grid/enclosure';
import { neighbours, type Tile } from '../../grid/tile';
import type { Job } from '../../runtime/cpu/jobs';
import { sumBy } from '../../util/lists';
import type { Grounds } from './draft';
import { figuresOf } from './figures';
import {
  barriersOf,
  groundWith,
  isVital,
  naturalObstaclesOf,
  obstaclesOf,
  type Placement,
  type Plan,
  tilesOf,
} from './plan';
import { FROM_RCL } from './schedule';
import { scoreOf } from './score';

/** A tile of tunnel's cost in the score. It decays as fast as five ramparts, but is never raised as they are. */
const TILE_PRICE = 4;

/** The steps that a tile of rock counts as. The low price finds long tunnels, and the high price short ones. */
const ROCK_STEPS = [2, 5];

/** Each try measures the whole base, so only this many shortcuts get one: those that the most paths take. */
const MOST_TRIES = 8;

interface Shortcut {
  path: Tile[];
  rock: Tile[];
}

/** The paths from the storage to all that is filled or emptied, with rock at this many steps a tile. */
function pathsIn(grounds: Grounds, placements: readonly Placement[], storage: Tile, rockSteps: number): Tile[][] {
  const structures = [...grounds.standing, ...placements];
  const costs = groundWith(grounds, structures).map(cost => (cost === BLOCKED ? rockSteps : cost));
  const closed = [...obstaclesOf(structures), ...naturalObstaclesOf(grounds), ...(grounds.guarded ?? [])];
  const map = weightedDistanceMap(blocking(indoors(costs), closed), [storage]);
  const ends = placements.filter(({ type }) => isVital(type) || type === STRUCTURE_CONTAINER);
  return ends.map(({ tile }) => descend(map, tile).slice(0, -1));
}

const rockOn = ({ terrain }: Grounds, path: readonly Tile[]): Tile[] => path.filter(tile => isWall(terrain, tile));

function withRoads(placements: readonly Placement[], tiles: readonly Tile[]): Placement[] {
  const roads = tilesOf(placements, STRUCTURE_ROAD);
  const unpaved = [...new Set(tiles)].filter(tile => !roads.includes(tile));
  return [...placements, ...unpaved.map(tile => ({ type: STRUCTURE_ROAD, tile, level: FROM_RCL.tunnel }))];
}

function shortcutsIn(grounds: Grounds, placements: readonly Placement[], storage: Tile): Shortcut[] {
  const shortcuts = ROCK_STEPS.flatMap(rockSteps => pathsIn(grounds, placements, storage, rockSteps))
    .map(path => ({ path, rock: rockOn(grounds, path) }))
    .filter(({ rock }) => rock.length > 0);
  const byRock: Record<string, Shortcut[]> = {};
  for (const shortcut of shortcuts) (byRock[shortcut.rock.join()] ??= []).push(shortcut);
  const mostUsedFirst = Object.values(byRock).sort((a, b) => b.length - a.length);
  return mostUsedFirst.map(([first]) => first);
}

/**
 * How much attackers can get at, as a text to compare. A tunnel takes no rampart, so it must not bring them to the wall
 * or the controller, nor behind a barrier.
 */
function reachOfAttackers(grounds: Grounds, placements: readonly Placement[], storage: Tile, rock: Tile[]): string {
  const ground = groundWith(grounds, [...grounds.standing, ...placements]);
  const { outside, front } = defencesOf(ground, barriersOf(placements), storage, grounds.portals);
  const byController = sumBy(neighbours(grounds.controller), tile => outside[tile]);
  const outsideTiles = sumBy(outside, count => count) - sumBy(rock, tile => outside[tile]);
  return [front.length, byController, outsideTiles].join();
}

/** Adds the one tunnel that gains most over its price, if any does. A useful one that stands is kept up instead. */
export function* withTunnel(grounds: Grounds, plan: Plan): Job<Plan> {
  const { placements } = plan;
  const [storage] = tilesOf(placements, STRUCTURE_STORAGE);
  const standing = rockOn(grounds, pathsIn(grounds, placements, storage, BLOCKED).flat());
  if (standing.length > 0) return { ...plan, placements: withRoads(placements, standing) };
  const reach = reachOfAttackers(grounds, placements, storage, []);
  let best = { placements, score: scoreOf(figuresOf(grounds, placements)) };
  for (const { path, rock } of shortcutsIn(grounds, placements, storage).slice(0, MOST_TRIES)) {
    yield;
    const dug = withRoads(placements, path.reverse());
    const score = scoreOf(figuresOf(grounds, dug)) + TILE_PRICE * rock.length;
    if (score < best.score && reachOfAttackers(grounds, dug, storage, rock) === reach)
      best = { placements: dug, score };
  }
  return { ...plan, placements: best.placements };
}
