import { BLOCKED, type Costs, indoors, isSwamp, terrainCosts } from '../grid/costs';
import { neighbours, tilesInRange } from '../grid/tile';
import { UPGRADE_RANGE } from '../rules/ranges';
import { sumBy } from '../util/lists';
import type { Place } from './place';
import { type Survey, surveyOf } from './survey';
import { terrainOf } from './terrain';

/** A light creep, such as an empty hauler, never tires, so roads and swamps are all one to it. */
export type Gait = 'light' | 'laden';

/** The game's fatigue for each part; a light creep pays for a step what a laden one pays on plain. */
export const STEP_COSTS = {
  laden: { road: 1, plain: 2, swamp: 10 },
  light: { road: 2, plain: 2, swamp: 2 },
};

/** Worth a detour of two steps, because a miner that is pushed off its tile stops mining. */
const BESIDE_SOURCE = 4;

/** Enough to send passers-by round the upgraders, where that is only a little longer. */
const AMONG_UPGRADERS = 2;

export interface Ground {
  /** Changes when the costs do. */
  key: number;
  costs: Costs;
  /** The same with the exits closed. */
  indoors: Costs;
}

function groundFrom(room: string, survey: Survey, gait: Gait): Ground {
  const { road, plain, swamp } = STEP_COSTS[gait];
  const costs = terrainCosts(terrainOf(room), plain, swamp);
  // A tunnel is a road through a wall, which only the laden key notices; so a light creep keeps out of tunnels.
  if (gait === 'laden') for (const tile of survey.roads) costs[tile] = road;
  for (const tile of survey.sources.flatMap(neighbours)) if (costs[tile] !== BLOCKED) costs[tile] += BESIDE_SOURCE;
  for (const tile of survey.controllers.flatMap(controller => tilesInRange(controller, UPGRADE_RANGE)))
    if (costs[tile] !== BLOCKED) costs[tile] += AMONG_UPGRADERS;
  for (const tile of survey.obstacles) costs[tile] = BLOCKED;
  return { key: gait === 'laden' ? survey.roadsKey : survey.obstaclesKey, costs, indoors: indoors(costs) };
}

const grounds = new WeakMap<Survey, Partial<Record<Gait, Ground>>>();

/** What each step in a room costs, given what stands there. */
export function groundOf(room: string, gait: Gait): Ground {
  const survey = surveyOf(room);
  let byGait = grounds.get(survey);
  if (!byGait) grounds.set(survey, (byGait = {}));
  return (byGait[gait] ??= groundFrom(room, survey, gait));
}

/** For a creep that has one MOVE for each other part. */
export const SWAMP_TICKS = STEP_COSTS.laden.swamp / STEP_COSTS.laden.plain;

const isBog = ({ room, tile }: Place): boolean =>
  isSwamp(terrainOf(room), tile) && !surveyOf(room).roads.includes(tile);

/** In steps on plain. */
export const lengthOf = (way: readonly Place[]): number => sumBy(way, place => (isBog(place) ? SWAMP_TICKS : 1));
