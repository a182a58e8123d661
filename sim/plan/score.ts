import '../util/game-constants';
import { describeMissing, type Figures, figuresOf } from '../../src/planner/layout/figures';
import { scoreOf } from '../../src/planner/layout/score';
import { layOutAtOnce } from '../../src/planner/layout/search';
import { type PlannerInput, type Plan, tilesOf } from '../../src/planner/layout/plan';
import { formatCount } from '../command-line/format';
import { POSITIONS } from '../geometry/terrain';
import { plannerInputOf, type RoomData } from './room-data';

/** A room with its plan, measured. */
export interface ScoredPlan {
  name: string;
  input: PlannerInput;
  plan: Plan;
  figures: Figures;
  score: number;
}

/** Undefined if not even a storage fits. */
export function planAndScore(name: string, input: PlannerInput): ScoredPlan | undefined {
  const plan = layOutAtOnce(input);
  if (!plan) return undefined;
  const figures = figuresOf(input, plan.placements);
  return { name, input, plan, figures, score: scoreOf(figures) };
}

export const planFor = (roomData: RoomData): ScoredPlan | undefined =>
  planAndScore(roomData.name, plannerInputOf(roomData));

export const describeTile = (tile: number): string => `${POSITIONS[tile].x},${POSITIONS[tile].y}`;

export function figureRows({ plan, figures, score }: ScoredPlan): [label: string, value: string][] {
  const first = (type: BuildableStructureConstant): string => tilesOf(plan.placements, type).map(describeTile)[0];
  const missing = describeMissing(figures);
  return [
    ['Missing', missing === '' ? 'nothing' : missing],
    ['Perimeter', String(figures.perimeter)],
    ['Barriers in all', String(figures.barriers)],
    ['Weakest tower damage', formatCount(figures.weakestTowerDamage)],
    ['Mean extension steps', figures.meanExtensionSteps.toFixed(2)],
    ['Exposed', String(figures.exposed)],
    ['Under own rampart', String(figures.covered)],
    ['Unreachable', String(figures.unreachable)],
    ['Controller', figures.controllerExposed ? 'exposed' : 'covered'],
    ['Roads', String(tilesOf(plan.placements, STRUCTURE_ROAD).length)],
    ['First spawn', first(STRUCTURE_SPAWN) ?? 'none'],
    ['Storage', first(STRUCTURE_STORAGE)],
    ['Score, lower is better', score.toFixed(1)],
  ];
}
