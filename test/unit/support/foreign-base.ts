// A whole base in another bot's style, for planning round: rows of buildings, behind a ring of walls with gates.
import type { Buildable, Standing } from '../../../src/planner/layout/plan';

const DRAWING = `
  WWWWWWWWWRWWWWWWWWW
  W.................W
  W.c...............W
  W.................W
  W...eeeee+eeeee...W
  W...+++++++++++...W
  W...eeeee+eeeee...W
  W...eeeee+eeeee...W
  W...+++++++++++...W
  W...sttt+++ttts...W
  R...+++++S+++++...R
  W...fpno+++Tkks...W
  W...eeeee+eeeee...W
  W...+++++++++++...W
  W...eeeee+eeeee...W
  W...eeeee+eeeee...W
  W...+++++++++++...W
  W...lllll+........W
  W...lllll+........W
  W...++++++........W
  W.................W
  W.................W
  WWWWWWWWWRWWWWWWWWB`;

const TYPES: Record<string, Buildable[] | undefined> = {
  W: ['constructedWall'],
  R: ['rampart', 'road'],
  B: ['constructedWall', 'rampart'],
  '+': ['road'],
  c: ['container'],
  e: ['extension'],
  s: ['spawn', 'rampart'],
  t: ['tower'],
  S: ['storage', 'rampart'],
  T: ['terminal'],
  k: ['link'],
  l: ['lab'],
  f: ['factory'],
  p: ['powerSpawn'],
  n: ['nuker'],
  o: ['observer'],
};

/** It is 19 tiles wide and 23 high, from this corner. */
export function foreignBase(left: number, top: number): Standing[] {
  return DRAWING.trim()
    .split(/\s+/)
    .flatMap((line, y) =>
      [...line].flatMap((letter, x) => (TYPES[letter] ?? []).map(type => ({ type, tile: (top + y) * 50 + left + x }))),
    );
}
