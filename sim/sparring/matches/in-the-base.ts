import type { Match } from '../match';
import { AGAINST_WORK } from './against-work';
import { FOR_SAFE_MODE } from './for-safe-mode';

export const IN_THE_BASE: Record<string, Match> = { ...FOR_SAFE_MODE, ...AGAINST_WORK };
