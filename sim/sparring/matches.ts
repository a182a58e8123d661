import type { Match } from './match';
import { AT_THE_WALL } from './matches/at-the-wall';
import { IN_THE_BASE } from './matches/in-the-base';
import { IN_THE_REMOTES } from './matches/in-the-remotes';

/** Each is a scenario of `npm start`, and a row of `npm run bench -- war`. */
export const MATCHES: Record<string, Match> = { ...IN_THE_BASE, ...AT_THE_WALL, ...IN_THE_REMOTES };
