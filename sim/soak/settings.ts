// Settings that a player may have chosen. They go with the code as picket.json, which another bot does not read.
import type { FaultKind } from './scene';

export type Choice = [name: string, value: unknown, ...excuses: FaultKind[]];

export const SETTINGS: Choice[] = [
  ['remotes', false, 'output'],
  ['expand', false],
  ['seize', true],
  ['retaliate', true],
  ['released', true],
  ['hub', false, 'labsIdle'],
  ['labs', false, 'labsIdle'],
  ['minerals', false],
  ['boosts', false],
  ['share', false],
  ['sell', false],
  ['buy', true],
  ['marketOrders', true],
  ['factory', false],
  ['safeMode', false],
  ['barrierHits', 100_000],
  ['stock', { energy: 30_000, H: 0 }],
  ['sign', 'Soaked'],
  ['simpleAllies', true],
  ['dashboard', true],
  ['stats', true],
  ['profile', true],
];
