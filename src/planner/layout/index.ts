// What `screeps-bot-picket/planner` exports.
export { buildingsIn, faultOfLayout, type LayoutJson, layoutJsonOf } from '../../rules/layout-json';
export { type Figures, figuresOf } from './figures';
export type { Buildable, Placement, Plan, PlannerInput, Standing } from './plan';
export { scoreOf } from './score';
export { layOut, layOutAtOnce, type TrialScores } from './search';
