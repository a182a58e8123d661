import './constants';
import { describeMissing, type Figures, figuresOf } from '../../src/planner/figures';
import { scoreOf } from '../../src/planner/layout/score';
import { layOut } from '../../src/planner/layout/search';
import { type Lot, type Plan, tilesOf } from '../../src/planner/plan';
import { formatCount } from '../play/summary';
import { POSITIONS } from '../world/terrain';

/** A room with its plan, measured. */
export interface Survey {
  name: string;
  lot: Lot;
  plan: Plan;
  figures: Figures;
  score: number;
}

/** Runs the planner to its end. Undefined if not even a storage fits. */
export function survey(name: string, lot: Lot): Survey | undefined {
  const job = layOut(lot);
  let step = job.next();
  while (!step.done) step = job.next();
  const plan = step.value;
  if (!plan) return undefined;
  const figures = figuresOf(lot, plan.placements);
  return { name, lot, plan, figures, score: scoreOf(figures) };
}

export const describeTile = (tile: number): string => `${POSITIONS[tile].x},${POSITIONS[tile].y}`;

export function figureRows({ plan, figures, score }: Survey): [label: string, value: string][] {
  const first = (type: BuildableStructureConstant): string => tilesOf(plan.placements, type).map(describeTile)[0];
  return [
    ['Missing', describeMissing(figures) || 'nothing'],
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
